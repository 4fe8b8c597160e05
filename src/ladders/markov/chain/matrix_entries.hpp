#pragma once

#include <map>
#include <span>
#include <string>

#include "ladders/markov/chain/chain.hpp"

namespace ladders {

/// The entries of a matrix as they are read, exactly and without a fraction for each.
class MatrixEntries {
 public:
  /// Its value is `count` times one of the units. It is never 0.
  struct Entry {
    State row;
    State column;
    std::uint64_t count;
    std::uint32_t unit;
  };
  using Row = std::span<const Entry>;

  void add(State row, State column, Rational value);
  /// Reads the value from text. Throws `InputError`.
  void add(State row, State column, std::string_view text);
  std::size_t size() const { return entries_.size(); }
  void reserve(std::size_t count) { reserve_large(entries_, count); }
  /// Adds the mirror image of each entry off the diagonal.
  void mirror();

  void transpose();
  void sort_by_row();

  std::span<const Entry> all() const { return entries_; }
  const std::vector<Rational>& units() const { return units_; }

 private:
  std::uint32_t add_unit(Rational unit);
  std::uint32_t power_of_ten(int exponent);

  std::vector<Entry> entries_;
  std::vector<Rational> units_;
  /// Indices in `units_`: by exponent, and by the text of an entry that is no short decimal.
  std::vector<std::uint32_t> powers_of_ten_;
  std::map<std::string, std::uint32_t, std::less<>> known_texts_;
};

}  // namespace ladders

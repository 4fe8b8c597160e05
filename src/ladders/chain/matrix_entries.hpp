#pragma once

#include <map>
#include <string>

#include "ladders/chain/labelled_chain.hpp"

namespace ladders {

/// The entries of a matrix as they are read, to be checked and made a chain.
class MatrixEntries {
 public:
  void add(State row, State column, Rational value);
  /// Reads the value from text. Throws `InputError`.
  void add(State row, State column, std::string_view text);
  std::size_t size() const { return entries_.size(); }
  void reserve(std::size_t count) { reserve_large(entries_, count); }
  /// Adds the mirror image of each entry off the diagonal.
  void mirror();

  /// Fills in `chain.chain`. A row with no entry is a state that is never left if `may_stay`.
  /// Throws `InputError`, naming the row, unless every row is a distribution.
  void build(std::size_t state_count, MatrixReading reading, bool may_stay,
             LabelledChain& chain) &&;

 private:
  /// Its value is `count` times one of `units_`.
  struct Entry {
    State row;
    State column;
    std::uint64_t count;
    std::uint32_t unit;
  };
  class RowWriter;

  std::uint32_t add_unit(Rational unit);
  std::uint32_t power_of_ten(int exponent);
  bool columns_sum_to_one(std::size_t state_count) const;

  std::vector<Entry> entries_;
  std::vector<Rational> units_;
  /// Indices in `units_`: by exponent, and by the text of an entry that is no short decimal.
  std::vector<std::uint32_t> powers_of_ten_;
  std::map<std::string, std::uint32_t, std::less<>> known_texts_;
};

}  // namespace ladders

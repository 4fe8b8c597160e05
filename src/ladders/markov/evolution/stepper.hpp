#pragma once

#include <span>

#include "ladders/markov/evolution/sparse_matrix.hpp"

namespace ladders {

/// Probability on each state, in blocks, so that the empty stretches of a long board cost nothing.
template <class T>
struct Mass {
  static constexpr State block_size = 1024;

  std::vector<T> parts;
  std::vector<T> block_sums;

  explicit Mass(State size) : parts(size), block_sums((size + block_size - 1) / block_size) {}
  std::span<T> block(std::size_t index) {
    const auto rest = std::span(parts).subspan(index * block_size);
    return rest.first(std::min<std::size_t>(block_size, rest.size()));
  }
  /// Brings a block's sum up to date, after dropping doubles below `negligible`.
  void settle_block(std::size_t index, double negligible);
  void settle(double negligible) {
    for (std::size_t index = 0; index < block_sums.size(); ++index) settle_block(index, negligible);
  }
};

/// Multiplies a row vector by a fixed matrix. Well-filled diagonals, which are the plain moves of
/// the dice, are stored densely so that the compiler vectorises them; the rest is a list per block.
template <class T>
class Stepper {
 public:
  explicit Stepper(const SparseMatrix<T>& matrix);

  /// `after` must be zero wherever its sums say so. Its blocks come back settled.
  void apply(const Mass<T>& before, Mass<T>& after, double negligible, Work& work) const;
  const T& scale() const { return scale_; }
  std::size_t entry_count() const { return entry_count_; }
  /// The most terms in any one entry of a product.
  std::size_t longest_column() const { return longest_column_; }

 private:
  struct Diagonal {
    /// Target less source.
    std::int64_t offset;
    /// By target.
    std::vector<T> parts;
  };
  struct Entry {
    State from;
    State to;
    T part;
  };
  struct Block {
    std::vector<Entry> entries;
    /// The range of blocks that lead here.
    std::size_t first_source = no_state;
    std::size_t last_source = 0;
  };

  void fill_block(std::size_t index, const Mass<T>& before, Mass<T>& after) const;

  std::vector<Diagonal> diagonals_;
  std::vector<Block> blocks_;
  T scale_;
  std::size_t entry_count_;
  std::size_t longest_column_ = 0;
};

}  // namespace ladders

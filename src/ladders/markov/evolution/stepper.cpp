#include "ladders/markov/evolution/stepper.hpp"

#include <algorithm>
#include <array>

namespace ladders {
namespace {

constexpr std::int64_t farthest_diagonal = 1024;

/// For each offset from -`farthest_diagonal` on, whether it is filled well enough to store densely.
template <class T>
Flags dense_offsets(const SparseMatrix<T>& matrix) {
  std::vector<std::size_t> counts(2 * farthest_diagonal + 1);
  // Fractions gain nothing from SIMD, and would pay for the zeros.
  if constexpr (is_exact<T>) return Flags(counts.size());
  for (State from = 0; from < matrix.row_count(); ++from) {
    for (auto k = matrix.row_begin[from]; k < matrix.row_begin[from + 1]; ++k) {
      const auto offset = std::int64_t{matrix.columns[k]} - from;
      if (std::abs(offset) <= farthest_diagonal) ++counts[offset + farthest_diagonal];
    }
  }
  Flags dense;
  for (const auto count : counts) dense.push_back(4 * count > matrix.row_count());
  return dense;
}

}  // namespace

template <class T>
void Mass<T>::settle_block(std::size_t index, [[maybe_unused]] double negligible) {
  const auto values = block(index);
  if constexpr (!is_exact<T>) {
    for (double& value : values) value = value < negligible ? 0 : value;
  }
  // Several sums side by side, as one would wait on each addition.
  constexpr std::size_t ways = 8;
  std::array<T, ways> sums{};
  std::size_t i = 0;
  for (; i + ways <= values.size(); i += ways) {
    for (std::size_t way = 0; way < ways; ++way) sums[way] += values[i + way];
  }
  T total{};
  for (; i < values.size(); ++i) total += values[i];
  for (const T& sum : sums) total += sum;
  block_sums[index] = std::move(total);
}

template <class T>
Stepper<T>::Stepper(const SparseMatrix<T>& matrix)
    : blocks_((matrix.row_count() + Mass<T>::block_size - 1) / Mass<T>::block_size),
      scale_(matrix.scale),
      entry_count_(matrix.parts.size()) {
  const Flags dense = dense_offsets(matrix);
  std::vector<std::size_t> diagonal_of(dense.size());
  for (std::int64_t slot = 0; slot < std::ssize(dense); ++slot) {
    diagonal_of[slot] = diagonals_.size();
    if (dense[slot])
      diagonals_.push_back({slot - farthest_diagonal, std::vector<T>(matrix.row_count())});
  }
  std::vector<State> column_lengths(matrix.row_count());
  for (State from = 0; from < matrix.row_count(); ++from) {
    for (auto k = matrix.row_begin[from]; k < matrix.row_begin[from + 1]; ++k) {
      const State to = matrix.columns[k];
      ++column_lengths[to];
      longest_column_ = std::max<std::size_t>(longest_column_, column_lengths[to]);
      Block& block = blocks_[to / Mass<T>::block_size];
      block.last_source = from / Mass<T>::block_size;
      block.first_source = std::min(block.first_source, block.last_source);
      const auto slot = std::int64_t{to} - from + farthest_diagonal;
      if (slot >= 0 && slot < std::ssize(dense) && dense[slot]) {
        diagonals_[diagonal_of[slot]].parts[to] = matrix.parts[k];
      } else {
        block.entries.push_back({from, to, matrix.parts[k]});
      }
    }
  }
}

template <class T>
void Stepper<T>::fill_block(std::size_t index, const Mass<T>& before, Mass<T>& after) const {
  // after[j] = sum_i before[i] P[i][j], for the j of this block.
  const std::int64_t size = std::ssize(before.parts);
  const auto begin = static_cast<std::int64_t>(index * Mass<T>::block_size);
  const auto end = std::min(begin + Mass<T>::block_size, size);
  const T* const source = before.parts.data();
  T* const target = after.parts.data();
  for (const Diagonal& diagonal : diagonals_) {
    const auto offset = diagonal.offset;
    const T* const parts = diagonal.parts.data();
    for (auto to = std::max(begin, offset), last = std::min(end, size + offset); to < last; ++to) {
      add_product(target[to], parts[to], source[to - offset]);
    }
  }
  for (const Entry& entry : blocks_[index].entries)
    add_product(target[entry.to], entry.part, source[entry.from]);
}

template <class T>
void Stepper<T>::apply(const Mass<T>& before, Mass<T>& after, double negligible, Work& work) const {
  const auto advance_block = [&](std::size_t index) {
    std::ranges::fill(after.block(index), T{});
    fill_block(index, before, after);
    after.settle_block(index, negligible);
  };
  if (blocks_.size() == 1) return advance_block(0);

  // A block needs work only if it holds something, or is fed by one that does.
  std::vector<std::uint32_t> occupied_before{0};
  for (const T& sum : before.block_sums)
    occupied_before.push_back(occupied_before.back() + (is_zero(sum) ? 0 : 1));
  std::vector<std::uint32_t> active;
  for (std::uint32_t index = 0; index < blocks_.size(); ++index) {
    const Block& block = blocks_[index];
    const bool is_fed =
        block.first_source <= block.last_source &&
        occupied_before[block.last_source + 1] > occupied_before[block.first_source];
    if (is_fed || !is_zero(after.block_sums[index])) active.push_back(index);
  }
  // One run of blocks for each thread, so that it finds them in its own cache the next turn.
  constexpr std::size_t least_run = 12;
  const std::size_t runs =
      active.size() < 2 * least_run ? 1 : std::min(work.workers(), active.size() / least_run);
  work.for_blocks(runs, [&](std::size_t run, std::size_t /*worker*/) {
    for (auto i = active.size() * run / runs; i < active.size() * (run + 1) / runs; ++i)
      advance_block(active[i]);
  });
}

template struct Mass<double>;
template struct Mass<Rational>;
template class Stepper<double>;
template class Stepper<Rational>;

}  // namespace ladders

#pragma once

#include "ladders/markov/linear/dense_block.hpp"
#include "ladders/markov/linear/factors.hpp"
#include "ladders/markov/linear/fronts.hpp"

namespace ladders {

/// Eliminates front by front. Each is a dense matrix of the chances among its states, with one more
/// column for leaving the system, so that most of the work is products of blocks. Its diagonal is
/// never read: a pivot is the sum of the rest of its row.
template <class T>
class FrontElimination {
 public:
  /// A pivot of zero throws `OutOfRange`.
  static Factors<T> factor(const Fronts& fronts, const std::vector<T>& weights, Work& work) {
    FrontElimination elimination(fronts, work);
    for (std::size_t index = 0; index < fronts.fronts.size(); ++index) {
      elimination.assemble(fronts.fronts[index], weights);
      elimination.eliminate_pivots(fronts.fronts[index]);
      elimination.store(index);
    }
    return std::move(elimination).finish();
  }

 private:
  FrontElimination(const Fronts& fronts, Work& work)
      : fronts_(fronts),
        work_(work),
        last_(static_cast<State>(fronts.step_of.size() - 1)),
        factors_(last_ + 1, static_cast<std::size_t>(fronts.fill.entries / 2),
                 static_cast<std::size_t>(fronts.fill.entries / 2)),
        passed_on_(fronts.fronts.size()),
        slot_of_(last_ + 1) {}

  void assemble(const Fronts::Front& front, const std::vector<T>& weights) {
    members_.clear();
    for (State k = 0; k < front.pivots; ++k) members_.push_back(front.first + k);
    members_.insert(members_.end(), front.boundary.begin(), front.boundary.end());
    const std::size_t size = members_.size();
    for (State slot = 0; slot < size; ++slot) slot_of_[members_[slot]] = slot;
    // An odd stride keeps the rows of a block from competing for the same lines of the cache.
    const std::size_t stride = (size + 1) | 1;
    entries_.clear();
    reserve_large(entries_, size * stride);
    entries_.resize(size * stride);
    matrix_ = {entries_.data(), stride};

    for (State k = 0; k < front.pivots; ++k) {
      for (const Fronts::Link link : fronts_.links(front.first + k)) {
        const std::size_t other = link.other == no_state ? size : slot_of_[link.other];
        T& entry = link.is_outgoing ? matrix_[k][other] : matrix_[other][k];
        // A row's edges are rounded once each, and again only where two share an entry.
        if (!is_zero(entry)) ++factors_.roundings;
        entry += weights[link.weight];
      }
    }
    for (const auto child : front.children) {
      const std::vector<T> block = std::move(passed_on_[child]);
      const auto& boundary = fronts_.fronts[child].boundary;
      auto entry = block.begin();
      for (const State from : boundary) {
        T* const row = matrix_[slot_of_[from]];
        for (const State to : boundary) row[slot_of_[to]] += *entry++;
        row[size] += *entry++;
      }
      factors_.roundings += static_cast<double>(boundary.size());
    }
  }

  /// Replaces each step to a pivot k by where k leads: a(i, j) += a(i, k) a(k, j), with row k
  /// scaled to sum to 1. The pivots go in panels, and the rows below take a whole panel at once.
  void eliminate_pivots(const Fronts::Front& front) {
    constexpr std::size_t panel = 48;
    constexpr std::size_t block_rows = 96;
    const std::size_t size = members_.size();
    for (std::size_t begin = 0; begin < front.pivots; begin += panel) {
      const std::size_t end = std::min<std::size_t>(begin + panel, front.pivots);
      for (std::size_t k = begin; k < end; ++k) {
        pass_through(k, k + 1, begin, k);
        scale_pivot_row(k);
      }
      work_.for_blocks((size - end) / block_rows + 1, [&](std::size_t block, std::size_t) {
        const std::size_t row = end + block * block_rows;
        pass_through(row, std::min(row + block_rows, size), begin, end);
      });
      if (size > panel) work_.poll();
    }
  }

  /// Passes the rows from `first_row` up to `end_row` through the pivots from `begin` up to `end`.
  void pass_through(std::size_t first_row, std::size_t end_row, std::size_t begin,
                    std::size_t end) {
    if (begin == end || first_row == end_row) return;
    for (std::size_t row = first_row; row < end_row; ++row) {
      T* const entries = matrix_[row];
      for (std::size_t k = begin; k < end; ++k) {
        const T chance = entries[k];
        for (std::size_t j = k + 1; j < end; ++j) entries[j] += chance * matrix_[k][j];
      }
    }
    add_block_product(matrix_.from(first_row, end), matrix_.from(first_row, begin),
                      matrix_.from(begin, end),
                      {end_row - first_row, members_.size() + 1 - end, end - begin});
  }

  void scale_pivot_row(std::size_t k) {
    const std::span<T> onward(matrix_[k] + k + 1, members_.size() - k);
    Sum<T> pivot;
    for (const T& chance : onward) pivot.add(chance);
    if (is_zero(pivot.value())) throw OutOfRange();
    const T inverse = factors_.inverse_pivot[last_ - members_[k]] = reciprocal(pivot.value());
    for (T& chance : onward) chance *= inverse;
  }

  /// Keeps the pivots' rows and columns as factors, and the rest for the parent front.
  void store(std::size_t index) {
    const State pivots = fronts_.fronts[index].pivots;
    const std::size_t size = members_.size();
    for (std::size_t k = 0; k < pivots; ++k, ++steps_) {
      for (std::size_t other = k + 1; other < size; ++other) {
        const State place = last_ - members_[other];
        if (!is_zero(matrix_[other][k])) factors_.earlier.add(place, matrix_[other][k]);
        if (!is_zero(matrix_[k][other])) factors_.later.add(place, matrix_[k][other]);
      }
      if (!is_zero(matrix_[k][size])) factors_.later.note(matrix_[k][size]);
      factors_.earlier.end_line(steps_);
      factors_.later.end_line(steps_);
    }
    std::vector<T>& block = passed_on_[index];
    block.reserve((size - pivots) * (size - pivots + 1));
    for (std::size_t row = pivots; row < size; ++row)
      block.insert(block.end(), matrix_[row] + pivots, matrix_[row] + size + 1);
  }

  Factors<T> finish() && {
    // A row that passes through a pivot takes two roundings from its sum, and one each from its
    // inverse, the scaling, the product and the addition. Solving adds at most one for each entry.
    factors_.roundings +=
        7.0 * factors_.earlier.entry_count() + factors_.later.entry_count() + 8.0 * steps_;
    for (; steps_ <= last_; ++steps_) {
      factors_.earlier.end_line(steps_);
      factors_.later.end_line(steps_);
    }
    factors_.earlier_is_by_row = false;
    for (const State step : fronts_.step_of) factors_.place.push_back(last_ - step);
    return std::move(factors_);
  }

  const Fronts& fronts_;
  Work& work_;
  State last_;
  Factors<T> factors_;
  State steps_ = 0;
  /// By front, the chances among its boundary states, until its parent takes them.
  std::vector<std::vector<T>> passed_on_;
  /// The current front's states, pivots first, and the row of its matrix for each.
  std::vector<State> members_;
  std::vector<State> slot_of_;
  std::vector<T> entries_;
  Block<T> matrix_{};
};

}  // namespace ladders

#pragma once

#include <memory>
#include <optional>
#include <utility>

#include "ladders/base/work/work.hpp"
#include "ladders/markov/linear/back_edges.hpp"
#include "ladders/markov/linear/factors.hpp"

namespace ladders {

/// Eliminates the `inside` states from the last to the first, a sparse row at a time. Only the ends
/// of the edges that lead back fill in, so this suits a board.
template <class T>
class RowElimination {
 public:
  /// Nothing if it would take over `max_work` multiplications or `max_entries` stored entries.
  /// A pivot of zero throws `OutOfRange`.
  static std::optional<Factors<T>> factor(const Chain& chain, const std::vector<T>& weights,
                                          const Flags& inside, Reach reach, double max_work,
                                          double max_entries, Work& work) {
    RowElimination rows(chain);
    Factors<T>& factors = rows.factors_;
    double next_poll = 0;
    for (State step = 0, state = chain.size(); state-- > 0; ++step) {
      if (inside[state]) rows.eliminate(state, chain.row(state), weights, inside, reach);
      factors.earlier.end_line(step);
      factors.later.end_line(step);
      if (factors.roundings < next_poll) continue;
      if (factors.roundings > max_work || factors.solve_cost() > max_entries) return std::nullopt;
      next_poll = factors.roundings + 1e6;
      work.poll();
    }
    return std::move(factors);
  }

 private:
  /// The row being reduced, held densely, with the lists of its filled columns. It only points to
  /// its arrays, so that it can live in registers.
  struct Row {
    /// Zero between rows.
    T* values;
    /// For each column, the last row that filled it.
    State* filled_by;
    /// Columns already eliminated, in rising order after a 0, and those still to come.
    State* pending_end;
    State* remaining_end;
    State state;

    [[gnu::always_inline]] void add(State column, const T& value) {
      // Whether a column is new cannot be predicted, so the common case does not branch on it.
      const bool is_new = std::exchange(filled_by[column], state) != state;
      values[column] += value;
      if ((is_new ? column : 0) <= state) {
        *remaining_end = column;
        remaining_end += is_new ? 1 : 0;
        return;
      }
      State* slot = pending_end++;
      for (; slot[-1] > column; --slot) *slot = slot[-1];
      *slot = column;
    }
  };

  explicit RowElimination(const Chain& chain)
      : factors_(chain.size(), 2 * chain.edges.size(), chain.edges.size()),
        last_(chain.size() - 1),
        values_(large_vector<T>(chain.size())),
        filled_by_(chain.size(), no_state),
        pending_(new State[chain.size() + 1]),
        remaining_(new State[chain.size()]),
        leaves_(large_vector<T>(chain.size())) {
    pending_[0] = 0;
  }

  [[gnu::always_inline]] void eliminate(State state, std::span<const Edge> edges,
                                        const std::vector<T>& weights, const Flags& inside,
                                        Reach reach) {
    Row row{values_.data(), filled_by_.data(), &pending_[1], remaining_.get(), state};
    // Steps back to the state itself land here, and are dropped: the pivot is the sum of the rest.
    row.filled_by[state] = state;
    T leaving{};
    for (const Edge edge : edges) {
      if (!inside[edge.to] || reach.cuts(state, edge.to)) {
        leaving += weights[edge.weight];
      } else {
        row.add(edge.to, weights[edge.weight]);
      }
    }
    std::size_t roundings = edges.size() + 3;

    // Replace each step to an eliminated state by where that state leads.
    while (const State through = *--row.pending_end) {
      const T weight = std::exchange(row.values[through], T{});
      factors_.earlier.add(through, weight);
      leaving += weight * leaves_[through];
      const auto columns = factors_.later.places(last_ - through);
      const T* const values = factors_.later.values(last_ - through);
      for (std::size_t k = 0; k < columns.size(); ++k) row.add(columns[k], weight * values[k]);
      roundings += columns.size() + 6;
    }

    const std::span<const State> remaining(remaining_.get(), row.remaining_end);
    T pivot = leaving;
    for (const State column : remaining) pivot += row.values[column];
    if (is_zero(pivot)) throw OutOfRange();
    const T inverse = factors_.inverse_pivot[state] = reciprocal(pivot);
    for (const State column : remaining)
      factors_.later.add(column, std::exchange(row.values[column], T{}) * inverse);
    row.values[state] = T{};
    leaves_[state] = leaving * inverse;
    if (!is_zero(leaving)) factors_.later.note(leaves_[state]);
    factors_.roundings += static_cast<double>(roundings + 2 * remaining.size() + 4);
  }

  Factors<T> factors_;
  State last_;
  std::vector<T> values_;
  std::vector<State> filled_by_;
  std::unique_ptr<State[]> pending_;
  std::unique_ptr<State[]> remaining_;
  /// For each eliminated state, the chance of leaving the system before a lower state is reached.
  std::vector<T> leaves_;
};

}  // namespace ladders

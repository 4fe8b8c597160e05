#pragma once

#include <optional>
#include <utility>

#include "ladders/base/work.hpp"
#include "ladders/chain/chain.hpp"

namespace ladders {

/// Edges that span more states than this are treated as leaving the system.
struct Reach {
  State back = no_state;
  State ahead = no_state;

  bool cuts(State from, State to) const { return to < from ? from - to > back : to - from > ahead; }
};

struct EliminationPlan {
  /// States go from the highest place down. Empty: each state's place is its number.
  std::vector<State> place;
  Reach reach;
  /// Give up after this many multiplications, or this many stored entries.
  double max_work = 2e11;
  double max_entries = 2.5e8;
};

/// Factors I - Q, where Q is a chain's steps among the `inside` states, by state elimination after
/// Grassmann, Taksar and Heyman: each pivot is the sum of its row's other entries, so nothing is
/// subtracted and every entry of a solution keeps its relative accuracy. Works in any field.
template <class T>
class Elimination {
 public:
  /// Nothing if the plan's budget runs out. A pivot of zero throws `OutOfRange`.
  static std::optional<Elimination> factor(const Chain& chain, const std::vector<T>& weights,
                                           const Flags& inside, EliminationPlan plan, Work& work) {
    Elimination result;
    result.place_ = std::move(plan.place);
    if (!result.eliminate(chain, weights, inside, plan, work)) return std::nullopt;
    return result;
  }

  /// Replaces b by (I - Q)^-1 b, which is zero outside.
  void solve(std::vector<T>& values) const {
    to_places(values);
    const std::size_t size = values.size();
    for (std::size_t step = 0, place = size; place-- > 0; ++step) {
      values[place] = earlier_.gather(step, values, values[place]) * inverse_pivot_[place];
    }
    for (std::size_t place = 0, step = size; step-- > 0; ++place) {
      values[place] = later_.gather(step, values, values[place]);
    }
    from_places(values);
  }

  /// Replaces the row b by b (I - Q)^-1.
  void solve_transposed(std::vector<T>& values) const {
    to_places(values);
    const std::size_t size = values.size();
    for (std::size_t step = 0, place = size; place-- > 0; ++step)
      later_.scatter(step, values, values[place]);
    for (std::size_t place = 0, step = size; step-- > 0; ++place) {
      values[place] *= inverse_pivot_[place];
      earlier_.scatter(step, values, values[place]);
    }
    from_places(values);
  }

  /// Bounds the relative error of every entry of a solution in floating point, if b has no
  /// negative entry and nothing underflows. docs/methods.md has the argument.
  double relative_error() const { return std::expm1(2.01 * roundoff * roundings_); }
  /// Multiplications in one solve.
  double solve_cost() const {
    return static_cast<double>(earlier_.values.size() + later_.values.size() +
                               2 * inverse_pivot_.size());
  }

 private:
  /// Sparse rows, in the order in which they were eliminated.
  struct Rows {
    std::vector<std::uint32_t> begin{0};
    std::vector<State> columns;
    std::vector<T> values;

    void reserve(std::size_t rows, std::size_t entries) {
      begin.reserve(rows + 1);
      columns.reserve(entries);
      values.reserve(entries);
    }
    void add(State column, const T& value) {
      columns.push_back(column);
      values.push_back(value);
    }
    void end_row() { begin.push_back(static_cast<std::uint32_t>(columns.size())); }
    T gather(std::size_t row, const std::vector<T>& from, T sum) const {
      for (auto k = begin[row]; k < begin[row + 1]; ++k) sum += values[k] * from[columns[k]];
      return sum;
    }
    void scatter(std::size_t row, std::vector<T>& to, const T factor) const {
      for (auto k = begin[row]; k < begin[row + 1]; ++k) to[columns[k]] += values[k] * factor;
    }
  };

  /// The row being reduced, held densely, with the list of its filled columns.
  struct Workspace {
    std::vector<T> values;
    Flags filled;
    /// Columns already eliminated, in rising order, and those still to come.
    std::vector<State> pending;
    std::vector<State> remaining;

    void add(State row, State column, const T& value) {
      if (column == row) return;
      values[column] += value;
      if (std::exchange(filled[column], 1)) return;
      if (column < row) return remaining.push_back(column);
      pending.push_back(column);
      auto slot = pending.end() - 1;
      for (; slot != pending.begin() && slot[-1] > column; --slot) *slot = slot[-1];
      *slot = column;
    }
    T take(State column) {
      filled[column] = 0;
      return std::exchange(values[column], T{});
    }
  };

  bool eliminate(const Chain& chain, const std::vector<T>& weights, const Flags& inside,
                 const EliminationPlan& plan, Work& work) {
    const State size = chain.size();
    std::vector<State> state_at(place_.size());
    for (State state = 0; state < place_.size(); ++state) state_at[place_[state]] = state;
    // Untouched pages cost nothing, while growing would copy.
    earlier_.reserve(size, 2 * chain.edges.size());
    later_.reserve(size, chain.edges.size());
    inverse_pivot_.resize(size);
    std::vector<T> leaves(size);
    Workspace row{std::vector<T>(size), Flags(size), {}, {}};
    double next_poll = 0;
    for (State place = size; place-- > 0;) {
      if (const State state = place_.empty() ? place : state_at[place]; inside[state]) {
        T leaving{};
        for (const Edge edge : chain.row(state)) {
          if (!inside[edge.to] || plan.reach.cuts(state, edge.to)) {
            leaving += weights[edge.weight];
          } else {
            row.add(place, place_.empty() ? edge.to : place_[edge.to], weights[edge.weight]);
          }
        }
        roundings_ += static_cast<double>(chain.row(state).size() + 1);
        leaving += pass_through_eliminated(place, row, leaves);
        leaves[place] = store_pivot_row(place, row, leaving);
      }
      earlier_.end_row();
      later_.end_row();
      if (roundings_ < next_poll) continue;
      if (roundings_ > plan.max_work || solve_cost() > plan.max_entries) return false;
      next_poll = roundings_ + 1e6;
      work.poll();
    }
    return true;
  }

  /// Replaces each step to an eliminated state by where that state leads. Returns what leaves.
  T pass_through_eliminated(State place, Workspace& row, const std::vector<T>& leaves) {
    T leaving{};
    std::size_t roundings = 0;
    while (!row.pending.empty()) {
      const State through = row.pending.back();
      row.pending.pop_back();
      const T weight = row.take(through);
      earlier_.add(through, weight);
      leaving += weight * leaves[through];
      const std::size_t step = leaves.size() - 1 - through;
      const auto begin = later_.begin[step];
      const auto end = later_.begin[step + 1];
      for (auto k = begin; k < end; ++k)
        row.add(place, later_.columns[k], weight * later_.values[k]);
      roundings += end - begin + 6;
    }
    roundings_ += static_cast<double>(roundings);
    return leaving;
  }

  /// Stores the row as chances of where it leads on leaving `place`. Returns the share that leaves.
  T store_pivot_row(State place, Workspace& row, const T& leaving) {
    T pivot = leaving;
    for (const State column : row.remaining) pivot += row.values[column];
    if (is_zero(pivot)) throw OutOfRange();
    const T inverse = inverse_pivot_[place] = reciprocal(pivot);
    for (const State column : row.remaining) later_.add(column, row.take(column) * inverse);
    roundings_ += static_cast<double>(2 * row.remaining.size() + 4);
    row.remaining.clear();
    return leaving * inverse;
  }

  void to_places(std::vector<T>& values) const {
    if (place_.empty()) return;
    const std::vector<T> by_state = values;
    for (std::size_t state = 0; state < values.size(); ++state)
      values[place_[state]] = by_state[state];
  }
  void from_places(std::vector<T>& values) const {
    if (place_.empty()) return;
    const std::vector<T> by_place = values;
    for (std::size_t state = 0; state < values.size(); ++state)
      values[state] = by_place[place_[state]];
  }

  std::vector<State> place_;
  Rows earlier_;
  Rows later_;
  std::vector<T> inverse_pivot_;
  double roundings_ = 0;
};

}  // namespace ladders

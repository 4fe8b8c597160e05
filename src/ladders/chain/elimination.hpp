#pragma once

#include <memory>
#include <optional>
#include <span>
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
    for (std::size_t place = 0, step = size; later_.count > 0 && step-- > 0; ++place) {
      values[place] = later_.gather(step, values, values[place]);
    }
    from_places(values);
  }

  /// Replaces the row b by b (I - Q)^-1.
  void solve_transposed(std::vector<T>& values) const {
    to_places(values);
    const std::size_t size = values.size();
    for (std::size_t step = 0, place = size; later_.count > 0 && place-- > 0; ++step)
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
    return static_cast<double>(earlier_.count + later_.count + 2 * inverse_pivot_.size());
  }

 private:
  /// Sparse rows, in the order in which they were eliminated.
  struct Rows {
    std::vector<std::uint32_t> begin;
    std::vector<State> columns;
    std::vector<T> values;
    std::uint32_t count = 0;

    void prepare(std::size_t rows, std::size_t likely_entries) {
      begin = large_vector<std::uint32_t>(rows + 1);
      reserve_large(columns, likely_entries);
      reserve_large(values, likely_entries);
    }
    void add(State column, const T& value) {
      // Growing in pieces keeps the check for room out of the way of the innermost loops.
      if (count == columns.size()) [[unlikely]]
        grow();
      columns[count] = column;
      values[count++] = value;
    }
    [[gnu::noinline]] void grow() {
      const std::size_t piece = std::min<std::size_t>(begin.size(), 4096);
      columns.resize(count + piece);
      values.resize(count + piece);
    }
    T gather(std::size_t row, const std::vector<T>& from, T sum) const {
      for (auto k = begin[row]; k < begin[row + 1]; ++k) sum += values[k] * from[columns[k]];
      return sum;
    }
    void scatter(std::size_t row, std::vector<T>& to, const T factor) const {
      for (auto k = begin[row]; k < begin[row + 1]; ++k) to[columns[k]] += values[k] * factor;
    }
  };

  /// The row being reduced, held densely, with the lists of its filled columns. It only points to
  /// its arrays, so that it can live in registers.
  struct Workspace {
    T* values;
    /// For each column, the last row that filled it.
    State* filled_by;
    /// Columns already eliminated, in rising order after a 0, and those still to come.
    State* pending_end;
    State* remaining_end;
    State place;

    [[gnu::always_inline]] void add(State column, const T& value) {
      if (filled_by[column] == place) {
        values[column] += value;
        return;
      }
      filled_by[column] = place;
      values[column] = value;
      if (column < place) {
        *remaining_end++ = column;
        return;
      }
      State* slot = pending_end++;
      for (; slot[-1] > column; --slot) *slot = slot[-1];
      *slot = column;
    }
  };

  /// What eliminating needs, and solving does not.
  struct Scratch {
    std::vector<T> values;
    std::vector<State> filled_by;
    std::unique_ptr<State[]> pending;
    std::unique_ptr<State[]> remaining;
    /// For each eliminated state, the chance of leaving the system before a lower state is reached.
    std::vector<T> leaves;

    explicit Scratch(State size)
        : values(large_vector<T>(size)),
          filled_by(size, no_state),
          pending(new State[size + 1]),
          remaining(new State[size]),
          leaves(large_vector<T>(size)) {
      pending[0] = 0;
    }
  };

  bool eliminate(const Chain& chain, const std::vector<T>& weights, const Flags& inside,
                 const EliminationPlan& plan, Work& work) {
    const State size = chain.size();
    std::vector<State> state_at(place_.size());
    for (State state = 0; state < place_.size(); ++state) state_at[place_[state]] = state;
    earlier_.prepare(size, 2 * chain.edges.size());
    later_.prepare(size, chain.edges.size());
    inverse_pivot_ = large_vector<T>(size);
    Scratch scratch(size);
    double next_poll = 0;
    for (State place = size; place-- > 0;) {
      if (const State state = place_.empty() ? place : state_at[place]; inside[state]) {
        Workspace row{scratch.values.data(), scratch.filled_by.data(), &scratch.pending[1],
                      scratch.remaining.get(), place};
        // Steps back to the state itself land here, and are dropped: the pivot is the sum of the
        // rest.
        row.filled_by[place] = place;
        T leaving{};
        for (const Edge edge : chain.row(state)) {
          if (!inside[edge.to] || plan.reach.cuts(state, edge.to)) {
            leaving += weights[edge.weight];
          } else {
            row.add(place_.empty() ? edge.to : place_[edge.to], weights[edge.weight]);
          }
        }
        roundings_ += static_cast<double>(chain.row(state).size() + 1);
        leaving += pass_through_eliminated(row, scratch);
        store_pivot_row(row, leaving, scratch);
      }
      earlier_.begin[size - place] = earlier_.count;
      later_.begin[size - place] = later_.count;
      if (roundings_ < next_poll) continue;
      if (roundings_ > plan.max_work || solve_cost() > plan.max_entries) return false;
      next_poll = roundings_ + 1e6;
      work.poll();
    }
    return true;
  }

  /// Replaces each step to an eliminated state by where that state leads. Returns what leaves.
  [[gnu::always_inline]] T pass_through_eliminated(Workspace& row, const Scratch& scratch) {
    T leaving{};
    std::size_t roundings = 0;
    const std::uint32_t* const top_begin = &later_.begin[scratch.leaves.size() - 1];
    const State* const columns = later_.columns.data();
    const T* const values = later_.values.data();
    while (const State through = *--row.pending_end) {
      const T weight = row.values[through];
      earlier_.add(through, weight);
      leaving += weight * scratch.leaves[through];
      const auto begin = *(top_begin - through);
      const auto end = *(top_begin - through + 1);
      for (auto k = begin; k < end; ++k) row.add(columns[k], weight * values[k]);
      roundings += end - begin + 6;
    }
    roundings_ += static_cast<double>(roundings);
    return leaving;
  }

  /// Stores the row as the chances of where a walk goes when it leaves that state.
  [[gnu::always_inline]] void store_pivot_row(const Workspace& row, const T& leaving,
                                              Scratch& scratch) {
    const std::span<const State> remaining(scratch.remaining.get(), row.remaining_end);
    T pivot = leaving;
    for (const State column : remaining) pivot += row.values[column];
    if (is_zero(pivot)) throw OutOfRange();
    const T inverse = inverse_pivot_[row.place] = reciprocal(pivot);
    for (const State column : remaining) later_.add(column, row.values[column] * inverse);
    roundings_ += static_cast<double>(2 * remaining.size() + 4);
    scratch.leaves[row.place] = leaving * inverse;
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

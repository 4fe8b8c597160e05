#pragma once

#include <functional>

#include "ladders/markov/chain/chain.hpp"

namespace ladders {

/// One sparse line of numbers for each step of an elimination.
template <class T>
class SparseLines {
 public:
  SparseLines(State lines, std::size_t likely_entries)
      : begin_(large_vector<std::uint32_t>(lines + 1)) {
    reserve_large(places_, likely_entries + piece);
    reserve_large(values_, likely_entries + piece);
  }

  void add(State place, const T& value) {
    // Growing in pieces keeps the check for room out of the way of the innermost loops.
    if (count_ == places_.size()) [[unlikely]]
      grow();
    places_[count_] = place;
    values_[count_++] = value;
    note(value);
  }
  /// Counts a number towards `smallest`, which is only kept in floating point.
  void note([[maybe_unused]] const T& value) {
    if constexpr (std::floating_point<T>) {
      if (value < smallest_) smallest_ = value;
    }
  }
  const T& smallest() const { return smallest_; }
  /// Makes the entries added since the last call the line of this step.
  void end_line(State step) { begin_[step + 1] = count_; }

  std::uint32_t entry_count() const { return count_; }
  std::span<const State> places(State step) const {
    return {places_.data() + begin_[step], places_.data() + begin_[step + 1]};
  }
  const T* values(State step) const { return values_.data() + begin_[step]; }

  T gather(State step, const std::vector<T>& from, T sum) const {
    for (auto k = begin_[step]; k < begin_[step + 1]; ++k) sum += values_[k] * from[places_[k]];
    return sum;
  }
  void scatter(State step, std::vector<T>& to, const T factor) const {
    if (is_zero(factor)) return;
    for (auto k = begin_[step]; k < begin_[step + 1]; ++k) to[places_[k]] += values_[k] * factor;
  }

 private:
  static constexpr std::size_t piece = 4096;

  [[gnu::noinline]] void grow() {
    places_.resize(count_ + std::min(begin_.size(), piece));
    values_.resize(places_.size());
  }

  std::vector<std::uint32_t> begin_;
  std::vector<State> places_;
  std::vector<T> values_;
  std::uint32_t count_ = 0;
  T smallest_{1};
};

/// I - Q = (D - L)(I - U), from eliminating states after Grassmann, Taksar and Heyman: each pivot
/// in D is the sum of its row's other entries, so nothing is subtracted and every entry of a
/// solution keeps its relative accuracy. States go from the highest place down, so step s
/// eliminates place `size - 1 - s`. Works in any field.
template <class T>
struct Factors {
  /// By state. Empty: each state's place is its number.
  std::vector<State> place;
  /// L: the chances of steps to states eliminated earlier. A line is a row, or else a column.
  SparseLines<T> earlier;
  bool earlier_is_by_row = true;
  /// U, by row: where a walk goes, among the states eliminated later, when it leaves a state. Its
  /// chances of leaving the system are only noted.
  SparseLines<T> later;
  /// By place; zero outside the system.
  std::vector<T> inverse_pivot;
  /// Summed over the rows, the roundings that eliminating and solving make in any one entry.
  double roundings = 0;

  Factors(State size, std::size_t likely_earlier, std::size_t likely_later)
      : earlier(size, likely_earlier),
        later(size, likely_later),
        inverse_pivot(large_vector<T>(size)) {}

  /// The places, in rising order, on which (I - Q)^-1 b must be found to have it on these states.
  std::vector<State> places_needed_for(std::span<const State> states) const {
    Flags needed(size());
    for (const State state : states) needed[place.empty() ? state : place[state]] = 1;
    for (State step = 0; step < size(); ++step) {
      if (!needed[size() - 1 - step]) continue;
      for (const State next : later.places(step)) needed[next] = 1;
    }
    return states_in(needed);
  }

  /// Replaces b by (I - Q)^-1 b, or if `transposed` by b (I - Q)^-1. It is zero outside. Given the
  /// places that are `needed`, the first leaves the others with values of no meaning. Each value
  /// passes through `check` when a factor has finished with it, before it is used any further.
  template <class Check = std::identity>
  void solve(std::vector<T>& values, bool transposed, std::span<const State> needed = {},
             const Check& check = {}) const {
    std::vector<T> permuted(place.size());
    for (State state = 0; state < place.size(); ++state) permuted[place[state]] = values[state];
    std::vector<T>& by_place = place.empty() ? values : permuted;
    transposed ? solve_row(by_place, check) : solve_column(by_place, needed, check);
    for (State state = 0; state < place.size(); ++state) values[state] = permuted[place[state]];
  }

  /// Bounds the relative error of every entry of a solution in floating point, if b has no
  /// negative entry and nothing underflows. docs/methods.md has the argument.
  double relative_error() const { return std::expm1(2.01 * roundoff_of<T> * roundings); }
  /// Multiplications in one solve.
  double solve_cost() const { return 2.0 * size() + earlier.entry_count() + later.entry_count(); }
  /// About as many where only a few entries are wanted, as U then matters only where it leads.
  double selective_cost() const {
    Flags is_target(size());
    double cost = 2.0 * size() + earlier.entry_count();
    for (State step = 0; step < size(); ++step) {
      if (is_target[size() - 1 - step]) cost += static_cast<double>(later.places(step).size());
      for (const State next : later.places(step)) is_target[next] = 1;
    }
    return cost;
  }

 private:
  State size() const { return static_cast<State>(inverse_pivot.size()); }

  /// One step of solving with D - L, whose lines either lead into the step's place or out of it.
  void substitute(State step, std::vector<T>& values, bool gathers, const auto& check) const {
    const State at = size() - 1 - step;
    if (gathers) {
      values[at] = check(earlier.gather(step, values, values[at]) * inverse_pivot[at]);
    } else {
      earlier.scatter(step, values, check(values[at] *= inverse_pivot[at]));
    }
  }

  void solve_column(std::vector<T>& values, std::span<const State> needed,
                    const auto& check) const {
    for (State step = 0; step < size(); ++step) substitute(step, values, earlier_is_by_row, check);
    if (later.entry_count() == 0) return;
    const auto finish = [&](State at) {
      values[at] = check(later.gather(size() - 1 - at, values, values[at]));
    };
    for (State at = 0; at < size() && needed.empty(); ++at) finish(at);
    for (const State at : needed) finish(at);
  }

  void solve_row(std::vector<T>& values, const auto& check) const {
    for (State step = 0; step < size() && later.entry_count() > 0; ++step)
      later.scatter(step, values, check(values[size() - 1 - step]));
    for (State step = size(); step-- > 0;) substitute(step, values, !earlier_is_by_row, check);
  }
};

}  // namespace ladders

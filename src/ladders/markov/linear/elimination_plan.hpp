#pragma once

#include "ladders/markov/linear/front_elimination.hpp"
#include "ladders/markov/linear/row_elimination.hpp"

namespace ladders {

/// Predicts what eliminating a system will cost, by rows in the chain's own order or by fronts in a
/// better one, and carries out the cheaper. Costs are in multiplications of a sparse loop.
class EliminationPlan {
 public:
  static constexpr double most_work = 2e11;
  static constexpr double most_entries = 2.5e8;

  /// Looks for a better order only where the chain's own is dear and the search is promising.
  EliminationPlan(const Chain& chain, const Flags& inside, Work& work);
  /// Looks for one in any case, unless the chain's own is cheap. On a large, tangled chain the
  /// search itself takes longer than iterating would.
  void try_harder();

  template <class T>
  double cost() const {
    return std::min(cost_by_rows<T>(), cost_by_fronts<T>());
  }
  /// What a solve by iteration would take if all went well.
  double iteration_cost() const;
  const BackEdges& back_edges() const { return back_; }

  /// Nothing if it would take over `max_work`, or too much memory.
  template <class T>
  std::optional<Factors<T>> eliminate(const std::vector<T>& weights, double max_work = most_work) {
    try_harder();
    if (cost_by_fronts<T>() <= std::min(cost_by_rows<T>(), max_work)) return by_fronts(weights);
    // The prediction for rows errs high, so they are worth a try even if it is past the limit.
    constexpr double most_overestimate = 100;
    if (rows_fill_.multiplications > most_overestimate * max_work) return std::nullopt;
    return by_rows(weights, max_work);
  }

  template <class T>
  std::optional<Factors<T>> by_rows(const std::vector<T>& weights, double max_work = most_work) {
    return RowElimination<T>::factor(chain_, weights, inside_, {}, max_work, most_entries, work_);
  }
  template <class T>
  std::optional<Factors<T>> by_fronts(const std::vector<T>& weights) {
    find_fronts();
    if (!fronts_) return std::nullopt;
    return FrontElimination<T>::factor(*fronts_, weights, work_);
  }

 private:
  /// How much longer than in doubles a multiplication takes.
  template <class T>
  static constexpr double slowness = std::is_same_v<T, double> ? 1 : 4;

  template <class T>
  double cost_by_rows() const {
    return rows_fill_.entries > most_entries ? infinity : slowness<T> * rows_fill_.multiplications;
  }
  template <class T>
  double cost_by_fronts() const {
    constexpr double cost_of_storing = 10;
    if (!fronts_) return infinity;
    const double each = std::is_same_v<T, double> ? 1 / block_speed : slowness<T>;
    return each * fronts_->fill.multiplications + cost_of_storing * fronts_->fill.entries;
  }
  bool rows_are_cheap() const;
  bool has_small_separators();
  void find_fronts();

  const Chain& chain_;
  const Flags& inside_;
  Work& work_;
  BackEdges back_;
  Fill rows_fill_;
  /// How many steps it takes to cross the chain, where that is known.
  double depth_ = 0;
  bool has_sought_fronts_ = false;
  std::optional<Fronts> fronts_;
};

}  // namespace ladders

#pragma once

// What an order of elimination will cost, and a better order where the natural one is dear.

#include "ladders/chain/elimination.hpp"

namespace ladders {

/// The edges that lead to a lower state. They alone cause fill when states go from the top down.
class BackEdges {
 public:
  BackEdges(const Chain& chain, const Flags& inside);

  /// Bounds the mean length of a reduced row, if edges longer than `reach` are cut.
  double width(State reach = no_state) const;
  /// The share of these edges that are no longer than `reach`.
  double share_within(State reach) const;
  /// About how many multiplications eliminating from the top down takes.
  double elimination_work() const;

 private:
  const Chain& chain_;
  /// From and to, by rising first state.
  std::vector<std::pair<State, State>> edges_;
};

/// Places for `EliminationPlan`, by approximate minimum degree.
std::vector<State> fill_reducing_places(const Chain& chain, const Flags& inside);

/// Whether a system is best eliminated from the top down.
bool suits_natural_order(const Chain& chain, const BackEdges& back);

/// Eliminates in whichever of the two orders suits; nothing if neither fits in `max_work`.
template <class T>
std::optional<Elimination<T>> eliminate_in_best_order(
    const Chain& chain, const std::vector<T>& weights, const Flags& inside, const BackEdges& back,
    Work& work, double max_work = EliminationPlan{}.max_work) {
  if (!suits_natural_order(chain, back)) {
    // Minimum degree does not see the direction of edges, and so may well be the worse order.
    const EliminationPlan plan{.place = fill_reducing_places(chain, inside),
                               .max_work = std::min(max_work, 2 * back.elimination_work())};
    if (auto done = Elimination<T>::factor(chain, weights, inside, plan, work)) return done;
  }
  return Elimination<T>::factor(chain, weights, inside, {.max_work = max_work}, work);
}

}  // namespace ladders

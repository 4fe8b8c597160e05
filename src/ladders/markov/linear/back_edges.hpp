#pragma once

#include <utility>

#include "ladders/markov/chain/chain.hpp"

namespace ladders {

/// Edges that span more states than this are treated as leaving the system.
struct Reach {
  State back = no_state;
  State ahead = no_state;

  bool cuts(State from, State to) const { return to < from ? from - to > back : to - from > ahead; }
};

/// What an elimination is predicted to take.
struct Fill {
  double multiplications = infinity;
  double entries = infinity;
};

/// The edges that lead to a lower state. They alone cause fill when states go from the top down.
class BackEdges {
 public:
  BackEdges(const Chain& chain, const Flags& inside);

  /// Bounds the mean length of a reduced row, if edges longer than `reach` are cut.
  double width(State reach = no_state) const;
  /// The share of these edges that are no longer than `reach`.
  double share_within(State reach) const;
  /// Of eliminating from the top down. It errs on the high side.
  Fill fill() const;

 private:
  const Chain& chain_;
  /// From and to, by rising first state.
  std::vector<std::pair<State, State>> edges_;
  /// The same for each row's farthest edge ahead, where that is long.
  std::vector<std::pair<State, State>> leaps_;
};

}  // namespace ladders

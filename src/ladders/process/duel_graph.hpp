#pragma once

#include "ladders/process/choice_graph.hpp"
#include "ladders/process/duel.hpp"

namespace ladders {

/// A duel with all its steps written down, for one whose own steps are slow. The lotteries must
/// outlive it.
class DuelGraph : public ChoiceGraph {
 public:
  template <Duel P>
  explicit DuelGraph(const P& duel) : ChoiceGraph(duel) {
    for (State state = 0; state < size(); ++state)
      movers_.push_back(duel.mover(duel.unrank(state)));
    movers_.insert(movers_.end(), {0, 1});
  }

  static std::size_t seats() { return 2; }
  Seat mover(State state) const { return movers_[state]; }
  std::optional<Seat> winner(State state) const {
    return state >= size() ? std::optional(mover(state)) : std::nullopt;
  }
  bool begins_turn(State state) const { return state >= size() || ChoiceGraph::begins_turn(state); }

 private:
  std::vector<std::uint8_t> movers_;
};

}  // namespace ladders

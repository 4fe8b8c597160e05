#include "ladders/game/model.hpp"

namespace ladders {

Flags Model::traps() const {
  if (is_certain()) return Flags(chain().size());
  Flags trapped = reachable_from(chain(), start);
  for (State state = 0; state < chain().size(); ++state) {
    if (fate.transient[state] || fate.goal[state]) trapped[state] = 0;
  }
  return trapped;
}

std::vector<Square> Model::trap_squares() const {
  if (is_certain()) return {};
  const Flags trapped = traps();
  std::vector<Square> squares;
  for (State state = 0; state < chain().size(); ++state) {
    if (trapped[state] && chain().begins_turn[state]) squares.push_back(game.piece(state).square);
  }
  return squares;
}

}  // namespace ladders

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

Flags Model::dead_ends() const {
  Flags dead(chain().size());
  if (fate.always_finishes()) return dead;
  const Classes classes(chain());
  // Edges lead to classes with lower numbers, which have been decided already.
  Flags has_jump_ahead(classes.count());
  for (std::uint32_t index = 0; index < classes.count(); ++index) {
    const auto members = classes.members(index);
    if (fate.can_finish[members.front()]) continue;
    for (const State state : classes.closed[index] ? members.first(0) : members) {
      game.for_each_landing(state, [&](int, std::uint32_t) { has_jump_ahead[index] = 1; });
      for (const Edge edge : chain().row(state))
        has_jump_ahead[index] |= has_jump_ahead[classes.of_state[edge.to]];
    }
    for (const State state : members)
      dead[state] = chain().begins_turn[state] && !has_jump_ahead[index];
  }
  return dead;
}

}  // namespace ladders

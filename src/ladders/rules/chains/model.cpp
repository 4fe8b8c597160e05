#include "ladders/rules/chains/model.hpp"

namespace ladders {

Flags Model::traps() const {
  if (is_certain()) return Flags(chain().size());
  Flags trapped = reachable_from(chain(), start);
  for (State state = 0; state < chain().size(); ++state) {
    if (reach.transient[state] || reach.goal[state]) trapped[state] = 0;
  }
  return trapped;
}

std::vector<Square> Model::trap_squares() const {
  if (is_certain()) return {};
  const Flags trapped = traps();
  std::vector<Square> squares;
  for (State state = 0; state < chain().size(); ++state) {
    if (trapped[state] && chain().begins_turn[state]) squares.push_back(square_of(state));
  }
  // A piece that owes missed turns has a state of its own on the same square.
  squares.erase(std::unique(squares.begin(), squares.end()), squares.end());
  return squares;
}

Flags Model::dead_ends() const {
  Flags dead(chain().size());
  if (!has_traps) return dead;
  const Classes classes(chain());
  // Edges lead to classes with lower numbers, which have been decided already.
  Flags has_event_ahead(classes.count());
  for (std::uint32_t index = 0; index < classes.count(); ++index) {
    const auto members = classes.members(index);
    if (reach.can_finish[members.front()]) continue;
    // An event within a closed class recurs for ever, and so adds to no finite count.
    if (!classes.closed[index]) {
      for (const State state : members) {
        for_each_transition(state, [&](Transition transition) {
          board().for_each_event(step_of(transition), [&](int) { has_event_ahead[index] = 1; });
          has_event_ahead[index] |= has_event_ahead[classes.of_state[target_of(transition)]];
        });
      }
    }
    for (const State state : members)
      dead[state] = chain().begins_turn[state] && !has_event_ahead[index];
  }
  return dead;
}

}  // namespace ladders

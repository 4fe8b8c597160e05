#include "ladders/solving/race/joint_walk.hpp"

namespace ladders {

JointWalk::JointWalk(const JointChain& joint, Work& work)
    : RaceWalk(joint.wins.size()),
      joint_(joint),
      reach_(joint.chain, joint.wins),
      work_(work),
      weights_(joint.chain.weights.as<double>()),
      states_(joint.wins.size()),
      chances_(joint.chain.size()) {
  for (const State state : states_in(reach_.live())) states_[joint.movers[state]].push_back(state);
  chances_[joint.start] = 1;
  bound_turns();
}

bool JointWalk::suits(const JointChain& joint) {
  if (joint.wins.size() == 1) return false;
  const Chain& chain = joint.chain;
  for (State state = 0; state < chain.size(); ++state) {
    for (const Edge edge : chain.row(state)) {
      if (edge.to <= state && !chain.begins_turn[edge.to]) return false;
    }
  }
  // Smaller chances could make a win so rare that the walk drops it.
  return std::ranges::min(chain.weights.as<double>()) > 1e-12;
}

void JointWalk::bound_turns() {
  const Chain& chain = joint_.chain;
  // A term is rounded as a weight, as a product, and once for each other that is added to it.
  std::vector<std::uint32_t> roundings(chain.size(), 2);
  for (const Edge edge : chain.edges) roundings[edge.to] += reach_.goal[edge.to] ? 0 : 1;
  std::vector<std::uint32_t> steps_before(chain.size());
  std::vector<std::uint32_t> roundings_before(chain.size());
  for (State state = 0; state < joint_.wins.front(); ++state) {
    for (const Edge edge : chain.row(state)) {
      const std::uint32_t rounded = roundings_before[state] + roundings[edge.to];
      most_roundings_ = std::max<double>(most_roundings_, rounded);
      most_steps_ = std::max<double>(most_steps_, steps_before[state] + 1);
      if (chain.begins_turn[edge.to]) continue;
      roundings_before[edge.to] = std::max(roundings_before[edge.to], rounded);
      steps_before[edge.to] = std::max(steps_before[edge.to], steps_before[state] + 1);
    }
  }
  // The rest is for the sums of a turn's wins and rolls.
  most_roundings_ = 1.01 * most_roundings_ + 4;
}

TurnFigures JointWalk::play_turn(int seat) {
  const State win = joint_.wins[seat];
  Sum<double> won;
  Sum<double> rolls;
  for (const State state : states_[seat]) {
    const double chance = std::exchange(chances_[state], 0);
    if (chance < least_walked_chance) continue;
    if (joint_.rolls[state]) rolls.add(chance);
    for (const auto [to, weight] : joint_.chain.row(state)) {
      if (to == win) {
        won.add(chance * weights_[weight]);
      } else {
        chances_[to] += chance * weights_[weight];
      }
    }
  }
  return {won.value(), rolls.value()};
}

std::vector<double> JointWalk::between_rounds() const {
  std::vector<double> chances;
  for (const State state : states_.front()) {
    if (joint_.chain.begins_turn[state]) chances.push_back(chances_[state]);
  }
  return chances;
}

WalkTail JointWalk::tail() const {
  const std::vector<double> present = between_rounds();
  return {{1, present.size(), 0}, remembered_.data(), present.data(), {}, work_};
}

}  // namespace ladders

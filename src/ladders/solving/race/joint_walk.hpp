#pragma once

#include "ladders/markov/chain/graph.hpp"
#include "ladders/rules/race/joint_chain.hpp"
#include "ladders/solving/race/race_walk.hpp"

namespace ladders {

/// The walk on a joint chain, which must suit it and outlive it.
class JointWalk final : public RaceWalk {
 public:
  JointWalk(const JointChain& joint, Work& work);

  /// Whether every step within a turn leads to a later state, and every other to another
  /// seat, so that one pass plays a turn.
  static bool suits(const JointChain& joint);

  bool is_possible() const override { return reach_.can_finish[joint_.start] != 0; }
  bool is_certain() const override { return reach_.must_finish[joint_.start] != 0; }
  bool counts_rolls() const override { return is_certain(); }
  double most_rolls_in_a_turn() const override { return most_steps_; }
  double error_of_a_turn() const override { return most_roundings_ * roundoff; }
  void remember() override { remembered_ = between_rounds(); }
  WalkTail tail() const override;

 private:
  TurnFigures play_turn(int seat) override;
  std::vector<double> between_rounds() const;
  void bound_turns();

  const JointChain& joint_;
  Reachability reach_;
  Work& work_;
  std::vector<double> weights_;
  /// By seat, the states in which it moves and from which the race can be won.
  std::vector<std::vector<State>> states_;
  /// By state.
  std::vector<double> chances_;
  std::vector<double> remembered_;
  /// On any path through a turn.
  double most_steps_ = 1;
  double most_roundings_ = 0;
};

}  // namespace ladders

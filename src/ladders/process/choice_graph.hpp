#pragma once

#include "ladders/process/explore.hpp"

namespace ladders {

/// A process of one player with all its steps written down: for each state, where each outcome of
/// each legal action leads. It is a process itself, whose positions are those states. The lotteries
/// must outlive it.
class ChoiceGraph {
 public:
  using Position = State;

  /// Throws `TooLarge`.
  template <Indexed P>
  explicit ChoiceGraph(const P& process) : lotteries_(process.lotteries()) {
    std::size_t count = 0;
    for (State state = 0; state < process.size(); ++state) {
      const auto position = process.unrank(state);
      const auto options = process.legal_actions(position);
      first_action_.push_back(options.front().id);
      first_target_.push_back(static_cast<std::uint32_t>(count) - options.front().first_outcome);
      begins_turn_.push_back(process.begins_turn(position));
      count += options.back().end_outcome() - options.front().first_outcome;
    }
    begins_turn_.push_back(1);
    require_transitions(static_cast<double>(count));
    reserve_large(targets_, count);
    for (State state = 0; state < size(); ++state) {
      const auto options = legal_actions(state);
      for (OutcomeId outcome = options.front().first_outcome;
           outcome < options.back().end_outcome(); ++outcome) {
        auto next = process.unrank(state);
        process.apply(next, outcome);
        targets_.push_back(state_in_chain(process, next));
      }
    }
  }

  const Lotteries& lotteries() const { return lotteries_; }
  static std::size_t seats() { return 1; }
  std::optional<Seat> winner(State state) const {
    return state == finish() ? std::optional<Seat>(0) : std::nullopt;
  }
  bool begins_turn(State state) const { return begins_turn_[state] != 0; }
  std::span<const Action> legal_actions(State state) const {
    return lotteries_.options_from(first_action_[state]);
  }
  void apply(State& state, OutcomeId outcome) const {
    state = targets_[first_target_[state] + outcome];
  }
  State size() const { return static_cast<State>(first_action_.size()); }
  static State rank(State state) { return state; }
  static State unrank(std::uint64_t rank) { return static_cast<State>(rank); }

  State finish() const { return size(); }
  bool is_decision(State state) const {
    return legal_actions(state).size() > 1 || legal_actions(state).front().throws > 1;
  }
  /// By outcome of one of its options.
  std::span<const State> targets(State state, const Action& option) const {
    return {&targets_[first_target_[state] + option.first_outcome], option.outcome_count};
  }

  /// By state, the place of an option among its own, such that play is sure to finish wherever any
  /// strategy is, and can finish wherever any can. It keeps to first options as far as it can.
  std::vector<std::uint8_t> options_that_finish() const;

 private:
  const Lotteries& lotteries_;
  /// By state.
  std::vector<std::uint32_t> first_action_;
  Flags begins_turn_;
  /// By state, what turns the id of an outcome into its place in `targets_`, modulo 2^32.
  std::vector<std::uint32_t> first_target_;
  std::vector<State> targets_;
};

}  // namespace ladders

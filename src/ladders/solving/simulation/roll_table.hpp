#pragma once

#include <optional>

#include "ladders/rules/chains/model.hpp"

namespace ladders {

/// For each state and each of some equally likely sequences, where a few steps lead and how many
/// turns they end. A sequence is a number whose digits, each in the base of its step's common
/// denominator, choose the outcomes. It stops early where the game does, or where what is left of
/// it cannot be shared out fairly; the digits left over are independent, and dropped.
class RollTable {
 public:
  /// An entry holds, from its low bits up: the state, the turns, and room to count its uses.
  static constexpr int state_bits = 14;
  static constexpr int turn_bits = 3;
  static constexpr std::uint32_t state_mask = (1U << state_bits) - 1;
  static constexpr std::uint32_t one_use = 1U << (state_bits + turn_bits);
  /// In place of a state, for the two ways in which a game stops.
  static constexpr std::uint32_t finished = state_mask;
  static constexpr std::uint32_t stuck = state_mask - 1;

  /// Fixed, and not read from the machine, so that a seed gives the same games everywhere.
  static constexpr std::uint32_t most_entries = 1'000'000;
  static constexpr std::uint32_t most_sequences = 8'192;

  /// Nothing unless the shortcut applies: the table must stay in the cache, so the chain must have
  /// few states, and its chances a small common denominator.
  static std::optional<RollTable> build(const Model& model);

  const Model& model() const { return model_; }
  /// The rolls of the game's dice that a sequence has room for.
  int rolls() const { return rolls_; }
  /// The most turns that any entry ends.
  int most_turns() const { return most_turns_; }
  /// The equally likely sequences. One more column, for a rejected random number, changes nothing.
  std::uint32_t sequences() const { return sequences_; }
  const std::vector<std::uint32_t>& entries() const { return entries_; }
  /// Adds the events of this many uses of an entry.
  void count_events(std::size_t entry, std::int64_t uses, std::vector<std::int64_t>& events) const;

 private:
  /// An action as a fair die, of whose sides each outcome has its share.
  struct FairDie {
    /// By side, the outcome's place among those of the action.
    std::vector<std::uint32_t> outcomes;
  };

  RollTable(const Model& model, std::vector<FairDie> dice, std::uint32_t sequences, int rolls);
  static std::optional<std::vector<FairDie>> fair_dice_of(const Lotteries& played);
  /// Has a side for each way in which the dice can fall, with the value that a plan picks.
  static std::optional<FairDie> die_of_picks(const FairDie& one_throw, const Plan& plan,
                                             int throws);
  bool stops_at(State state) const;
  /// Calls `visit(transition)` for each step that an entry plays. Returns the state it ends in.
  template <class Visit>
  State replay(std::size_t entry, const Visit& visit) const;

  const Model& model_;
  Flags dead_ends_;
  /// By action, and by state.
  std::vector<FairDie> dice_;
  std::vector<std::uint32_t> action_of_state_;
  std::uint32_t sequences_;
  int rolls_;
  int most_turns_ = 0;
  std::vector<std::uint32_t> entries_;
};

}  // namespace ladders

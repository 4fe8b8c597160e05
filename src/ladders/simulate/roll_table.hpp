#pragma once

#include <optional>

#include "ladders/game/model.hpp"

namespace ladders {

/// For each state and each sequence of a few rolls, where they lead and how many turns they end.
/// A sequence stops early where the game does; the rolls left over are independent, and dropped.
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

  /// Nothing if the board or the dice are too large for a table that stays in the cache.
  static std::optional<RollTable> build(const Model& model);

  const Model& model() const { return model_; }
  int rolls() const { return rolls_; }
  /// The equally likely sequences. One more column, for a rejected random number, changes nothing.
  std::uint32_t sequences() const { return sequences_; }
  const std::vector<std::uint32_t>& entries() const { return entries_; }
  /// Adds the jumps landed on in this many uses of an entry.
  void count_landings(std::size_t entry, std::int64_t uses,
                      std::vector<std::int64_t>& landings) const;

 private:
  RollTable(const Model& model, std::vector<std::uint32_t> tickets, int rolls);
  bool stops_at(State state) const;
  /// Calls `visit(state, face)` for each roll that an entry plays. Returns the state it ends in.
  template <class Visit>
  State replay(std::size_t entry, const Visit& visit) const;

  const Model& model_;
  Flags dead_ends_;
  /// The faces, each as often as its weight asks.
  std::vector<std::uint32_t> tickets_;
  int rolls_;
  std::uint32_t sequences_ = 1;
  std::vector<std::uint32_t> entries_;
};

}  // namespace ladders

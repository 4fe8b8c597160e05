#pragma once

#include "ladders/solving/simulation/general_kernel.hpp"
#include "ladders/solving/simulation/lanes.hpp"
#include "ladders/solving/simulation/roll_table.hpp"

namespace ladders {

/// The fast kernel, for one thread: plays many games at once, several rolls at a time. Every game
/// that it begins is played to its end, so stopping at a number of games favours no length.
class TableKernel {
 public:
  /// `general` finishes the games that come near `max_turns`, where single rolls matter.
  TableKernel(const RollTable& table, const GeneralKernel& general, std::int64_t max_turns,
              Work& work);

  /// Whether this many games, of about this many turns, are played mostly side by side.
  static bool uses_lanes(std::int64_t games, double turns);

  void play(std::int64_t games, Random& random, Tally& tally);
  /// Adds the events of all the games played. Call it once, at the end.
  void count_events(Tally& tally) const;

 private:
  /// Plays one game to its end, from the word that a lane holds.
  void finish_alone(std::uint32_t game, Random& random, Tally& tally);

  const RollTable& table_;
  const GeneralKernel& general_;
  /// Below this many turns, no entry can pass the cap.
  std::int64_t safe_turns_;
  Work& work_;
  std::vector<std::uint32_t> entries_;
  std::vector<std::uint32_t> wraps_;
  /// By entry, its uses outside the lanes.
  std::vector<std::int64_t> lone_uses_;
  Lanes lanes_;
};

}  // namespace ladders

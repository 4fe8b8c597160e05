#pragma once

#include <bit>

#include "ladders/process/play_out.hpp"
#include "ladders/process/sampler.hpp"
#include "ladders/rules/chains/model.hpp"
#include "ladders/rules/race/draw_detector.hpp"
#include "ladders/solving/simulation/lead_watch.hpp"
#include "ladders/solving/simulation/random.hpp"
#include "ladders/solving/simulation/tally.hpp"

namespace ladders {

/// The search for a draw comes after a number of rounds that this divides, or at the cap.
inline constexpr std::int64_t rounds_before_a_search = 512;

/// Whether a race that nobody has won after so many rounds is a draw, or has reached the cap. If
/// so, it is counted. A draw stays one, so the count does not depend on how often a kernel asks.
inline bool stops_unwon(const RacePosition& race, std::int64_t rounds, std::int64_t max_rounds,
                        DrawDetector& draws, Tally& tally) {
  // A race is searched each time that its length doubles, once it has had time to cross the board.
  // A step of that costs about as much as playing these turns.
  constexpr std::int64_t turns_for_a_step = 16;
  const bool is_searched =
      rounds >= max_rounds || (rounds >= rounds_before_a_search && rounds >= draws.board().last() &&
                               std::has_single_bit(static_cast<std::uint64_t>(rounds)));
  const bool is_drawn =
      is_searched ? draws.is_drawn(race, rounds * std::ssize(race.pieces) / turns_for_a_step)
                  : draws.is_plainly_drawn(race);
  if (!is_drawn && rounds < max_rounds) return false;
  ++(is_drawn ? tally.stuck : tally.capped);
  return true;
}

/// Plays straight from the rules, and so suits any game and any number of players. Several threads
/// may share it, each with its own generator and tally.
class GeneralKernel {
 public:
  static constexpr std::int64_t side_by_side = 16;

  /// `model` tells which pieces are stuck; without one they play on to `max_turns`.
  GeneralKernel(const PlayedBoard& board, const Model* model, std::int64_t max_turns, Work& work);

  /// Plays a game to its end, from a piece that has had `turns` whole turns. Steps are as in
  /// `play_out`.
  std::int64_t finish_game(Piece piece, std::int64_t turns, Random& random, Tally& tally,
                           std::int64_t most_steps = unlimited_steps) const;
  /// Plays whole games, several at a time, so that on a huge board their waits for memory overlap.
  void play_games(Square start, std::int64_t games, Random& random, Tally& tally) const;
  /// Plays a race on from the beginning of a round, and counts its length in the turns of all
  /// players. `leads` may be null.
  std::int64_t play_race(const RacePosition& first, DrawDetector& draws, LeadWatch* leads,
                         Random& random, Tally& tally,
                         std::int64_t most_steps = unlimited_steps) const;

 private:
  template <Known K>
  void play_side_by_side(Square start, std::int64_t games, Random& random, Tally& tally) const;
  template <Known K>
  std::int64_t play_one_race(const RacePosition& first, DrawDetector& draws, LeadWatch* leads,
                             Random& random, Tally& tally, std::int64_t most_steps) const;

  const PlayedBoard& board_;
  /// Null if no piece can get stuck.
  const Model* traps_;
  Flags dead_ends_;
  OutcomeSampler sampler_;
  std::int64_t max_turns_;
  Work& work_;
};

}  // namespace ladders

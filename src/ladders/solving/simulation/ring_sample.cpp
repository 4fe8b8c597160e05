#include "ladders/solving/simulation/ring_sample.hpp"

#include "ladders/solving/simulation/blocks.hpp"
#include "ladders/solving/simulation/forecast.hpp"

namespace ladders {
namespace {

/// The turns and the rolls that have ended in one place.
struct Endings {
  std::int64_t turns = 0;
  std::int64_t rolls = 0;
};

/// Each square from the waiting one has two places: for a piece that is free, and in jail.
std::size_t place_on_ring(Square square, bool in_jail) {
  return 2 * static_cast<std::size_t>(square - waiting_square) + (in_jail ? 1 : 0);
}

struct RingReferee {
  std::int64_t max_turns;
  std::vector<Endings>& endings;
  bool misses_turn = false;

  bool stops(const Playout<LonePiece<>>& game) {
    misses_turn = game.position.turns_owed() > 0;
    return game.turns == max_turns;
  }
  void record(const Step& step) {
    Endings& there = endings[place_on_ring(step.after.square(), step.after.is_jailed())];
    there.turns += step.after.begins_turn() ? 1 : 0;
    there.rolls += misses_turn || step.after.is_drawing() ? 0 : 1;
  }
  void record_win(const Playout<LonePiece<>>& /*game*/) {}
};

LongRun shares_of(const std::vector<std::vector<Endings>>& by_worker, Square squares) {
  LongRun found;
  double turns = 0;
  double rolls = 0;
  for (Square square = waiting_square; square < squares; ++square) {
    for (const bool in_jail : {false, true}) {
      Endings sum;
      for (const auto& endings : by_worker) {
        if (endings.empty()) continue;
        sum.turns += endings[place_on_ring(square, in_jail)].turns;
        sum.rolls += endings[place_on_ring(square, in_jail)].rolls;
      }
      if (sum.turns + sum.rolls == 0) continue;
      const auto& row = found.shares.emplace_back(LongRun::Share{
          square, in_jail, static_cast<double>(sum.turns), static_cast<double>(sum.rolls)});
      turns += row.turns.value();
      rolls += row.rolls.value();
    }
  }
  for (LongRun::Share& row : found.shares) {
    row.turns = row.turns.value() / turns;
    row.rolls = row.rolls.value() / rolls;
  }
  found.rolls_per_turn = rolls / turns;
  return found;
}

}  // namespace

LongRun play_ring(const Experiment& experiment, Work& work) {
  constexpr double seconds_per_step = 1.5e-8;
  const PlayedBoard& board = experiment.board();
  const OutcomeSampler sampler(board.played_lotteries());
  const auto play = [&](Random& random, std::vector<Endings>& endings, std::int64_t most_steps) {
    endings.resize(place_on_ring(board.last(), false));
    RingReferee referee{experiment.max_turns, endings};
    Playout<LonePiece<>> game{board.piece_at(experiment.game.placed().front())};
    return play_out(LonePiece<>{board}, SeatPolicy<>{board}, sampler.with(random), referee, game,
                    work, most_steps);
  };
  const Blocks blocks(experiment.games, 1, 1 << 14);
  std::vector<Endings> of_trial;
  announce_if_long(
      {board, experiment.games, experiment.max_turns, false},
      [&](Random& random, Tally& /*tally*/, std::int64_t most) {
        return play(random, of_trial, most);
      },
      [&](double /*rolls*/) { return seconds_per_step / blocks.threads(work); }, work);
  std::vector<std::vector<Endings>> by_worker(work.workers());
  blocks.play_each(experiment.seed, work,
                   [&](std::int64_t games, Random& random, std::size_t worker) {
                     for (; games > 0; --games) {
                       play(random, by_worker[worker], unlimited_steps);
                       if (games % 64 == 0) work.poll();
                     }
                   });
  return shares_of(by_worker, board.last());
}

}  // namespace ladders

#include "ladders/solving/simulation/general_kernel.hpp"

namespace ladders {
namespace {

/// A plain board has just one action, so nothing need be looked up for it.
template <Known K>
auto chance_of(const OutcomeSampler& sampler, Random& random) {
  if constexpr (K == Known::plain) {
    return
        [&dice = sampler.of_first_action(), &random](const Action&) { return dice.draw(random); };
  } else {
    return sampler.with(random);
  }
}

/// Counts the lengths and the events of one piece's games.
template <Known K>
struct GameReferee {
  const Board& board;
  /// Null if no piece can get stuck.
  const Model* traps;
  const Flags& dead_ends;
  std::int64_t max_turns;
  Tally& tally;

  bool stops(const Playout<LonePiece<K>>& game) {
    const Piece piece = game.position;
    if (!piece.begins_turn()) return false;
    const bool is_dead_end = traps != nullptr && dead_ends[traps->state_of(piece)];
    if (!is_dead_end && game.turns < max_turns) return false;
    ++(traps != nullptr && traps->is_stuck(piece) ? tally.stuck : tally.capped);
    return true;
  }

  void record(const Step& step) {
    if (K != Known::plain && board.has_effects()) {
      board.for_each_event(step, [&](int event) { ++tally.events[event]; });
    } else if (!tally.events.empty()) {
      // No processor could predict a branch on jumps, so a step without one adds 0 to any count.
      const int jump = board.jumps().at(std::max(step.landed, 0));
      tally.events[std::max(jump, 0)] += step.sets_off ? 1 : 0;
    }
    board.jumps().prefetch(step.after.square());
  }

  void record_win(const Playout<LonePiece<K>>& game) { tally.add_finished(game.turns); }
};

/// Counts the length, the rolls and the leads of one race.
template <Known K>
struct RaceReferee {
  DrawDetector& draws;
  LeadWatch* leads;
  std::int64_t max_rounds;
  Tally& tally;
  std::int64_t rounds = 0;
  std::int64_t rolls = 0;

  bool stops(const Playout<RaceProcess<K>>& game) {
    if (!game.position.begins_round()) return false;
    if (leads != nullptr) leads->observe(game.position, draws);
    if (!stops_unwon(game.position, rounds++, max_rounds, draws, tally)) return false;
    if (leads != nullptr) leads->finish(std::nullopt, tally);
    return true;
  }

  void record(const RaceStep& made) {
    rolls += K == Known::plain || made.outcome.kind == Outcome::Kind::roll ? 1 : 0;
  }

  void record_win(const Playout<RaceProcess<K>>& game) {
    tally.add_won_race(game.turns, rolls);
    if (leads == nullptr) return;
    leads->observe(game.position, draws);
    leads->finish(game.position.mover, tally);
  }
};

}  // namespace

GeneralKernel::GeneralKernel(const PlayedBoard& board, const Model* model, std::int64_t max_turns,
                             Work& work)
    : board_(board),
      traps_(model != nullptr && model->has_traps ? model : nullptr),
      dead_ends_(traps_ != nullptr ? traps_->dead_ends() : Flags()),
      sampler_(board.played_lotteries()),
      max_turns_(max_turns),
      work_(work) {}

std::int64_t GeneralKernel::finish_game(Piece piece, std::int64_t turns, Random& random,
                                        Tally& tally, std::int64_t most_steps) const {
  GameReferee<Known::nothing> referee{board_, traps_, dead_ends_, max_turns_, tally};
  Playout<LonePiece<>> game{piece, turns};
  return play_out(LonePiece<>{board_}, SeatPolicy<>{board_}, sampler_.with(random), referee, game,
                  work_, most_steps);
}

template <Known K>
[[gnu::flatten]] void GeneralKernel::play_side_by_side(Square start, std::int64_t games,
                                                       Random& shared_random, Tally& tally) const {
  // A copy stays in registers, and spares reloading all that a write to the original might touch.
  Random random = shared_random;
  const auto chance = chance_of<K>(sampler_, random);
  GameReferee<K> referee{board_, traps_, dead_ends_, max_turns_, tally};
  const Playout<LonePiece<K>> new_game{board_.piece_at(start)};
  std::vector in_play(std::min(games, side_by_side), new_game);
  games -= std::ssize(in_play);
  for (std::int64_t steps = 1; !in_play.empty(); ++steps) {
    if (steps % steps_between_polls == 0) work_.poll();
    for (auto i = in_play.size(); i-- > 0;) {
      if (play_step(LonePiece<K>{board_}, SeatPolicy<K>{board_}, chance, referee, in_play[i]))
        continue;
      if (games-- > 0) {
        in_play[i] = new_game;
      } else {
        in_play[i] = in_play.back();
        in_play.pop_back();
      }
    }
  }
  shared_random = random;
}

void GeneralKernel::play_games(Square start, std::int64_t games, Random& random,
                               Tally& tally) const {
  if (board_.is_plain()) return play_side_by_side<Known::plain>(start, games, random, tally);
  play_side_by_side<Known::nothing>(start, games, random, tally);
}

template <Known K>
[[gnu::flatten]] std::int64_t GeneralKernel::play_one_race(const RacePosition& first,
                                                           DrawDetector& draws, LeadWatch* leads,
                                                           Random& shared_random, Tally& tally,
                                                           std::int64_t most_steps) const {
  Random random = shared_random;
  const auto chance = chance_of<K>(sampler_, random);
  RaceReferee<K> referee{draws, leads, max_turns_ / std::ssize(first.pieces), tally};
  Playout<RaceProcess<K>> game{first};
  const std::int64_t steps =
      play_out(RaceProcess<K>(board_, first.pieces.size()), RacePolicy<K>{board_}, chance, referee,
               game, work_, most_steps);
  shared_random = random;
  return steps;
}

std::int64_t GeneralKernel::play_race(const RacePosition& first, DrawDetector& draws,
                                      LeadWatch* leads, Random& random, Tally& tally,
                                      std::int64_t most_steps) const {
  return board_.is_plain()
             ? play_one_race<Known::plain>(first, draws, leads, random, tally, most_steps)
             : play_one_race<Known::nothing>(first, draws, leads, random, tally, most_steps);
}

}  // namespace ladders

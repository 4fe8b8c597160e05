#include "ladders/solving/simulation/general_kernel.hpp"

#include <algorithm>

namespace ladders {

GeneralKernel::GeneralKernel(const Board& board, const Model* model, std::int64_t max_turns,
                             Work& work)
    : board_(board),
      traps_(model != nullptr && model->has_traps ? model : nullptr),
      dead_ends_(traps_ != nullptr ? traps_->dead_ends() : Flags()),
      chance_(board),
      max_turns_(max_turns),
      work_(work) {}

template <Known K>
[[gnu::always_inline]] inline bool GeneralKernel::roll_or_stop(GameInPlay& game, Random& random,
                                                               Tally& tally) const {
  auto& [piece, turns] = game;
  if (board_.has_finished(piece)) {
    tally.add_finished(turns);
    return true;
  }
  if (piece.begins_turn() && (is_dead_end(piece) || turns >= max_turns_)) {
    ++(is_stuck(piece) ? tally.stuck : tally.capped);
    return true;
  }
  const Step step = board_.apply<K>(piece, chance_.draw<K>(piece, random));
  board_.count_events<K>(step, tally.events);
  piece = step.after;
  turns += piece.begins_turn() ? 1 : 0;
  board_.prefetch(piece);
  return false;
}

inline bool GeneralKernel::may_go_on(std::int64_t rolls, std::int64_t most_rolls) const {
  if (rolls % rolls_between_polls != 0) return true;
  work_.poll();
  return rolls < most_rolls;
}

std::int64_t GeneralKernel::finish_game(Piece piece, std::int64_t turns, Random& random,
                                        Tally& tally, std::int64_t most_rolls) const {
  GameInPlay game{piece, turns};
  std::int64_t rolls = 0;
  while (!roll_or_stop<Known::nothing>(game, random, tally)) {
    if (!may_go_on(++rolls, most_rolls)) break;
  }
  return rolls;
}

template <Known K>
[[gnu::flatten]] void GeneralKernel::play_side_by_side(Square start, std::int64_t games,
                                                       Random& random, Tally& tally) const {
  std::vector<GameInPlay> in_play(std::min(games, side_by_side), GameInPlay{Piece::on(start)});
  games -= std::ssize(in_play);
  for (std::int64_t rolls = 1; !in_play.empty(); ++rolls) {
    if (rolls % rolls_between_polls == 0) work_.poll();
    for (auto i = in_play.size(); i-- > 0;) {
      if (!roll_or_stop<K>(in_play[i], random, tally)) continue;
      if (games > 0) {
        --games;
        in_play[i] = {Piece::on(start)};
      } else {
        in_play[i] = in_play.back();
        in_play.pop_back();
      }
    }
  }
}

void GeneralKernel::play_games(Square start, std::int64_t games, Random& random,
                               Tally& tally) const {
  if (board_.is_plain()) return play_side_by_side<Known::plain>(start, games, random, tally);
  play_side_by_side<Known::nothing>(start, games, random, tally);
}

template <Known K>
[[gnu::flatten]] std::int64_t GeneralKernel::play_rounds(RaceState& race, DrawDetector& draws,
                                                         LeadWatch* leads, Random& shared_random,
                                                         Tally& tally,
                                                         std::int64_t most_rolls) const {
  // A copy stays in registers, and spares reloading all that a write to the original might touch.
  Random random = shared_random;
  std::int64_t steps = 0;
  std::int64_t passes = 0;
  const auto draw = [&](Piece piece, std::size_t seat) -> const Outcome& {
    const Outcome& outcome = chance_.draw<K>(piece, random, seat);
    if constexpr (K != Known::plain) passes += outcome.kind == Outcome::Kind::pass ? 1 : 0;
    return outcome;
  };
  const auto may_roll = [&] { return may_go_on(++steps, most_rolls); };
  const Square last = board_.last();
  std::int64_t turns = 0;
  const auto end_turn = [&](Piece piece) {
    ++turns;
    if (piece.square() == last) tally.add_won_race(turns, steps - passes);
    return piece.square() != last;
  };

  const std::int64_t max_rounds = max_turns_ / std::ssize(race.pieces());
  bool goes_on = true;
  for (std::int64_t rounds = 0; goes_on && !stops_unwon(race, rounds, max_rounds, draws, tally);
       ++rounds) {
    goes_on = race.play_round<K>(board_, draw, may_roll, end_turn);
    if (leads != nullptr) leads->observe(race, draws);
  }
  shared_random = random;
  return steps;
}

std::int64_t GeneralKernel::play_race(RaceState& race, DrawDetector& draws, LeadWatch* leads,
                                      Random& random, Tally& tally, std::int64_t most_rolls) const {
  if (leads != nullptr) leads->observe(race, draws);
  std::int64_t steps = 0;
  if (race.winner(board_)) {
    tally.add_won_race(0, 0);
  } else if (board_.is_plain()) {
    steps = play_rounds<Known::plain>(race, draws, leads, random, tally, most_rolls);
  } else {
    steps = play_rounds<Known::nothing>(race, draws, leads, random, tally, most_rolls);
  }
  if (leads != nullptr) leads->finish(race.winner(board_), tally);
  return steps;
}

}  // namespace ladders

#include "ladders/solving/live/lone_table.hpp"

#include "ladders/rules/race/endless_turns.hpp"
#include "ladders/solving/live/exact_odds.hpp"
#include "ladders/solving/simulation/playthrough.hpp"
#include "ladders/solving/strategy/best_policy.hpp"

namespace ladders {

LoneTable::LoneTable(Board board, int players, Work& work)
    : board_(ready_to_play(std::move(board), false, work, players, Ties::trusted)),
      race_(board_, players) {
  refuse_endless_turns_in_race(board_, players);
}

Odds<RacePosition> LoneTable::odds(bool may_solve, Work& work) const {
  auto exact = may_solve ? exact_odds(board_, race_.seats(), work) : std::nullopt;
  return exact ? std::move(*exact) : sampled_odds(race_, RacePolicy<>{board_}, first(), work);
}

std::vector<std::vector<Square>> LoneTable::pieces(const Position& position) {
  std::vector<std::vector<Square>> squares;
  squares.reserve(position.pieces.size());
  for (const Piece piece : position.pieces) squares.push_back({piece.square()});
  return squares;
}

LiveMoment::Next LoneTable::next_of(const Position& position) const {
  const Outcome::Kind kind = board_.possible_outcomes(position.moving_piece(board_)).front().kind;
  if (kind == Outcome::Kind::roll) return LiveMoment::Next::roll;
  return kind == Outcome::Kind::pass ? LiveMoment::Next::pass : LiveMoment::Next::draw;
}

LiveMoment::Option LoneTable::option_at(const Position& position, std::size_t option) const {
  return {board_.option_name(race_.legal_actions(position)[option])};
}

std::size_t LoneTable::simple_option(const Position& position) const {
  const Action& played = fastest_action(position);
  const Plan* const plan = board_.played_lotteries().plan_of(played);
  return (plan != nullptr ? plan->first_action : played.id) -
         race_.legal_actions(position).front().id;
}

Face LoneTable::simple_pick(const Position& position, const Action& roll,
                            std::span<const Face> thrown) const {
  const Plan* const plan = board_.played_lotteries().plan_of(fastest_action(position));
  return plan != nullptr && plan->first_action == roll.id ? plan->picked(thrown)
                                                          : std::ranges::max(thrown);
}

std::optional<Playthrough::Move> LoneTable::play(Position& position, OutcomeId outcome) const {
  const Position before = position;
  const Square from = before.pieces[before.mover].square();
  Playthrough::Move move{.seat = static_cast<int>(before.mover), .from = from, .landed = from};
  record_step(board_, before, race_.apply(position, outcome), position, move);
  return move;
}

}  // namespace ladders

#include "ladders/rules/race/race_moves.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "ladders/base/numbers/scalar.hpp"
#include "ladders/rules/race/piece_steps.hpp"

namespace ladders {
namespace {

auto place_order(Piece piece) { return std::tuple(!piece.begins_turn(), piece.square(), piece); }

/// Lets the other pieces stand wherever they make the turn longest: any r with
///   r(piece) >= sum over its rolls of  chance * (1 + the larger r of its two ends in mid-turn)
/// is a bound. Iterating with a little to spare rises to one, if there is one.
double bound_rolls_in_a_turn(const PieceSteps& steps) {
  constexpr double spare = 1.01;
  constexpr int most_sweeps = 10'000;
  std::map<Piece, double> rolls;
  const auto left_after = [&](Piece end) { return end.begins_turn() ? 0 : rolls[end]; };
  for (int sweep = 0; sweep < most_sweeps; ++sweep) {
    bool is_bound = true;
    double most = 0;
    for (const auto& [piece, its_steps] : steps) {
      double needed = 0;
      for (const auto& [step, chance] : its_steps) {
        const double if_met = step.meeting ? left_after(step.meeting->mover) : 0;
        if (step.is_roll)
          needed += chance.to_double() * (1 + std::max(left_after(step.end), if_met));
      }
      if (needed > rolls[piece]) {
        is_bound = false;
        rolls[piece] = needed + (spare - 1);
      }
      most = std::max(most, rolls[piece]);
    }
    if (is_bound) return spare * most;
  }
  return infinity;
}

}  // namespace

RaceMoves::RaceMoves(const PlayedBoard& board, std::span<const Square> seats, Work& work) {
  const PieceSteps steps = steps_within_reach(board, seats, work);
  for (const auto& entry : steps) pieces_.push_back(entry.first);
  std::ranges::sort(pieces_, {}, place_order);
  between_turns_ = static_cast<Place>(std::ranges::count_if(pieces_, &Piece::begins_turn));
  for (const Square square : seats) first_places_[square] = place_of(board.piece_at(square));
  into_.resize(rolled() + 1);

  for (Place from = 0; from < places(); ++from) {
    RaceMove roll{.from = from, .chance = 1};
    bool can_roll = false;
    for (const auto& [step, chance] : steps.at(pieces_[from])) {
      RaceMove move{.from = from, .chance = chance.to_double()};
      if (step.hold == PieceStep::Hold::freed)
        roll.needs_company = move.needs_company = {beside(from)};
      can_roll = can_roll || step.is_roll;
      turn_is_one_roll_ = turn_is_one_roll_ && step.is_roll;
      if (step.meeting) {
        RaceMove met = move;
        met.needs_company.push_back(places_on(step.end.square()));
        if (step.meeting->others) met.displaces_to = place_of(*step.meeting->others);
        into_[place_of(step.meeting->mover)].push_back(std::move(met));
      }
      move.needs_empty_end = step.meeting || step.hold == PieceStep::Hold::held;
      into_[board.has_finished(step.end) ? won() : place_of(step.end)].push_back(std::move(move));
    }
    if (can_roll) into_[rolled()].push_back(std::move(roll));
  }
  turn_is_one_roll_ = turn_is_one_roll_ && between_turns_ == places();
  if (between_turns_ < places()) most_rolls_ = bound_rolls_in_a_turn(steps);
}

Place RaceMoves::place_of(Piece piece) const {
  const auto found = std::ranges::lower_bound(pieces_, place_order(piece), {}, place_order);
  return static_cast<Place>(found - pieces_.begin());
}

PlaceRange RaceMoves::places_on(Square square) const {
  const auto between_turns = std::span(pieces_).first(between_turns_);
  const auto first = std::ranges::lower_bound(between_turns, square, {}, &Piece::square);
  const auto end = std::ranges::upper_bound(between_turns, square, {}, &Piece::square);
  return {static_cast<Place>(first - between_turns.begin()),
          static_cast<Place>(end - between_turns.begin())};
}

std::size_t RaceMoves::moves_across() const {
  std::vector<std::size_t> moves_to_win(places() + 1);
  std::vector<Place> found{won()};
  for (std::size_t next = 0; next < found.size(); ++next) {
    for (const RaceMove& move : into(found[next])) {
      if (moves_to_win[move.from] > 0) continue;
      moves_to_win[move.from] = moves_to_win[found[next]] + 1;
      found.push_back(move.from);
    }
  }
  return moves_to_win[found.back()];
}

PlaceRange RaceMoves::beside(Place end) const {
  return end < places() ? places_on(pieces_[end].square()) : PlaceRange{};
}

}  // namespace ladders

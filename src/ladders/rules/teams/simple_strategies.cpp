#include "ladders/rules/teams/simple_strategies.hpp"

namespace ladders {
namespace {

/// A move that bumps has more than this.
constexpr int merit_of_finishing = 4;

int merit_without_bump(const TeamBoard& board, Seat seat, const Route& route) {
  if (route.to == board.last()) return merit_of_finishing;
  if (route.ends_on_again) return 3;
  if (route.from == board.home()) return 2;
  return board.is_refuge(seat, route.to) ? 1 : 0;
}

TeamSeat greedy_seat(const TeamBoard& board) {
  const std::span<const Route> routes = board.routes();
  std::vector<std::uint8_t> merits;
  for (Seat seat = 0; seat < board.players(); ++seat) {
    for (const Route& route : routes) merits.push_back(merit_without_bump(board, seat, route));
  }
  return seat_by_merit(
      board, [routes, merits = std::move(merits)](const MeritChooser::Prospect& move) {
        return move.bumped ? merit_of_finishing + 1 + *move.bumped
                           : merits[move.seat * routes.size() + (&move.route - routes.data())];
      });
}

}  // namespace

TeamSeat simple_seat(const TeamBoard& board, Strategy strategy) {
  if (strategy == Strategy::random) return {.is_random = true};
  if (strategy == Strategy::greedy) return greedy_seat(board);
  return seat_by_merit(board, [](const MeritChooser::Prospect&) { return 0; });
}

}  // namespace ladders

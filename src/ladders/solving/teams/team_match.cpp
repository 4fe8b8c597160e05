#include "ladders/solving/teams/team_match.hpp"

#include "ladders/base/words/words.hpp"
#include "ladders/rules/teams/simple_strategies.hpp"
#include "ladders/solving/strategy/best_policy.hpp"
#include "ladders/solving/tiles/solve_stage.hpp"

namespace ladders {

TeamMatch::TeamMatch(Board board, std::size_t players, bool fractions, Work& work,
                     TableKeeper keeper)
    : board_(std::move(board), players),
      numbering_(board_),
      first_(board_.first_position()),
      fractions_(fractions),
      work_(work),
      keeper_(std::move(keeper)) {
  check_strategy_count(game(), players);
}

bool TeamMatch::wants_to_win() const {
  return board_.players() == 2 && has_several_pieces(game()) &&
         (strategy_of(game(), 0) == Strategy::best || strategy_of(game(), 1) == Strategy::best);
}

std::shared_ptr<const FastestTeam> TeamMatch::fastest() {
  return fastest_.get(infinity, [&] {
    return std::make_shared<const FastestTeam>(board_.board(), fractions_, work_);
  });
}

TeamSeat TeamMatch::seat_for(Strategy strategy) {
  if (!has_several_pieces(game())) strategy = Strategy::first;
  if (seats_.contains(strategy)) return seats_.at(strategy);
  return seats_[strategy] = strategy != Strategy::fastest ? simple_seat(board_, strategy)
                            : board_.players() == 1
                                ? FastestTeam::lone_seat(fastest())
                                : FastestTeam::seat_in_race(fastest(), board_, work_);
}

std::vector<TeamSeat> TeamMatch::seats_with(const TeamSeat& best) {
  std::vector<TeamSeat> seats;
  for (Seat seat = 0; seat < board_.players(); ++seat) {
    const Strategy strategy = strategy_of(game(), seat);
    seats.push_back(strategy == Strategy::best ? best : seat_for(strategy));
  }
  return seats;
}

std::shared_ptr<const TeamDuel> TeamMatch::solve_duel() {
  const std::vector<TeamSeat> seats = seats_with({});
  const auto by_graph = [&] {
    // Most of those states may be out of reach, so only listing them tells.
    const auto most = fractions_ ? 10 * limits::exact_duel_positions : limits::team_graph_states;
    if (most_states() > static_cast<double>(most)) fail<TooLarge>("it has too many positions");
    return solve_team_graph({TeamRace(board_, seats), numbering_}, first_, fractions_, work_);
  };
  const auto unless = [&](std::string_view cause) {
    try {
      return by_graph();
    } catch (const TooLarge& error) {
      fail<TooLarge>("{}, and for that {}", cause, reason(error));
    }
  };
  if (fractions_) return unless(message("`fractions` are asked for"));
  try {
    return solve_team_tiles(board_, numbering_, seats, seat_of_each_strategy(game()).size() == 1,
                            keeper_, work_);
  } catch (const EndlessPlay& error) {
    return unless(reason(error));
  }
}

std::shared_ptr<const TeamDuel> TeamMatch::duel() {
  return duel_.get(infinity, [&] { return solve_duel(); });
}

const RankedTeamRace& TeamMatch::race() {
  if (race_) return *race_;
  TeamSeat best = seat_for(Strategy::greedy);
  if (board_.players() == 1 && strategy_of(game(), 0) == Strategy::best) {
    best = seat_for(Strategy::fastest);
    aim_ = PlaysFor::speed;
  } else if (wants_to_win()) {
    // A strategy that cannot be found is refused, and is no cause for `best` to change.
    seats_with(best);
    try {
      best = {duel()};
      aim_ = PlaysFor::win;
    } catch (const TooLarge& error) {
      work_.warn(fmt::format("the best strategy here is the greedy one, and not one to win: {}",
                             reason(error)));
    }
  }
  return race_.emplace(TeamRace(board_, seats_with(best)), numbering_);
}

SeatAims TeamMatch::aims() {
  race();
  return aims_of_seats(game(), board_.players(), aim_);
}

}  // namespace ladders

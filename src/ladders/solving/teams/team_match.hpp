#pragma once

#include "ladders/base/work/remembered.hpp"
#include "ladders/solving/teams/fastest_team.hpp"
#include "ladders/solving/teams/team_duel.hpp"

namespace ladders {

/// Some players with teams, where they stand, and how each chooses. A strategy is found when it is
/// first needed. For one thread at a time.
class TeamMatch {
 public:
  /// Throws `InputError` if the game's strategies or `pieces_at` do not suit so many players.
  TeamMatch(Board board, std::size_t players, bool fractions, Work& work, TableKeeper keeper = {});
  TeamMatch(const TeamMatch&) = delete;
  TeamMatch& operator=(const TeamMatch&) = delete;

  const TeamBoard& board() const { return board_; }
  const Game& game() const { return board_.game(); }
  const TeamNumbering& numbering() const { return numbering_; }
  const TeamPosition& first() const { return first_; }
  bool is_in_fractions() const { return fractions_; }
  Work& work() const { return work_; }
  /// See `RankedTeamRace::most_states`.
  double most_states() const { return RankedTeamRace::most_states(board_, numbering_); }

  /// With every seat playing by its strategy. It warns if `best` has to be `greedy` for two.
  const RankedTeamRace& race();
  /// What came of `best` in that.
  SeatAims aims();
  /// Whether it is a race of two in which some seat plays `best`, and has choices to make.
  bool wants_to_win() const;

  /// These two throw `TooLarge`, and are not tried twice. The first is for two players.
  std::shared_ptr<const TeamDuel> duel();
  std::shared_ptr<const FastestTeam> fastest();
  /// For any strategy but `best`.
  TeamSeat seat_for(Strategy strategy);

 private:
  std::vector<TeamSeat> seats_with(const TeamSeat& best);
  std::shared_ptr<const TeamDuel> solve_duel();

  TeamBoard board_;
  TeamNumbering numbering_;
  TeamPosition first_;
  bool fractions_;
  Work& work_;
  TableKeeper keeper_;
  Remembered<std::shared_ptr<const TeamDuel>> duel_;
  Remembered<std::shared_ptr<const FastestTeam>> fastest_;
  std::map<Strategy, TeamSeat> seats_;
  std::optional<RankedTeamRace> race_;
  PlaysFor aim_ = PlaysFor::greed;
};

}  // namespace ladders

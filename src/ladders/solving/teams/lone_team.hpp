#pragma once

#include "ladders/solving/analysis/game_equations.hpp"
#include "ladders/solving/teams/team_match.hpp"

namespace ladders {

/// The chain of a team that plays by itself. The match must outlive it.
class LoneTeam {
 public:
  /// Throws `TooLarge`.
  LoneTeam(TeamMatch& match, const TeamSeat& seat);
  explicit LoneTeam(TeamMatch& match) : LoneTeam(match, match.race().seat(0)) {}
  LoneTeam(const LoneTeam&) = delete;
  LoneTeam& operator=(const LoneTeam&) = delete;

  Course course();
  /// As `SolvedGame::horizon`.
  double horizon(double tail);
  /// Those of the unfinished pieces, where the team can be trapped for ever.
  std::vector<Square> trap_squares() const;
  /// Without their chances.
  template <class T>
  std::vector<EventFigures> event_uses(LengthEquations<T>& solved) const;

 private:
  Flags traps() const;

  const TeamBoard& board_;
  WithinReach<RankedTeamRace> race_;
  Chain chain_;
  Reachability reach_;
  State start_;
  SolvedChain solved_;
};

}  // namespace ladders

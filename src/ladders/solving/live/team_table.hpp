#pragma once

#include "ladders/solving/live/odds.hpp"
#include "ladders/solving/teams/team_match.hpp"

namespace ladders {

/// The same as `LoneTable`, for players with several pieces or paths of their own.
class TeamTable {
 public:
  using Position = TeamPosition;

  TeamTable(Board board, int players, Work& work);

  const Board& board() const { return match_.board().board(); }
  const TeamRace& process() const { return race_; }
  const Position& first() const { return match_.first(); }
  Odds<Position> odds(bool may_solve, Work& work);

  static std::vector<std::vector<Square>> pieces(const Position& position);
  static LiveMoment::Next next_of(const Position& position) {
    return position.rolled ? LiveMoment::Next::piece : LiveMoment::Next::roll;
  }
  LiveMoment::Option option_at(const Position& position, std::size_t option) const;
  std::size_t simple_option(const Position& position) const;
  /// A team throws once.
  static Face simple_pick(const Position& /*position*/, const Action& /*roll*/,
                          std::span<const Face> thrown) {
    return thrown.front();
  }
  /// Nothing for a roll that leaves a piece to be chosen.
  std::optional<Playthrough::Move> play(Position& position, OutcomeId outcome) const;

 private:
  TeamMoves moves_of(const Position& position) const {
    return match_.board().moves(position, position.rolled.value());
  }
  /// Throws `TooLarge`.
  Odds<Position> solved_odds(Work& work);

  TeamMatch match_;
  TeamRace race_;
  TeamSeat greedy_;
};

}  // namespace ladders

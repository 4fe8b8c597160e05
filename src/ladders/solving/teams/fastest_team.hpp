#pragma once

#include "ladders/process/policy_iteration.hpp"
#include "ladders/process/within_reach.hpp"
#include "ladders/rules/teams/team_race.hpp"
#include "ladders/strategy.hpp"

namespace ladders {

/// The best play of one team by itself, from every way in which its pieces can stand.
class FastestTeam {
 public:
  /// Throws `TooLarge`.
  FastestTeam(const Board& board, bool fractions, Work& work);
  FastestTeam(const FastestTeam&) = delete;
  FastestTeam& operator=(const FastestTeam&) = delete;

  const Proof& proof() const { return best_.proof; }
  /// For a player who is alone, or who is in a race and takes the best of the moves that are open.
  /// The board must outlive the seat.
  static TeamSeat lone_seat(std::shared_ptr<const FastestTeam> team);
  static TeamSeat seat_in_race(std::shared_ptr<const FastestTeam> team, const TeamBoard& board,
                               Work& work);
  /// Gives the mean turns that are yet to begin in a position before a roll. This must outlive it.
  std::function<double(const TeamPosition&)> turns_left(Work& work) const;
  /// For each of these rolls at the beginning of a turn, what each way to play it is worth.
  std::vector<BestStrategy::Decision> decisions(const TeamPosition& position,
                                                std::span<const Face> faces, bool fractions,
                                                Work& work) const;

 private:
  class Chooser;

  /// Those of its positions before a roll.
  std::vector<std::uint64_t> every_start() const;
  std::vector<TurnPhase> phases() const;
  State state_of(const Team& team, TurnPhase phase) const;
  /// Calls `use(appraisal)` for the best play.
  template <class Use>
  auto appraise(bool fractions, Work& work, const Use& use) const;

  TeamBoard board_;
  TeamNumbering numbering_;
  RankedTeamRace race_;
  WithinReach<RankedTeamRace> reached_;
  ChoiceGraph graph_;
  BestPlay best_;
};

}  // namespace ladders

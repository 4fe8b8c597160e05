#pragma once

#include "ladders/rules/race/race_process.hpp"
#include "ladders/solving/live/odds.hpp"

namespace ladders {

/// What a `SteppedGame` needs of a race in which each player has one piece.
class LoneTable {
 public:
  using Position = RacePosition;

  LoneTable(Board board, int players, Work& work);
  LoneTable(const LoneTable&) = delete;
  LoneTable& operator=(const LoneTable&) = delete;

  const Board& board() const { return board_; }
  const RaceProcess<>& process() const { return race_; }
  Position first() const { return {board_, std::vector(race_.seats(), board_.home())}; }
  /// This and the work must outlive them.
  Odds<Position> odds(bool may_solve, Work& work) const;

  static std::vector<std::vector<Square>> pieces(const Position& position);
  /// `roll`, `draw` or `pass`, whether or not there is a choice first.
  LiveMoment::Next next_of(const Position& position) const;
  LiveMoment::Option option_at(const Position& position, std::size_t option) const;
  std::size_t simple_option(const Position& position) const;
  Face simple_pick(const Position& position, const Action& roll,
                   std::span<const Face> thrown) const;
  std::optional<Playthrough::Move> play(Position& position, OutcomeId outcome) const;

 private:
  const Action& fastest_action(const Position& position) const {
    return RacePolicy<>{board_}.action(position);
  }

  PlayedBoard board_;
  RaceProcess<> race_;
};

}  // namespace ladders

#pragma once

#include "ladders/base/work/work.hpp"
#include "ladders/rules/teams/team_race.hpp"

namespace ladders {

class TileTable;

/// A race of two teams, solved. As a chooser, it is a seat that plays to win.
class TeamDuel : public TeamChooser {
 public:
  /// By seat, the chances of winning from a position before a roll, or from one that is won.
  virtual std::array<Number, 2> wins(const TeamPosition& position) const = 0;
  /// A bit for each of several moves that may be the best.
  virtual std::uint32_t best_moves(const TeamPosition& position, Face face,
                                   const TeamMoves& moves) const = 0;

  /// Given `wins`. A draw that is within their error is none.
  Number chance_of_a_winner(const std::array<Number, 2>& wins) const {
    if (wins[0].exact() != nullptr) return *wins[0].exact() + *wins[1].exact();
    const double sum = wins[0].value() + wins[1].value();
    return may_be_drawn && sum < 1 - 2 * error ? sum : 1;
  }
  Number chance_of_a_draw(const std::array<Number, 2>& wins) const {
    const Number won = chance_of_a_winner(wins);
    return won.exact() != nullptr ? Number(1 - *won.exact()) : 1 - won.value();
  }

  /// Bounds the absolute error of each chance.
  double error = 0;
  bool may_be_drawn = false;
};

/// Where a table outlasts its call.
struct TableKeeper {
  /// Fills in the figures and their error, and says whether it could.
  std::function<bool(TileTable&)> load;
  std::function<void(const TileTable&)> save;
};

// In both, a seat that is left to choose plays to win, and the board and the numbering must outlive
// the result. They throw `TooLarge`.

/// The general way, by `solve_duel`, for the positions that can follow from the first.
std::shared_ptr<const TeamDuel> solve_team_graph(const RankedTeamRace& race,
                                                 const TeamPosition& first, bool fractions,
                                                 Work& work);

/// The shortcut, for far larger races in which play goes on for ever only if both teams are doomed.
/// The keeper may be empty. Throws `TooLittleMemory` too.
std::shared_ptr<const TeamDuel> solve_team_tiles(const TeamBoard& board,
                                                 const TeamNumbering& numbering,
                                                 std::span<const TeamSeat> seats,
                                                 bool seats_play_alike, const TableKeeper& keeper,
                                                 Work& work);

/// A race that another machine could solve. No other strategy takes the place of the best for that.
class TooLittleMemory : public InputError {
 public:
  using InputError::InputError;
};

}  // namespace ladders

#pragma once

#include "ladders/rules/teams/team_board.hpp"

namespace ladders {

/// Ranks every way in which one player's pieces can stand. A move forwards leads to a higher rank,
/// and the last is that of a team that has finished.
class TeamNumbering {
 public:
  /// Its squares are those that a piece can reach from home, or from where it is placed.
  explicit TeamNumbering(const TeamBoard& board);

  /// The rest is of use only if this is below 2^53.
  double count() const { return ways_.back(); }
  std::uint64_t size() const { return static_cast<std::uint64_t>(count()); }
  /// In rising order.
  const std::vector<Square>& squares() const { return squares_; }

  std::uint64_t rank(const Team& team) const {
    double rank = 0;
    for (int piece = 0; piece < pieces_; ++piece)
      rank += ways(place_of_[team[piece] - waiting_square], pieces_ - piece);
    return static_cast<std::uint64_t>(rank);
  }
  Team unrank(std::uint64_t rank) const;

 private:
  /// To put so many pieces on the first so many squares.
  double ways(std::size_t places, int pieces) const {
    return ways_[places * (pieces_ + 1) + pieces];
  }

  int pieces_;
  std::vector<Square> squares_;
  /// By square, from the waiting one, its place in `squares_`.
  std::vector<std::size_t> place_of_;
  std::vector<double> ways_;
};

}  // namespace ladders

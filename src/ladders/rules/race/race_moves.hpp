#pragma once

#include <map>
#include <optional>
#include <span>
#include <vector>

#include "ladders/rules/race/race_process.hpp"

namespace ladders {

/// The number of a piece among those that a race can have.
using Place = std::uint32_t;

/// The places on one square that a piece can have between its turns.
struct PlaceRange {
  Place first = 0;
  Place end = 0;

  bool contains(Place place) const { return place >= first && place < end; }
};

/// One step of the piece that moves, and what it asks of the others.
struct RaceMove {
  Place from = 0;
  double chance = 0;
  /// It is only made if no other piece is on the square where it ends.
  bool needs_empty_end = false;
  /// It is only made if each of these squares holds another piece.
  std::vector<PlaceRange> needs_company;
  /// Where it puts the pieces on the square where it ends, if it moves them.
  std::optional<Place> displaces_to;
};

/// The rules of a race, written out for one piece at a time, so that their size does not grow with
/// the players. A step is a roll with its draws, or a turn that passes.
///
/// The places between turns come first, in square order, and then those in mid-turn.
class RaceMoves {
 public:
  /// For the pieces that can follow from those placed on `seats`, none of which is the last square.
  RaceMoves(const PlayedBoard& board, std::span<const Square> seats, Work& work);

  Place places_between_turns() const { return between_turns_; }
  Place places() const { return static_cast<Place>(pieces_.size()); }
  /// Two more ends of moves, which are not places: of those that win, and of every roll.
  Place won() const { return places(); }
  Place rolled() const { return places() + 1; }

  /// The piece must be one that the race can have.
  Place place_of(Piece piece) const;
  /// Of the piece that was placed on one of `seats`.
  Place first_place(Square placed) const { return first_places_.at(placed); }
  /// The places of other pieces that would be on the same square as one at `end`.
  PlaceRange beside(Place end) const;
  std::span<const RaceMove> into(Place end) const { return into_[end]; }

  /// The fewest moves that win, from the place that needs the most.
  std::size_t moves_across() const;

  bool turn_is_one_roll() const { return turn_is_one_roll_; }
  /// Bounds the expected rolls of a turn, wherever the pieces are. Infinite if no bound is found.
  double most_rolls_in_a_turn() const { return most_rolls_; }

 private:
  PlaceRange places_on(Square square) const;

  std::vector<Piece> pieces_;
  std::map<Square, Place> first_places_;
  Place between_turns_ = 0;
  std::vector<std::vector<RaceMove>> into_;
  bool turn_is_one_roll_ = true;
  double most_rolls_ = 1;
};

}  // namespace ladders

#pragma once

#include <compare>
#include <cstdint>

#include "ladders/game.hpp"

namespace ladders {

/// All that the rules need to know of a piece. Only the rules can see what that is.
class Piece {
 public:
  /// A piece that was placed on a square, or on `waiting_square`, and is about to begin a turn.
  static Piece on(Square square) { return {square, Stage::ready}; }

  /// One that is to miss so many turns there.
  static Piece missing(Square square, int turns) { return {square, Stage::misses, turns}; }

  /// One in jail there, which has failed so many tries to leave.
  static Piece jailed(Square square, int tries = 0) { return {square, Stage::jailed, tries}; }

  Square square() const { return static_cast<Square>(low_half(place_)); }
  /// Whether its next step is the first of a turn.
  bool begins_turn() const { return stage() < Stage::rolls_again; }
  /// Whether it has landed where an action is yet to be chosen or drawn. Its roll is not over.
  bool is_drawing() const { return stage() >= Stage::draws; }
  /// Where its turn began. In mid-turn, that is known only if the turn may be taken back.
  Square turn_began() const { return begins_turn() ? square() : origin(); }
  /// The turns that it has yet to miss.
  int turns_owed() const { return stage() == Stage::misses ? count() : 0; }
  bool is_jailed() const { return stage() == Stage::jailed; }
  /// Of one that begins a turn.
  GameState place() const { return {square(), turns_owed(), is_jailed() ? count() + 1 : 0}; }

  /// Any fixed order.
  auto operator<=>(const Piece&) const = default;  // NOLINT(modernize-use-nullptr): a false alarm

 private:
  friend class Band;
  friend class Board;

  /// What it does next. The first four begin a turn.
  enum class Stage : std::uint8_t {
    ready,
    /// It is on `hold`, and may roll because another piece is there.
    freed,
    misses,
    jailed,
    rolls_again,
    draws,
    /// It draws, and the value that it rolled has earned another roll.
    draws_with_bonus,
  };

  Piece(Square square, Stage stage, int count = 0, Square origin = 0, int last_move = 0)
      : place_(joined(square, static_cast<int>(stage) << 8 | count)),
        past_(joined(origin, last_move)) {}

  Stage stage() const { return static_cast<Stage>(high_half(place_) >> 8); }
  /// The turns that it owes, its failed tries in jail or, in mid-turn, its streak of `roll_again`
  /// values.
  int count() const { return high_half(place_) & 0xff; }
  /// Where this turn began, if it is in mid-turn and that may be taken back; otherwise 0.
  Square origin() const { return low_half(past_); }
  /// While it draws in a game with `repeat`, how far that would move it; otherwise 0.
  int last_move() const { return high_half(past_); }

  // The fields are packed in two words, which stay in registers while a game is played.
  static std::uint64_t joined(int low, int high) {
    return std::uint64_t{static_cast<std::uint32_t>(high)} << 32 | static_cast<std::uint32_t>(low);
  }
  static int low_half(std::uint64_t word) { return static_cast<int>(word); }
  static int high_half(std::uint64_t word) { return static_cast<int>(word >> 32); }

  std::uint64_t place_;
  std::uint64_t past_;
};

}  // namespace ladders

#pragma once

#include "ladders/process/process.hpp"
#include "ladders/rules/board/board.hpp"

namespace ladders {

/// The game of one piece by itself, as a `Process`.
template <Known K = Known::nothing>
struct LonePiece {
  using Position = Piece;

  const Board& board;

  const Lotteries& lotteries() const { return board.lotteries(); }
  static std::size_t seats() { return 1; }
  std::optional<Seat> winner(Piece piece) const {
    return board.has_finished(piece) ? std::optional<Seat>(0) : std::nullopt;
  }
  static bool begins_turn(Piece piece) { return piece.begins_turn(); }
  std::span<const Action> legal_actions(Piece piece) const { return board.legal_actions(piece); }
  [[gnu::always_inline]] Step apply(Piece& piece, OutcomeId outcome) const {
    const Step step = board.apply<K>(piece, board.outcomes()[outcome]);
    piece = step.after;
    return step;
  }
};

}  // namespace ladders

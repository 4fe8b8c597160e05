#pragma once

#include <map>

#include "ladders/rules/board/board.hpp"

namespace ladders {

/// Where a roll ends, once every action that it calls for has been drawn. Keeps what it finds. The
/// board must outlive it.
class RollEnds {
 public:
  /// By the piece at the end, its chance.
  using Ends = std::map<Piece, Rational>;

  /// Choices are made by the strategy of a seat.
  explicit RollEnds(const Board& board, std::size_t seat = 0) : board_(board), seat_(seat) {}

  std::size_t seat() const { return seat_; }

  /// A piece that is not drawing is its own end.
  const Ends& of(Piece piece) {
    if (const auto known = ends_.find(piece); known != ends_.end()) return known->second;
    Ends ends;
    if (!piece.is_drawing()) {
      ends[piece] = 1;
    } else {
      for (const Outcome& draw : board_.chance_outcomes(piece, seat_)) {
        for (const auto& [end, chance] : of(board_.apply(piece, draw).after))
          ends[end] += board_.probability(draw) * chance;
      }
    }
    return ends_.emplace(piece, std::move(ends)).first->second;
  }

 private:
  const Board& board_;
  std::size_t seat_;
  std::map<Piece, Ends> ends_;
};

}  // namespace ladders

#pragma once

#include "ladders/rules/board/board.hpp"

namespace ladders {

/// Where a strategy stops a turn under `bust_on`. Only what can come up under it is looked at.
struct StoppingPoints {
  Square began;
  /// The pieces that have just rolled and then stop, by rising square.
  std::vector<Piece> stops;
  /// The least gain of those, if every piece that has gained as much stops.
  std::optional<int> total;

  /// `would_stop` is the strategy.
  StoppingPoints(const Board& board, Square turn_began,
                 const std::function<bool(Piece)>& would_stop);

  /// As in `BestStrategy::Run::choice`.
  std::string text() const;
};

}  // namespace ladders

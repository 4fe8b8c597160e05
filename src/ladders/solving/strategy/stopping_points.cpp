#include "ladders/solving/strategy/stopping_points.hpp"

#include <set>

#include "ladders/base/words/names.hpp"

namespace ladders {

StoppingPoints::StoppingPoints(const Board& board, Square turn_began,
                               const std::function<bool(Piece)>& would_stop)
    : began(turn_began) {
  std::set<Piece> found;
  Square furthest_rolled_on = -1;
  for (std::vector rolling{Piece::on(began)}; !rolling.empty();) {
    const Piece piece = rolling.back();
    rolling.pop_back();
    for (const Outcome& roll : board.possible_outcomes(piece)) {
      const Piece after = board.apply(piece, roll).after;
      if (!after.is_drawing() || !found.insert(after).second) continue;
      if (would_stop(after)) {
        stops.push_back(after);
      } else {
        furthest_rolled_on = std::max(furthest_rolled_on, after.square());
        rolling.push_back(board.apply(after, board.possible_outcomes(after).back()).after);
      }
    }
  }
  std::ranges::sort(stops, {}, &Piece::square);
  if (!stops.empty() && stops.front().square() > std::max(furthest_rolled_on, began))
    total = stops.front().square() - began;
}

std::string StoppingPoints::text() const {
  if (stops.empty()) return "never";
  if (total) return fmt::format("{}+", *total);
  std::vector<Square> squares;
  std::ranges::transform(stops, std::back_inserter(squares), &Piece::square);
  return fmt::format("on {}", fmt::join(ranges_of_squares(squares), ", "));
}

}  // namespace ladders

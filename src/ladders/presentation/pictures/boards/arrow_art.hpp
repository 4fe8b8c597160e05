#pragma once

#include "ladders/presentation/pictures/boards/obstacles.hpp"

namespace ladders {

/// An arc from one square to another.
struct ArrowRoute {
  Segment ends;
  /// How far its middle lies below the straight line, or to the right of an upright one.
  double bow = 0;

  Point at(double share) const;
};

/// The arc that hides least, of those from the first of `tails`, or another, to one of `heads`.
/// `size` is that of a square, and the arc keeps within `board`.
ArrowRoute route_arrow(std::span<const Point> tails, std::span<const Point> heads,
                       const Obstacles& obstacles, const Box& board, double size);

void add_arrow(Picture& picture, const ArrowRoute& route, double size, Color color, bool is_dashed);

}  // namespace ladders

#pragma once

#include <functional>
#include <vector>

#include "ladders/base/geometry.hpp"

namespace ladders {

/// The line of a snake's spine between its `ends`: a wave that first swings to the `side` of 1 or
/// -1, and bends to where `cost(point, share of the way)` is low. Without `cost` it is just the
/// wave.
std::vector<Point> snake_path(const Segment& ends, double square_size, int side,
                              const std::function<double(Point, double)>& cost);

}  // namespace ladders

#pragma once

// What snakes and ladders look like. `size` is that of a square, times the palette's `jump_scale`,
// and the measures are shares of it.

#include "ladders/presentation/pictures/palette.hpp"

namespace ladders {

/// From a ladder's middle line to its outer edge.
inline constexpr double ladder_radius = 0.16;
inline constexpr double head_radius = 0.16;
/// From the middle of the head.
inline constexpr double tongue_reach = 0.27;
/// From a snake's spine to its edge, at this share of the way from its head.
constexpr double snake_radius(double share) {
  return 0.088 * std::min(1.0, 0.1 + 2.6 * (1 - share));
}

void add_ladder(Picture& picture, const Segment& line, double size, const Palette& palette,
                const std::string& id);
/// Snakes take the palette's colours by their `index`.
void add_snake(Picture& picture, const std::vector<Point>& spine, double size,
               const Palette& palette, std::size_t index, const std::string& id);

}  // namespace ladders

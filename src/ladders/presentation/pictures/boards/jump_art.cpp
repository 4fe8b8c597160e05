#include "ladders/presentation/pictures/boards/jump_art.hpp"

#include <numbers>

namespace ladders {
namespace {

/// `neck` begins in the middle of the head, and runs down the body.
void add_snake_head(Picture& picture, const Segment& neck, double size, const Paint& skin) {
  const auto at = [&](double along, double aside) {
    return neck.beside(along * size, aside * size);
  };
  for (const double side : {-1, 1})
    picture.add(Path{{at(-0.12, 0), at(0.05 - tongue_reach, 0), at(-tongue_reach, 0.035 * side)},
                     stroked({0xb3202c}, 0.022 * size)});
  constexpr int corners = 24;
  Path outline{{}, skin};
  for (int corner = 0; corner < corners; ++corner) {
    const double angle = 2 * std::numbers::pi * corner / corners;
    outline.points.push_back(
        at(head_radius * std::cos(angle), 0.125 * std::sin(angle) * (1 + 0.2 * std::cos(angle))));
  }
  picture.add(std::move(outline));
  for (const double side : {-1, 1}) {
    picture.add(
        Circle{at(-0.01, 0.06 * side), 0.045 * size, {colors::white, colors::black, 0.008 * size}});
    picture.add(Circle{at(-0.02, 0.06 * side), 0.022 * size, filled(colors::black)});
  }
}

}  // namespace

void add_ladder(Picture& picture, const Segment& line, double size, const Palette& palette,
                const std::string& id) {
  constexpr double rail_width = 0.07;
  const double to_rail = (ladder_radius - rail_width / 2) * size;
  const double length = line.length();
  const int rungs = std::max(3, static_cast<int>(length / (0.26 * size)));
  const auto add_in = [&](const Paint& paint, const std::string& name) {
    for (int rung = 0; rung < rungs; ++rung) {
      const double along = (rung + 0.5) * length / rungs;
      picture.add_line(line.beside(along, -to_rail), line.beside(along, to_rail), paint);
    }
    picture.add_line(line.beside(0, -to_rail), line.beside(length, -to_rail), paint);
    picture.add(Path{{line.beside(0, to_rail), line.beside(length, to_rail)}, paint, name});
  };
  add_in(stroked(palette.dark_wood, rail_width * size), id);
  add_in(stroked(palette.wood, palette.wood_share * rail_width * size), "");
  // One that does not climb the page needs to show which way it leads.
  if (line.from.y - line.to.y > 0.1 * length) return;
  const double base = length - 0.22 * size;
  picture.add(Path{{line.beside(length + 0.08 * size, 0), line.beside(base, 0.22 * size),
                    line.beside(base, -0.22 * size)},
                   {palette.wood, palette.dark_wood, 0.025 * size}});
}

void add_snake(Picture& picture, const std::vector<Point>& spine, double size,
               const Palette& palette, std::size_t index, const std::string& id) {
  const Paint skin{palette.snakes.at(index % palette.snakes.size()), palette.snake_edge,
                   0.018 * size};
  const std::size_t last = spine.size() - 1;
  Path body{std::vector<Point>(2 * spine.size()), skin, id};
  std::vector<Circle> spots;
  double since_spot = 0;
  for (std::size_t i = 0; i <= last; ++i) {
    const Point heading = spine[std::min(i + 1, last)] - spine[std::max<std::size_t>(i, 1) - 1];
    const Segment along{spine[i], spine[i] + heading};
    const double radius = size * snake_radius(static_cast<double>(i) / static_cast<double>(last));
    body.points[i] = along.beside(0, radius);
    body.points[2 * last + 1 - i] = along.beside(0, -radius);
    const double spot_gap = 0.2 * size;
    if (since_spot >= spot_gap && i < last) {
      since_spot -= spot_gap;
      spots.push_back({along.beside(-since_spot, 0), 0.4 * radius, filled({0xffffff, 0.7})});
    }
    since_spot += distance(spine[i], spine[std::min(i + 1, last)]);
  }
  picture.add(std::move(body));
  for (const Circle& spot : spots) picture.add(spot);
  add_snake_head(picture, {spine.front(), spine[std::min<std::size_t>(3, last)]}, size, skin);
}

}  // namespace ladders

#include "ladders/presentation/pictures/boards/arrow_art.hpp"

namespace ladders {

Point ArrowRoute::at(double share) const {
  const Point along = ends.to - ends.from;
  Point aside = Point{along.y, -along.x} * (1 / ends.length());
  if (aside.y < 0 || (aside.y == 0 && aside.x < 0)) aside = aside * -1;
  return ends.at(share) + aside * (4 * bow * share * (1 - share));
}

ArrowRoute route_arrow(std::span<const Point> tails, std::span<const Point> heads,
                       const Obstacles& obstacles, const Box& board, double size) {
  // What an arrow minds, of a number, a mark and another arrow.
  constexpr Obstacles::Weights weights{6, 10, 1.5};
  // In squares.
  constexpr std::array bows{0.2, -0.2, 0.05, 0.35, -0.35, 0.55, -0.55};
  constexpr double step = 0.1;
  ArrowRoute best{{tails.front(), heads.front()}};
  double least = infinity;
  const auto consider = [&](const ArrowRoute& route) {
    const int steps = std::min(static_cast<int>(route.ends.length() / (step * size)) + 1, 100);
    double cost =
        (2 * distance(route.ends.from, tails.front()) + distance(route.ends.to, heads.front()) +
         std::abs(route.bow - bows.front() * size) / 2) /
        size;
    for (int point = 0; point <= steps && cost < least; ++point) {
      const Point place = route.at(static_cast<double>(point) / steps);
      // The head is wider than the shaft.
      const double radius = (steps - point <= 2 ? 0.08 : 0.02) * size;
      cost += obstacles.cost(place, radius, weights) +
              20 * std::max(board.distance_to(place) + radius, 0.0) / size;
    }
    if (cost >= least) return;
    least = cost;
    best = route;
  };
  for (const Point tail : tails) {
    for (const Point head : heads) {
      for (const double bow : bows) {
        if (std::abs(bow) * size < 0.25 * distance(tail, head))
          consider({{tail, head}, bow * size});
      }
    }
  }
  return best;
}

void add_arrow(Picture& picture, const ArrowRoute& route, double size, Color color,
               bool is_dashed) {
  constexpr int steps = 32;
  const Point end = route.ends.to;
  const double neck = 1 - 0.2 * size / route.ends.length();
  std::vector<Point> shaft;
  for (int step = 0; step <= steps; ++step) shaft.push_back(route.at(neck * step / steps));
  const Point tip = end - shaft.back();
  const Point wing = Point{-tip.y, tip.x} * 0.45;
  const std::vector<Point> barbs{end, shaft.back() + wing, shaft.back() - wing};
  const double width = 0.04 * size;
  picture.add(Path{shaft, stroked({colors::white.rgb, 0.8}, 2 * width)});
  picture.add(Path{shaft, stroked(color, width, is_dashed ? 2.2 * width : 0)});
  picture.add(Path{barbs, {color, colors::white, 0.3 * width}});
  picture.add(Circle{route.ends.from, 1.3 * width, filled(color)});
}

}  // namespace ladders

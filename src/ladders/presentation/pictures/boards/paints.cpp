#include "ladders/presentation/pictures/boards/paints.hpp"

#include <cmath>
#include <map>
#include <numbers>

namespace ladders {
namespace {

/// The outline that is `reach(angle)` from the origin, clockwise from the top.
template <class Reach>
std::vector<Point> outline_of(int corners, const Reach& reach) {
  std::vector<Point> points;
  points.reserve(corners);
  for (int corner = 0; corner < corners; ++corner) {
    const double angle = 2 * std::numbers::pi * corner / corners;
    points.push_back(Point{std::sin(angle), -std::cos(angle)} * reach(angle));
  }
  return points;
}

std::vector<Point> regular_outline(int corners) {
  return outline_of(corners, [](double /*angle*/) { return 1.0; });
}

/// From its right half, top down.
std::vector<Point> mirrored(std::vector<Point> half) {
  for (std::size_t i = half.size(); i-- > 0;) half.push_back({-half[i].x, half[i].y});
  return half;
}

std::map<std::string_view, GroupPaint> all_paints() {
  const GroupPaint grey{{0xd0d3d8}, "hexagons", regular_outline(6)};
  return {
      {"red",
       {{0xff7f76},
        "hearts",
        mirrored({{0, -0.45},
                  {0.15, -0.75},
                  {0.45, -0.9},
                  {0.8, -0.8},
                  {1, -0.45},
                  {0.9, 0},
                  {0.5, 0.5},
                  {0, 1}})}},
      {"orange", {{0xffb057}, "triangles", mirrored({{0, -0.95}, {1.05, 0.85}})}},
      {"yellow", {{0xffe95c}, "circles", regular_outline(24)}},
      {"green", {{0x7fd67f}, "boxes", mirrored({{0.82, -0.82}, {0.82, 0.82}})}},
      {"blue",
       {{0x74b3ff},
        "drops",
        mirrored({{0, -1.15}, {0.35, -0.5}, {0.68, 0.1}, {0.7, 0.45}, {0.55, 0.8}, {0.22, 1}})}},
      {"purple", {{0xc793f5}, "diamonds", mirrored({{0, -1.15}, {0.75, 0}, {0, 1.15}})}},
      {"pink",
       {{0xffc2dc},
        "flowers",
        outline_of(60, [](double angle) { return 0.5 + 0.6 * std::abs(std::cos(2.5 * angle)); })}},
      {"brown",
       {{0xcba27c},
        "crosses",
        mirrored({{0.35, -1}, {0.35, -0.35}, {1, -0.35}, {1, 0.35}, {0.35, 0.35}, {0.35, 1}})}},
      {"white", {colors::white, "houses", mirrored({{0, -1}, {1.05, 0}, {0.65, 0}, {0.65, 0.9}})}},
      {"grey", grey},
      {"gray", grey},
      {"black", {{0xa0a4ab}, "hourglasses", mirrored({{0.8, -1}, {0.15, 0}, {0.8, 1}})}},
      {"light blue",
       {{0xc4e8ff}, "bowls", mirrored({{1.1, -0.5}, {1, 0}, {0.75, 0.35}, {0.3, 0.6}})}},
      {"dark blue",
       {{0x8fa0f0}, "crowns", mirrored({{0, -0.9}, {0.42, 0}, {1, -0.7}, {0.8, 0.8}})}}};
}

}  // namespace

void GroupPaint::add_sign(Picture& picture, Point centre, double radius) const {
  Path path{sign, {colors::white, colors::black, 0.18 * radius}};
  for (Point& point : path.points) point = centre + point * radius;
  picture.add(std::move(path));
}

const GroupPaint* paint_named(std::string_view group) {
  static const auto paints = all_paints();
  const auto found = paints.find(group);
  return found == paints.end() ? nullptr : &found->second;
}

}  // namespace ladders

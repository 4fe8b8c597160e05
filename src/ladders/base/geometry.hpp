#pragma once

// Points, boxes and segments in the plane, with y running downwards.

#include <algorithm>
#include <array>
#include <cmath>

namespace ladders {

struct Point {
  double x = 0;
  double y = 0;

  friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }
};

inline double dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }
inline double cross(Point a, Point b) { return a.x * b.y - a.y * b.x; }
inline double distance(Point a, Point b) { return std::sqrt(dot(a - b, a - b)); }

struct Segment;

struct Box {
  double x = 0;
  double y = 0;
  double width = 0;
  double height = 0;

  double right() const { return x + width; }
  double bottom() const { return y + height; }
  double shorter_side() const { return std::min(width, height); }
  /// Clockwise, so that the box is on the right of each.
  std::array<Segment, 4> edges() const;
  /// The point at these shares of the width and the height, from the top left.
  Point at(double across, double down) const { return {x + across * width, y + down * height}; }
  /// Larger by `margin` on every side.
  Box grown(double margin) const {
    return {x - margin, y - margin, width + 2 * margin, height + 2 * margin};
  }
  bool overlaps(const Box& other) const {
    return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
  }
  /// Below 0 for a point within it.
  double distance_to(Point point) const {
    const double across = std::max(x - point.x, point.x - right());
    const double down = std::max(y - point.y, point.y - bottom());
    return across > 0 && down > 0 ? distance({}, {across, down}) : std::max(across, down);
  }
};

struct Segment {
  Point from;
  Point to;

  double length() const { return distance(from, to); }
  Point at(double share) const { return from + (to - from) * share; }
  /// The point so far along it from its beginning, and so far to its right.
  Point beside(double along, double aside) const {
    const Point unit = (to - from) * (1 / length());
    return from + unit * along + Point{-unit.y, unit.x} * aside;
  }
  Box bounds() const {
    return {std::min(from.x, to.x), std::min(from.y, to.y), std::abs(to.x - from.x),
            std::abs(to.y - from.y)};
  }
  double distance_to(Point point) const {
    const double squared = dot(to - from, to - from);
    const double share = squared > 0 ? dot(point - from, to - from) / squared : 0;
    return distance(point, at(std::clamp(share, 0.0, 1.0)));
  }
  /// Whether each has an end on either side of the other.
  bool crosses(const Segment& other) const { return parts(other) && other.parts(*this); }

 private:
  bool parts(const Segment& other) const {
    return cross(to - from, other.from - from) * cross(to - from, other.to - from) < 0;
  }
};

inline std::array<Segment, 4> Box::edges() const {
  return {{{at(0, 0), at(1, 0)}, {at(1, 0), at(1, 1)}, {at(1, 1), at(0, 1)}, {at(0, 1), at(0, 0)}}};
}

}  // namespace ladders

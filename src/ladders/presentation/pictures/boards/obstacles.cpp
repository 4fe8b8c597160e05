#include "ladders/presentation/pictures/boards/obstacles.hpp"

#include <numeric>

namespace ladders {
namespace {

// In squares.
constexpr double largest_radius = 0.25;
/// A shape that comes this near to an obstacle begins to pay.
constexpr double breathing_room = 0.035;

}  // namespace

Capsule capsule_around(const Label& label) {
  const Box box = extent_of(label);
  const double inset = std::min(0.25 * label.size, box.width / 2);
  return {{{box.x + inset, label.place.y}, {box.right() - inset, label.place.y}},
          0.46 * label.size};
}

Obstacles::Obstacles(const Box& area, double square_size)
    : area_(area),
      square_size_(square_size),
      cell_size_(square_size / 4),
      columns_(static_cast<int>(area.width / cell_size_) + 1),
      rows_(static_cast<int>(area.height / cell_size_) + 1),
      near_cell_(static_cast<std::size_t>(columns_) * rows_) {}

int Obstacles::column_of(double x) const {
  return std::clamp(static_cast<int>((x - area_.x) / cell_size_), 0, columns_ - 1);
}

int Obstacles::row_of(double y) const {
  return std::clamp(static_cast<int>((y - area_.y) / cell_size_), 0, rows_ - 1);
}

std::size_t Obstacles::add(Kind kind, const Capsule& capsule, int owner) {
  const double reach = capsule.radius + (largest_radius + breathing_room) * square_size_;
  const Box around = capsule.line.bounds().grown(reach);
  std::vector<std::size_t> cells;
  for (int row = row_of(around.y); row <= row_of(around.bottom()); ++row) {
    for (int column = column_of(around.x); column <= column_of(around.right()); ++column) {
      const Point middle = Point{area_.x, area_.y} + Point{column + 0.5, row + 0.5} * cell_size_;
      if (capsule.line.distance_to(middle) < reach + 0.71 * cell_size_)
        cells.push_back(row * columns_ + column);
    }
  }
  for (const std::size_t cell : cells) near_cell_[cell].push_back(obstacles_.size());
  obstacles_.push_back(
      {kind, capsule, owner, capsule.line.bounds().grown(capsule.radius), std::move(cells)});
  return obstacles_.size() - 1;
}

void Obstacles::remove(std::size_t handle) {
  for (const std::size_t cell : obstacles_[handle].cells) std::erase(near_cell_[cell], handle);
}

void Obstacles::add_shapes(Kind kind, std::span<const Drawable> shapes) {
  for (const Drawable& shape : shapes) {
    if (const auto* label = std::get_if<Label>(&shape)) add(kind, capsule_around(*label));
    if (const auto* circle = std::get_if<Circle>(&shape))
      add(kind, {{circle->centre, circle->centre}, circle->radius});
    if (const auto* path = std::get_if<Path>(&shape)) {
      for (std::size_t i = 1; i < path->points.size(); ++i)
        add(kind, {{path->points[i - 1], path->points[i]}, path->paint.width / 2});
    }
  }
}

double Obstacles::cost(Point centre, double radius, const Weights& weights, int owner) const {
  Weights depths{};
  const Box reach = Box{centre.x, centre.y, 0, 0}.grown(radius + breathing_room * square_size_);
  for (const std::size_t handle : near_cell_[row_of(centre.y) * columns_ + column_of(centre.x)]) {
    const Obstacle& obstacle = obstacles_[handle];
    if (!obstacle.bounds.overlaps(reach) || (owner != nobody && obstacle.owner == owner)) continue;
    const double gap = obstacle.capsule.line.distance_to(centre) - obstacle.capsule.radius - radius;
    double& depth = depths.at(static_cast<std::size_t>(obstacle.kind));
    depth = std::max(depth, breathing_room - gap / square_size_);
  }
  return std::inner_product(depths.begin(), depths.end(), weights.begin(), 0.0);
}

double Obstacles::cost(const Capsule& capsule, const Weights& weights, int owner,
                       double enough) const {
  const int steps = static_cast<int>(capsule.line.length() / (0.15 * square_size_)) + 1;
  double total = 0;
  for (int step = 0; step <= steps && total < enough; ++step)
    total +=
        cost(capsule.line.at(static_cast<double>(step) / steps), capsule.radius, weights, owner);
  return total;
}

}  // namespace ladders

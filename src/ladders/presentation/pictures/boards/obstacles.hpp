#pragma once

#include <array>
#include <span>

#include "ladders/base/numbers/scalar.hpp"
#include "ladders/presentation/pictures/picture.hpp"

namespace ladders {

/// All that is within `radius` of a line.
struct Capsule {
  Segment line;
  double radius = 0;
};

Capsule capsule_around(const Label& label);

/// What is on a board already, and what it would cost to draw over it.
class Obstacles {
 public:
  enum class Kind { number, mark, arrow, end, body };
  /// By kind, the cost of reaching a whole square into one.
  using Weights = std::array<double, 5>;
  static constexpr int nobody = -1;

  /// Nothing is asked about outside `area`, nor with a radius of over a quarter of a square.
  Obstacles(const Box& area, double square_size);

  /// Gives a handle. It is not in the way of its own `owner`.
  std::size_t add(Kind kind, const Capsule& capsule, int owner = nobody);
  void add_shapes(Kind kind, std::span<const Drawable> shapes);
  void remove(std::size_t handle);

  double cost(Point centre, double radius, const Weights& weights, int owner = nobody) const;
  /// Summed along it, but no further once that has reached `enough`.
  double cost(const Capsule& capsule, const Weights& weights, int owner = nobody,
              double enough = infinity) const;

 private:
  struct Obstacle {
    Kind kind;
    Capsule capsule;
    int owner;
    /// Of the capsule.
    Box bounds;
    /// Those of the grid that list it.
    std::vector<std::size_t> cells;
  };

  int column_of(double x) const;
  int row_of(double y) const;

  Box area_;
  double square_size_;
  std::vector<Obstacle> obstacles_;
  /// By cell of a grid, the obstacles within reach of it.
  double cell_size_;
  int columns_;
  int rows_;
  std::vector<std::vector<std::size_t>> near_cell_;
};

}  // namespace ladders

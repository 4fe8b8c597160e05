#pragma once

#include "ladders/presentation/pictures/boards/board_layout.hpp"
#include "ladders/presentation/pictures/boards/obstacles.hpp"

namespace ladders {

/// Finds where on their squares the jumps end, and the way between, so that they hide as little as
/// can be. A ladder is straight, so numbers make way for it; a snake bends round them.
class JumpRouter {
 public:
  /// `obstacles` has the board's marks and arrows. `numbers` are by square from `first`, and `size`
  /// is that of `jump_art.hpp`. The layout and the jumps must outlive it.
  JumpRouter(const BoardLayout& layout, std::span<const Jump> jumps, double size,
             Obstacles obstacles, std::vector<Label> numbers, Square first);

  /// By jump: the two ends of a ladder, or the spine of a snake from its head.
  const std::vector<std::vector<Point>>& routes() const { return routes_; }
  /// Some may be in another corner of their squares.
  const std::vector<Label>& numbers() const { return numbers_; }

 private:
  /// The places on a square where a jump may end, the usual one first.
  std::vector<Point> end_places(Square square) const;
  /// The cheapest, of those with a little more cost the further they are from the usual one.
  /// `cost(place, enough)` may stop counting once it has reached `enough`.
  Point best_end(Square square, const std::function<double(Point, double)>& cost) const;
  /// Takes away its body, and puts its ends there.
  void set_ends(int jump, const Segment& ends);
  void place_ladder(int jump, const Obstacles::Weights& weights);
  void place_snake_ends(int jump);
  void bend_snake(int jump, int side);
  void move_covered_numbers();
  Capsule head_of(const Segment& ends) const;

  const BoardLayout& layout_;
  std::span<const Jump> jumps_;
  double size_;
  Obstacles obstacles_;
  std::vector<Label> numbers_;
  Square first_;
  /// By jump, and by number, their handles among the obstacles.
  std::vector<std::vector<std::size_t>> handles_;
  std::vector<std::size_t> number_handles_;
  std::vector<std::vector<Point>> routes_;
};

}  // namespace ladders

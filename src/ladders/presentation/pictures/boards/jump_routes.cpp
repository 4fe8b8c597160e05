#include "ladders/presentation/pictures/boards/jump_routes.hpp"

#include "ladders/base/numbers/scalar.hpp"
#include "ladders/presentation/pictures/boards/jump_art.hpp"
#include "ladders/presentation/pictures/boards/snake_path.hpp"

namespace ladders {
namespace {

using Kind = Obstacles::Kind;

// What each minds, of a number, a mark, an arrow, an end and a body.
constexpr Obstacles::Weights for_first_ladder{10, 15, 0.3, 15, 0.5};
constexpr Obstacles::Weights for_ladder{12, 15, 0.3, 15, 1};
constexpr Obstacles::Weights for_snake{20, 14, 0.5, 30, 1};
constexpr Obstacles::Weights for_end{15, 20, 5, 25, 15};
constexpr Obstacles::Weights for_number{0, 100, 0, 12, 12};

/// In squares. More than this cannot be told apart whatever is done, and would take long.
constexpr double longest_routed = 2500;

}  // namespace

JumpRouter::JumpRouter(const BoardLayout& layout, std::span<const Jump> jumps, double size,
                       Obstacles obstacles, std::vector<Label> numbers, Square first)
    : layout_(layout),
      jumps_(jumps),
      size_(size),
      obstacles_(std::move(obstacles)),
      numbers_(std::move(numbers)),
      first_(first),
      handles_(jumps.size()),
      routes_(jumps.size()) {
  for (const Label& number : numbers_)
    number_handles_.push_back(obstacles_.add(Kind::number, capsule_around(number)));
  std::vector<int> ladders;
  std::vector<int> snakes;
  double length = 0;
  for (int jump = 0; jump < std::ssize(jumps); ++jump) {
    (jumps[jump].is_ladder() ? ladders : snakes).push_back(jump);
    const Segment ends{end_places(jumps[jump].from).front(), end_places(jumps[jump].to).front()};
    set_ends(jump, ends);
    length += ends.length() / layout.square_size();
  }
  const auto side_of = [](int jump) { return jump % 2 == 0 ? 1 : -1; };
  if (length > longest_routed) {
    for (const int jump : snakes)
      routes_[jump] = snake_path({routes_[jump][0], routes_[jump][1]}, layout.square_size(),
                                 side_of(jump), nullptr);
    return;
  }
  // The second time, each sees all the others, and the numbers that have made way.
  for (const auto& weights : {for_first_ladder, for_ladder}) {
    for (const int jump : ladders) place_ladder(jump, weights);
    move_covered_numbers();
    for (const int jump : snakes) place_snake_ends(jump);
    for (const int jump : snakes) bend_snake(jump, side_of(jump));
    move_covered_numbers();
  }
}

std::vector<Point> JumpRouter::end_places(Square square) const {
  const Box box = layout_.square_box(square);
  std::vector<Point> places;
  for (const double down : {0.6, 0.46, 0.76, 0.3}) {
    for (const double across : {0.62, 0.76, 0.5, 0.37, 0.24})
      places.push_back(box.at(across, down));
  }
  return places;
}

Point JumpRouter::best_end(Square square, const std::function<double(Point, double)>& cost) const {
  const auto places = end_places(square);
  Point best = places.front();
  double least = infinity;
  for (const Point place : places) {
    const double straying = 0.6 * distance(place, places.front()) / layout_.square_size();
    if (straying >= least) continue;
    const double total = straying + cost(place, least - straying);
    // Costs that stopped at just enough must not win by a rounding.
    if (total >= least - 1e-9) continue;
    least = total;
    best = place;
  }
  return best;
}

Capsule JumpRouter::head_of(const Segment& ends) const {
  return {{ends.from, ends.beside((head_radius - tongue_reach) * size_, 0)}, head_radius * size_};
}

void JumpRouter::set_ends(int jump, const Segment& ends) {
  for (const std::size_t handle : handles_[jump]) obstacles_.remove(handle);
  const auto disc = [&](Point centre, double radius) {
    return Capsule{{centre, centre}, radius * size_};
  };
  const bool is_ladder = jumps_[jump].is_ladder();
  const Capsule first = is_ladder ? disc(ends.from, 1.2 * ladder_radius) : head_of(ends);
  const Capsule last = disc(ends.to, is_ladder ? 1.2 * ladder_radius : 0.1);
  handles_[jump] = {obstacles_.add(Kind::end, first, jump), obstacles_.add(Kind::end, last, jump)};
  routes_[jump] = {ends.from, ends.to};
}

void JumpRouter::place_ladder(int jump, const Obstacles::Weights& weights) {
  const double radius = ladder_radius * size_;
  const bool is_upright =
      layout_.square_box(jumps_[jump].from).x == layout_.square_box(jumps_[jump].to).x;
  const auto cost_of_end = [&](Point place) {
    return obstacles_.cost(place, radius, for_end, jump);
  };
  const auto cost_above_foot = [&](const Segment& line, double enough) {
    // One that could stand upright looks wrong if it leans.
    const double lean = is_upright ? line.bounds().width / size_ : 0;
    const double known = 4 * lean + cost_of_end(line.to);
    return known + obstacles_.cost({line, radius}, weights, jump, enough - known);
  };
  const auto top_for = [&](Point foot) {
    return best_end(jumps_[jump].to, [&](Point top, double enough) {
      return cost_above_foot({foot, top}, enough);
    });
  };
  const Point foot = best_end(jumps_[jump].from, [&](Point place, double enough) {
    const double known = cost_of_end(place);
    return known >= enough ? known
                           : known + cost_above_foot({place, top_for(place)}, enough - known);
  });
  const Segment line{foot, top_for(foot)};
  set_ends(jump, line);
  handles_[jump].push_back(obstacles_.add(Kind::body, {line, radius}, jump));
}

void JumpRouter::place_snake_ends(int jump) {
  // The body leaves each end in about a straight line, and needs room there too.
  const auto cost_of_leaving = [&](const Segment& line, double share) {
    const Segment stretch{line.from, line.beside(std::min(0.35 * size_, line.length()), 0)};
    return 0.3 * obstacles_.cost({stretch, snake_radius(share) * size_}, for_snake, jump);
  };
  Segment ends{routes_[jump].front(), routes_[jump].back()};
  ends.from = best_end(jumps_[jump].from, [&](Point head, double /*enough*/) {
    const Capsule capsule = head_of({head, ends.to});
    // The whole head is to be on its own square.
    const double overhang =
        layout_.square_box(jumps_[jump].from).distance_to(capsule.line.to) + 0.7 * capsule.radius;
    return obstacles_.cost(capsule, for_end, jump) + cost_of_leaving({head, ends.to}, 0) +
           10 * std::max(overhang, 0.0) / size_;
  });
  ends.to = best_end(jumps_[jump].to, [&](Point tail, double /*enough*/) {
    return obstacles_.cost(tail, 0.1 * size_, for_end, jump) +
           cost_of_leaving({tail, ends.from}, 0.9);
  });
  set_ends(jump, ends);
}

void JumpRouter::bend_snake(int jump, int side) {
  const Box first = layout_.square_box(jumps_[jump].from);
  const Box last = layout_.square_box(jumps_[jump].to);
  const auto cost = [&](Point point, double share) {
    const double radius = snake_radius(share) * size_;
    const double outside = std::min(
        {layout_.box().distance_to(point), first.distance_to(point), last.distance_to(point)});
    return obstacles_.cost(point, radius, for_snake, jump) +
           20 * std::max(outside + radius, 0.0) / size_;
  };
  auto& spine = routes_[jump];
  spine = snake_path({spine[0], spine[1]}, layout_.square_size(), side, cost);
  constexpr std::size_t stride = 3;
  for (std::size_t i = stride; i < spine.size(); i += stride) {
    const double share = static_cast<double>(i - stride) / static_cast<double>(spine.size());
    const Capsule piece{{spine[i - stride], spine[i]}, snake_radius(share) * size_};
    handles_[jump].push_back(obstacles_.add(Kind::body, piece, jump));
  }
}

void JumpRouter::move_covered_numbers() {
  // A number stays in the first corner, or goes back to it, unless another is clearly better.
  constexpr double cost_of_moving = 0.8;
  for (std::size_t i = 0; i < numbers_.size(); ++i) {
    Label& number = numbers_[i];
    const auto cost_at = [&](Point place) {
      Label moved = number;
      moved.place = place;
      return obstacles_.cost(capsule_around(moved), for_number);
    };
    const auto corners = layout_.corners_for(number, first_ + static_cast<Square>(i));
    number.place = corners.front();
    double least = cost_at(number.place) - cost_of_moving;
    for (const Point corner : std::span(corners).subspan(least > 0 ? 1 : corners.size())) {
      const double cost = cost_at(corner);
      if (cost >= least) continue;
      least = cost;
      number.place = corner;
    }
    obstacles_.remove(number_handles_[i]);
    number_handles_[i] = obstacles_.add(Kind::number, capsule_around(number));
  }
}

}  // namespace ladders

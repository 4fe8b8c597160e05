#include "ladders/presentation/pictures/boards/faint_jumps.hpp"

#include <numbers>

#include "ladders/base/words/words.hpp"
#include "ladders/rules/board/marks.hpp"

namespace ladders {
namespace {

// Warm colours, which show on both ends of the colour bar.
constexpr Color faint_ladder{0xa9741c, 0.62};
constexpr Color faint_snake{colors::vermilion.rgb, 0.5};
constexpr Color faint_arrow{0xb0568d, 0.75};

void add_faint_ladder(Picture& picture, const Segment& line, double size, std::string id) {
  const Paint paint = stroked(faint_ladder, 0.02 * size);
  const double half = 0.06 * size;
  const double length = line.length();
  picture.add(Path{{line.beside(0, half), line.beside(length, half)}, paint, std::move(id)});
  picture.add_line(line.beside(0, -half), line.beside(length, -half), paint);
  const int rungs = std::max(2, static_cast<int>(length / (0.2 * size)));
  for (int rung = 0; rung < rungs; ++rung) {
    const double along = length * (rung + 0.5) / rungs;
    picture.add_line(line.beside(along, -half), line.beside(along, half), paint);
  }
}

void add_faint_snake(Picture& picture, const Segment& line, double size, std::string id) {
  constexpr int steps_in_a_wave = 12;
  const int steps = steps_in_a_wave * std::max(1, static_cast<int>(line.length() / (0.8 * size)));
  Path body{{}, stroked(faint_snake, 0.04 * size), std::move(id)};
  for (int step = 0; step <= steps; ++step) {
    const double sway = std::sin(2 * std::numbers::pi * step / steps_in_a_wave);
    body.points.push_back(line.beside(line.length() * step / steps, 0.07 * size * sway));
  }
  picture.add(std::move(body));
  picture.add(Circle{line.from, 0.08 * size, filled({faint_snake.rgb, 0.8})});
}

void add_faint_arrow(Picture& picture, const Segment& line, double size) {
  const double neck = line.length() - 0.14 * size;
  picture.add_line(line.from, line.beside(neck, 0),
                   stroked(faint_arrow, 0.025 * size, 0.07 * size));
  picture.add(Path{{line.to, line.beside(neck, 0.06 * size), line.beside(neck, -0.06 * size)},
                   filled(faint_arrow)});
}

/// The middle of the side, or else the corner, with which a square of a frame faces the centre.
Point inner_edge(const BoardLayout& layout, Square square) {
  const Grid& grid = layout.grid();
  const auto inward = [](int place, int count) {
    return place == 0 ? 0.97 : place == count - 1 ? 0.03 : 0.5;
  };
  return layout.square_box(square).at(inward(grid.column_of(square), grid.columns),
                                      inward(grid.row_of(square), grid.rows));
}

}  // namespace

void add_faint_jumps(Picture& picture, const BoardLayout& layout, const Game& game) {
  const double size = layout.square_size();
  // The ends are under the figures, or at the inner edge of a frame. Square 0 is at the edge of
  // square 1.
  const auto line_of = [&](Square from, Square to) {
    if (layout.grid().shape == BoardShape::ring)
      return Segment{inner_edge(layout, from), inner_edge(layout, to)};
    return Segment{layout.square_box(from).at(0.5, 0.78),
                   to < layout.grid().first && layout.grid().is_zigzag()
                       ? layout.square_box(1).at(0.16, 1)
                       : layout.square_box(to).at(0.5, 0.86)};
  };
  for (const Jump jump : game.jumps) {
    const auto add = jump.is_ladder() ? add_faint_ladder : add_faint_snake;
    add(picture, line_of(jump.from, jump.to), size,
        fmt::format("{}-{}", jump.is_ladder() ? "ladder" : "snake", jump.from));
  }
  for (const Arrow arrow : arrows_to_draw(Board(game)))
    add_faint_arrow(picture, line_of(arrow.from, arrow.to), size);
}

}  // namespace ladders

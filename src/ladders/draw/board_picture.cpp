#include "ladders/draw/board_picture.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "ladders/base/words.hpp"
#include "ladders/draw/board_layout.hpp"
#include "ladders/draw/special_marks.hpp"
#include "ladders/text/wording.hpp"

namespace ladders {
namespace {

constexpr std::array<Color, 2> square_colors{{{0xfdf6e3}, {0xe3eef5}}};
constexpr Color finish_color{0xf7e57f};
constexpr Color wood{0xe0a94e};
constexpr Color dark_wood{0x6b4413};
constexpr std::array<Color, 4> snake_colors{
    {colors::green, {colors::vermilion.rgb}, {colors::blue.rgb}, colors::purple}};

/// Coordinates along a jump, from its first square, and across it.
struct Frame {
  Point origin;
  double length;
  Point along;

  Frame(Point from, Point to)
      : origin(from),
        length(std::hypot(to.x - from.x, to.y - from.y)),
        along((to - from) * (1 / length)) {}
  Point at(double distance, double aside) const {
    return origin + along * distance + Point{-along.y, along.x} * aside;
  }
};

void add_ladder(Picture& picture, const Frame& frame, double size) {
  const double half_width = 0.13 * size;
  const int rungs = std::max(3, static_cast<int>(frame.length / (0.26 * size)));
  for (const Paint& paint : {stroked(dark_wood, 0.075 * size), stroked(wood, 0.042 * size)}) {
    for (int rung = 0; rung < rungs; ++rung) {
      const double distance = (rung + 0.5) * frame.length / rungs;
      picture.add_line(frame.at(distance, -half_width), frame.at(distance, half_width), paint);
    }
    for (const double side : {-half_width, half_width})
      picture.add_line(frame.at(0, side), frame.at(frame.length, side), paint);
  }
}

void add_snake_head(Picture& picture, const Frame& head, double size, const Paint& skin) {
  const Paint tongue = stroked({0xb3202c}, 0.022 * size);
  for (const double side : {-1, 1})
    picture.add(Path{{head.at(-0.12 * size, 0), head.at(-0.24 * size, 0),
                      head.at(-0.3 * size, 0.04 * size * side)},
                     tongue});
  constexpr int corners = 24;
  Path outline{{}, skin};
  for (int corner = 0; corner < corners; ++corner) {
    const double angle = 2 * std::numbers::pi * corner / corners;
    outline.points.push_back(head.at(0.175 * size * std::cos(angle),
                                     0.125 * size * std::sin(angle) * (1 + 0.2 * std::cos(angle))));
  }
  picture.add(std::move(outline));
  for (const double side : {-1, 1}) {
    picture.add(Circle{head.at(-0.01 * size, 0.06 * size * side),
                       0.042 * size,
                       {colors::white, colors::black, 0.008 * size}});
    picture.add(
        Circle{head.at(-0.02 * size, 0.06 * size * side), 0.021 * size, filled(colors::black)});
  }
}

void add_snake(Picture& picture, const Frame& frame, double size, std::size_t index) {
  const double bends = std::max(2.0, std::round(frame.length / (0.95 * size)));
  const double sway = std::min(0.19 * size, 0.09 * frame.length) * (index % 2 == 0 ? 1 : -1);
  const auto spine = [&](double share) {
    return frame.at(share * frame.length, sway * std::sin(std::numbers::pi * bends * share));
  };
  const auto across = [&](double share) { return Frame(spine(share), spine(share + 1e-3)); };
  const auto girth = [&](double share) {
    return 0.088 * size * std::min(1.0, 0.06 + 2.2 * (1 - share));
  };
  const Paint skin{snake_colors.at(index % snake_colors.size()), colors::black, 0.018 * size};

  const int steps = 12 * static_cast<int>(bends);
  Path body{std::vector<Point>(2 * (steps + 1)), skin};
  for (int step = 0; step <= steps; ++step) {
    const double share = static_cast<double>(step) / steps;
    body.points[step] = across(share).at(0, girth(share));
    body.points[body.points.size() - 1 - step] = across(share).at(0, -girth(share));
  }
  picture.add(std::move(body));
  const int spots = static_cast<int>(frame.length / (0.2 * size));
  for (int spot = 1; spot < spots; ++spot) {
    const double share = static_cast<double>(spot) / spots;
    picture.add(Circle{spine(share), 0.4 * girth(share), filled({0xffffff, 0.7})});
  }
  add_snake_head(picture, across(0), size, skin);
}

void add_jumps(Picture& picture, const BoardLayout& layout, const Game& game) {
  // Low and to the right in their squares, away from the numbers.
  const auto frame_of = [&](Jump jump) {
    return Frame(layout.square_box(jump.from).at(0.56, 0.62),
                 layout.square_box(jump.to).at(0.56, 0.62));
  };
  for (const Jump jump : game.jumps) {
    if (jump.is_ladder()) add_ladder(picture, frame_of(jump), layout.square_size());
  }
  // From the top down, so that no body covers a head.
  std::size_t snakes = 0;
  for (auto jump = game.jumps.rbegin(); jump != game.jumps.rend(); ++jump) {
    if (!jump->is_ladder()) add_snake(picture, frame_of(*jump), layout.square_size(), snakes++);
  }
}

/// On a huge board jumps are lines, and only as many as can be told apart.
void add_jump_lines(Picture& picture, const BoardLayout& layout, const Game& game) {
  constexpr double most_ink = 40'000;
  constexpr double least_ink = 16;
  const auto ends = [&](Jump jump) {
    return Frame(layout.square_box(jump.from).at(0.5, 0.5),
                 layout.square_box(std::max(jump.to, 1)).at(0.49, 0.5));
  };
  double ink = 0;
  for (const Jump jump : game.jumps) ink += std::max(ends(jump).length, least_ink);
  const auto stride = static_cast<std::size_t>(ink / most_ink) + 1;
  for (std::size_t i = 0; i < game.jumps.size(); i += stride) {
    const Frame frame = ends(game.jumps[i]);
    const Color color{game.jumps[i].is_ladder() ? colors::blue.rgb : colors::vermilion.rgb, 0.6};
    picture.add_line(frame.origin, frame.at(frame.length, 0), stroked(color, 0.8));
    picture.add(Circle{frame.origin, 1.4, filled(color)});
  }
  picture.take_room(8);
  picture.add_paragraph(
      fmt::format("Ladders are blue and snakes orange, each with a dot where it begins.{}",
                  stride > 1 ? fmt::format(" One jump in {} is drawn.", grouped(stride)) : ""),
      {.color = colors::faint_ink});
}

}  // namespace

Picture draw_board(const Game& game, Medium medium) {
  const Board board(game);
  const SpecialMarks marks(board);
  BoardLayout layout(game, medium);
  Picture picture(medium, layout.picture_width(),
                  {shortened(game_title(game), 120), game_summary(game), layout.remark()});
  layout.place_in(picture);
  if (!layout.has_numbers()) {
    for (const auto& cell : layout.cells()) {
      if (cell.squares > 0)
        picture.add(Rectangle{cell.box, {square_colors[0], Color{0xeee6cf}, 0.5}});
    }
    add_jump_lines(picture, layout, game);
    marks.add_dots(picture, layout);
    marks.add_legend(picture);
    picture.take_room(picture.margin / 2);
    return picture;
  }

  const Square first =
      std::ranges::count(game.jumps, 0, &Jump::to) > 0 || marks.needs_square_zero() ? 0 : 1;
  const auto color_of_square = [&](Square square) {
    return square == game.squares ? finish_color
           : square == 0          ? colors::white
                                  : marks.tint(square).value_or(square_colors.at(square % 2));
  };
  for (Square square = first; square <= game.squares; ++square) {
    picture.add(Rectangle{layout.square_box(square),
                          {color_of_square(square), Color{0x7d8896}},
                          fmt::format("square-{}", square)});
  }
  add_jumps(picture, layout, game);
  marks.add_arrows(picture, layout);
  marks.add_icons(picture, layout, first);
  for (Square square = first; square <= game.squares; ++square) {
    Label number = layout.number(square);
    number.is_bold = true;
    number.halo = color_of_square(square);
    picture.add(number);
    const auto touches = [&](Jump jump) { return jump.from == square || jump.to == square; };
    const double word_size = 0.6 * number.size;
    if ((square != game.squares && square != game.start) ||
        (medium == Medium::page && word_size < least_page_text) ||
        std::ranges::any_of(game.jumps, touches) || marks.is_marked(square))
      continue;
    picture.add(Label{.place = layout.square_box(square).at(0.5, 0.88),
                      .text = square == game.squares ? "FINISH" : "START",
                      .size = word_size,
                      .anchor = Anchor::middle,
                      .color = colors::black,
                      .is_bold = true,
                      .halo = number.halo});
  }
  picture.take_room(picture.margin + (first == 0 ? layout.square_size() : 0));
  marks.add_legend(picture);
  return picture;
}

}  // namespace ladders

#include "ladders/presentation/pictures/boards/board_picture.hpp"

#include "ladders/base/words/words.hpp"
#include "ladders/presentation/pictures/boards/icons.hpp"
#include "ladders/presentation/pictures/boards/jump_art.hpp"
#include "ladders/presentation/pictures/boards/jump_routes.hpp"
#include "ladders/presentation/pictures/boards/path_board.hpp"
#include "ladders/presentation/wording/wording.hpp"

namespace ladders {
namespace {

/// On a huge board jumps are lines, and only as many as can be told apart.
void add_jump_lines(Picture& picture, const BoardLayout& layout, const Game& game, Theme theme) {
  constexpr double most_ink = 40'000;
  constexpr double least_ink = 16;
  const bool has_color = theme != Theme::mono;
  const auto line_of = [&](Jump jump) {
    return Segment{layout.square_box(jump.from).at(0.5, 0.5),
                   layout.square_box(std::max(jump.to, layout.grid().first)).at(0.49, 0.5)};
  };
  double ink = 0;
  for (const Jump jump : game.jumps) ink += std::max(line_of(jump).length(), least_ink);
  const auto stride = static_cast<std::size_t>(ink / most_ink) + 1;
  for (std::size_t i = 0; i < game.jumps.size(); i += stride) {
    const auto [from, to] = line_of(game.jumps[i]);
    const bool is_ladder = game.jumps[i].is_ladder();
    const Color color{is_ladder ? colors::blue.rgb : colors::vermilion.rgb, 0.6};
    picture.add_line(from, to, stroked(color, 0.8, is_ladder || has_color ? 0 : 2));
    picture.add(Circle{from, 1.4, filled(color)});
  }
  picture.take_room(8);
  picture.add_paragraph(
      fmt::format("Ladders are {}, each with a dot where it begins.{}",
                  has_color ? "blue and snakes orange" : "solid and snakes dashed",
                  stride > 1 ? fmt::format(" One jump in {} is drawn.", grouped(stride)) : ""),
      {.color = colors::faint_ink});
}

}  // namespace

void add_way(Picture& picture, const BoardLayout& layout, const Game& game, Square first,
             Color color) {
  const Square last = last_square(game);
  constexpr double largest = 150;
  const double size = std::min(layout.square_size(), largest);
  const Paint wall =
      stroked(color, (layout.grid().shape == BoardShape::spiral ? 0.06 : 0.035) * size);
  for (Square square = first; square <= last; ++square) {
    const Box box = layout.square_box(square);
    for (const Segment edge : box.edges()) {
      const Point outside = edge.beside(edge.length() / 2, -0.01 * size);
      const auto is_beyond = [&](Square other) {
        if (is_ring(game)) other = (other + game.squares) % game.squares;
        return other >= first && other <= last && layout.square_box(other).distance_to(outside) < 0;
      };
      if (is_beyond(square - 1)) continue;
      if (!is_beyond(square + 1)) {
        picture.add_line(edge.from, edge.to, wall);
        continue;
      }
      const auto at = [&](double along, double aside) {
        return edge.beside(edge.length() / 2 + along * size, aside * size);
      };
      picture.add(Path{{at(-0.07, 0.035), at(0.07, 0.035), at(0, -0.07)}, filled(color)});
    }
  }
}

void add_jumps(Picture& picture, std::span<const Jump> jumps, const JumpRouter& router, double size,
               const Palette& palette) {
  const auto& routes = router.routes();
  for (std::size_t i = 0; i < routes.size(); ++i) {
    if (jumps[i].is_ladder())
      add_ladder(picture, {routes[i].front(), routes[i].back()}, size, palette,
                 fmt::format("ladder-{}", jumps[i].from));
  }
  // From the top down, so that no body covers a head.
  std::size_t snakes = 0;
  for (std::size_t i = routes.size(); i-- > 0;) {
    if (!jumps[i].is_ladder())
      add_snake(picture, routes[i], size, palette, snakes++,
                fmt::format("snake-{}", jumps[i].from));
  }
}

void add_numbered_board(Picture& picture, const BoardLayout& layout, const SpecialMarks& marks,
                        Square first, const Palette& palette) {
  const Game& game = marks.game();
  if (game.paths.size() > 1) return add_board_of_paths(picture, layout, marks, palette);
  const bool is_on_paper = picture.medium == Medium::paper;
  const double size = layout.square_size();
  const auto color_of_square = [&](Square square) {
    if (const auto paint = marks.paint_of(square)) return *paint;
    if (square == game.squares) return palette.finish;
    if (square == game.start && is_on_paper) return palette.start;
    if (square < layout.grid().first) return colors::white;
    return marks.tint(square).value_or(palette.squares[square % palette.squares.size()]);
  };
  if (layout.grid().shape == BoardShape::ring)
    picture.add(Rectangle{layout.box(), filled(paled(palette.start, 2))});
  std::vector<Label> numbers;
  // A start beside the board needs no number, unless something leads to it. In a page it has no
  // word.
  const Square first_numbered =
      marks.needs_square_zero() || picture.medium == Medium::page ? first : 1;
  for (Square square = first; square <= layout.grid().last; ++square) {
    picture.add(Rectangle{
        layout.square_box(square),
        {color_of_square(square), square < layout.grid().first ? palette.accent : palette.lines},
        fmt::format("square-{}", square)});
    if (square < first_numbered) continue;
    Label& number = numbers.emplace_back(layout.number(square, palette.number_scale));
    number.is_bold = true;
    number.halo = color_of_square(square);
  }
  if (is_on_paper || !layout.grid().is_zigzag())
    add_way(picture, layout, game, first, palette.accent);

  // These are drawn over the jumps, which are to keep clear of them.
  Picture icons = picture.blank();
  for (Square square = first; square <= layout.grid().last; ++square)
    marks.add_marks_of(square, icons, layout, color_of_square(square));
  add_refuge_marks(icons, layout, game);
  // A number of three digits leaves no room for it.
  if (is_on_paper && !is_ring(game) && game.squares < 100)
    add_star(icons, layout.square_box(game.squares).at(0.82, 0.2), 0.13 * size);
  Obstacles obstacles(layout.box().grown(1.5 * size), size);
  obstacles.add_shapes(Obstacles::Kind::mark, icons.shapes);
  Picture arrows = picture.blank();
  marks.add_arrows(arrows, layout, obstacles);
  obstacles.add_shapes(Obstacles::Kind::arrow, arrows.shapes);
  const JumpRouter router(layout, game.jumps, palette.jump_scale * size, std::move(obstacles),
                          std::move(numbers), first_numbered);

  add_jumps(picture, game.jumps, router, palette.jump_scale * size, palette);
  picture.add_all(std::move(arrows));
  picture.add_all(std::move(icons));
  for (const Label& number : router.numbers()) picture.add(number);
}

Picture draw_board(const Game& game, Medium medium, const BoardStyle& style) {
  const Board board(game);
  const SpecialMarks marks(board);
  const Palette& palette = palette_of(style.theme);
  BoardLayout layout(game, medium);
  Picture picture(medium, layout.picture_width(),
                  {style.title.value_or(game_title(game)), game_summary(game), layout.remark()});
  layout.place_in(picture);
  if (layout.has_numbers()) {
    const Square first = marks.needs_square_zero() || layout.grid().holds_square_zero() ? 0 : 1;
    add_numbered_board(picture, layout, marks, first, palette);
    picture.take_room(picture.margin + (first < layout.grid().first && layout.grid().is_zigzag()
                                            ? layout.square_size()
                                            : 0));
    if (medium != Medium::page) marks.add_legend(picture);
  } else {
    for (const auto& cell : layout.cells()) {
      if (cell.squares > 0)
        picture.add(Rectangle{cell.box, {palette.squares.front(), Color{0xeee6cf}, 0.5}});
    }
    add_jump_lines(picture, layout, game, style.theme);
    marks.add_dots(picture, layout);
    if (medium != Medium::page) marks.add_legend(picture);
    picture.take_room(picture.margin / 2);
  }
  if (style.theme == Theme::mono) make_black_and_white(picture);
  return picture;
}

}  // namespace ladders

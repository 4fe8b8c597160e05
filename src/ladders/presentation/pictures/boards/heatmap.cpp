#include "ladders/presentation/pictures/boards/heatmap.hpp"

#include <algorithm>
#include <span>

#include "ladders/base/numbers/scalar.hpp"
#include "ladders/base/words/words.hpp"
#include "ladders/presentation/pictures/boards/faint_jumps.hpp"
#include "ladders/presentation/wording/wording.hpp"

namespace ladders {
namespace {

/// The size at which a user's picture is shown: its own, unless that is very small or large.
Box shown_box(const Box& pixels) {
  const double longer = std::max(pixels.width, pixels.height);
  const double scale = std::clamp(longer, 500.0, 1000.0) / longer;
  return {0, 0, pixels.width * scale, pixels.height * scale};
}

/// Where a box within `from` lies when that is stretched to `to`.
Box mapped(const Box& box, const Box& from, const Box& to) {
  const Point corner = to.at((box.x - from.x) / from.width, (box.y - from.y) / from.height);
  return {corner.x, corner.y, box.width * to.width / from.width,
          box.height * to.height / from.height};
}

/// What a heatmap says, and its value for each cell.
struct Shading {
  Heading heading;
  const std::vector<double>& values;
  std::string footer;
  std::string unit;
  /// Of the figure on each square.
  int digits;
};

/// A chance that falls short of 1 must not be rounded to it.
std::string figure_text(double value, int digits) {
  if (std::isinf(value)) return "∞";
  const std::string text = short_decimal(value, digits);
  return text == "1" && value < 1 ? ">0." + std::string(digits, '9') : text;
}

/// Each square's number and, in a file where it fits, its value.
void add_figures(Picture& picture, const BoardLayout& layout, const Shading& shading,
                 const ColorBar& bar) {
  const bool is_file = picture.medium == Medium::file;
  for (Square square = 1; square <= std::ssize(shading.values); ++square) {
    const double value = shading.values[square - 1];
    const int level = bar.level(value);
    const Box box = layout.square_box(square);
    Label number = layout.number(square);
    if (is_file) number.size = std::max(0.8 * number.size, 11.0);
    number.place = box.at(0.5, is_file ? 0.25 : 0.5);
    number.anchor = Anchor::middle;
    number.color = ColorBar::ink(level);
    // A page changes the colours, so its labels can have no outline in them.
    if (is_file) number.halo = bar.color(level);
    Label figure = number;
    picture.add(std::move(number));
    if (!is_file || level == 0) continue;
    figure.text = figure_text(value, shading.digits);
    figure.place = box.at(0.5, 0.58);
    figure.is_bold = true;
    figure.id = fmt::format("value-{}", square);
    figure.size *= std::min(1.0, 0.86 * box.width / extent_of(figure).width);
    constexpr double smallest = 8;
    if (figure.size >= smallest) picture.add(std::move(figure));
  }
}

Picture draw_shaded(const Heatmap& map, const Shading& shading) {
  const auto& [game, natural_layout, plain_bar, backdrop, cells] = map;
  ColorBar bar = plain_bar;
  bar.is_overlay = backdrop.has_value();
  BoardLayout layout = natural_layout;
  const Box pixels =
      backdrop ? Box{0, 0, 1.0 * backdrop->bitmap->width, 1.0 * backdrop->bitmap->height} : Box{};
  if (backdrop) layout.move_to(shown_box(pixels));
  Picture picture(layout.medium(), layout.picture_width(), shading.heading);
  layout.place_in(picture);
  if (backdrop) {
    picture.add(Photo{layout.box(), backdrop->bitmap});
    layout.move_to(mapped(backdrop->grid, pixels, layout.box()));
  }

  const bool has_numbers = layout.has_numbers() && !backdrop;
  for (std::size_t index = 0; index < cells.size(); ++index) {
    if (cells[index].squares == 0) continue;
    const Paint paint{bar.color(bar.level(shading.values[index])),
                      has_numbers ? std::optional(colors::white) : std::nullopt};
    picture.add(Rectangle{mapped(cells[index].box, natural_layout.box(), layout.box()), paint,
                          fmt::format("square-{}", cells[index].first)});
  }
  if (has_numbers) {
    add_faint_jumps(picture, layout, game);
    add_figures(picture, layout, shading, bar);
  }
  if (picture.medium == Medium::file) {
    picture.take_room(6);
    picture.add_paragraph(shading.footer, {.id = "caption"});
  }
  bar.add_to(picture, shading.unit);
  return picture;
}

}  // namespace

HeatFrame::HeatFrame(const BoardLayout& layout, const Position& position)
    : turn(position.turn),
      off_board(position.waiting.value() + position.squares.front().probability.value()),
      finished(position.squares.back().probability.value()) {
  for (const auto& row : std::span(position.squares).subspan(1)) {
    const std::size_t cell = layout.cell_of(row.square);
    chances.resize(std::max(chances.size(), cell + 1));
    chances[cell] += row.probability.value();
  }
}

std::string HeatFrame::title() const {
  return fmt::format("Where the piece is after {}", counted(turn, "turn"));
}
std::string HeatFrame::caption() const {
  return fmt::format("Finished: {}. Off the board: {}.", percent(finished), percent(off_board));
}

Picture Heatmap::draw(const HeatFrame& frame, const std::string& caption) const {
  const Shading shading{
      {frame.title(), caption, layout.remark()}, frame.chances, frame.caption(), "Probability", 2};
  return draw_shaded(*this, shading);
}

Picture draw_square_values(const Game& game, SquareValues squares, const HeatStyle& style) {
  const BoardLayout layout(game);
  Heatmap map{game, layout, {}, style.backdrop};
  std::vector<double> values(map.cells.size());
  std::vector<int> counts(values.size());
  std::string off_the_board;
  for (const auto& [square, value] : squares.values) {
    if (square < 1) {
      off_the_board +=
          fmt::format("{}: {}. ", square == 0 ? "Square 0" : "Waiting to enter", decimal(value, 4));
    } else {
      values[layout.cell_of(square)] += value;
      ++counts[layout.cell_of(square)];
    }
  }
  for (std::size_t cell = 0; cell < values.size(); ++cell)
    values[cell] =
        counts[cell] == 0 ? undefined : values[cell] / (squares.add_up ? 1 : counts[cell]);
  map.bar = ColorBar::for_values(values, style.scale, style.range);
  squares.heading.note += ' ' + layout.remark();
  if (layout.is_binned())
    squares.heading.note += squares.add_up ? " It shows their sum." : " It shows their mean.";
  return draw_shaded(map, {squares.heading, values, off_the_board, squares.unit, 3});
}

}  // namespace ladders

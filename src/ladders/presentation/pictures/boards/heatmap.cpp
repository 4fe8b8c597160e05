#include "ladders/presentation/pictures/boards/heatmap.hpp"

#include <algorithm>
#include <span>

#include "ladders/base/numbers/scalar.hpp"
#include "ladders/base/words/words.hpp"
#include "ladders/presentation/pictures/boards/board_picture.hpp"
#include "ladders/presentation/pictures/boards/faint_jumps.hpp"
#include "ladders/presentation/wording/special_squares.hpp"
#include "ladders/presentation/wording/wording.hpp"
#include "ladders/rules/settings/traits.hpp"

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
  std::vector<std::pair<Square, double>> in_jail;
};

/// A chance that falls short of 1 must not be rounded to it.
std::string figure_text(double value, int digits) {
  if (std::isinf(value)) return "∞";
  const std::string text = short_decimal(value, digits);
  return text == "1" && value < 1 ? ">0." + std::string(digits, '9') : text;
}

/// Centred, and readable on the colour of a level. A page changes the colours, so its labels can
/// have no outline in them.
Label on_level(Label label, Point place, int level, const ColorBar& bar, Medium medium) {
  label.place = place;
  label.anchor = Anchor::middle;
  label.color = ColorBar::ink(level);
  if (medium == Medium::file) label.halo = bar.color(level);
  return label;
}

/// Smaller than `style` if it must be, and not at all if it could then not be read.
void add_fitted(Picture& picture, Label style, std::string text, double room, std::string id) {
  constexpr double smallest = 8;
  style.text = std::move(text);
  style.is_bold = true;
  style.id = std::move(id);
  style.size *= std::min(1.0, room / extent_of(style).width);
  if (style.size >= smallest) picture.add(std::move(style));
}

/// In two lines at most, at the foot of a square.
void add_name(Picture& picture, Label style, const std::string& name, const Box& box) {
  style.size = std::min(0.115 * box.width, 12.0);
  style.room = 0.94 * box.width;
  style.id.clear();
  const auto lines = wrapped(name, style.size, 1.05 * style.room);
  if (style.size < 8 || lines.size() > 2) return;
  style.place = box.at(0.5, lines.size() == 1 ? 0.8 : 0.73);
  picture.add_lines(lines, style, 1.15);
}

/// The jail takes the upper part of its square, and leaves the rest to those who are visiting.
Box add_jail(Picture& picture, const BoardLayout& layout, std::pair<Square, double> jail,
             int digits, const ColorBar& bar) {
  const Box square = layout.square_box(jail.first);
  const Box cell{square.x, square.y, square.width, 0.5 * square.height};
  const int level = bar.level(jail.second);
  picture.add(
      Rectangle{cell, {bar.color(level), colors::white}, fmt::format("jail-{}", jail.first)});
  Label text =
      on_level({.size = 0.17 * square.width}, cell.at(0.5, 0.7), level, bar, picture.medium);
  if (picture.medium == Medium::file) {
    add_fitted(picture, text, figure_text(jail.second, digits), 0.86 * cell.width, "");
    text.place = cell.at(0.5, 0.3);
    text.size *= 0.75;
    add_fitted(picture, text, "In jail", 0.86 * cell.width, "");
  }
  return {square.x, cell.bottom(), square.width, square.height - cell.height};
}

/// Each square's number and, in a file where they fit, its value and on a ring its name.
void add_figures(Picture& picture, const Game& game, const BoardLayout& layout,
                 const Shading& shading, const ColorBar& bar) {
  const bool is_file = picture.medium == Medium::file;
  const bool has_names = is_file && is_ring(game) && !game.captions.empty();
  for (Square square = layout.grid().first; square <= layout.grid().last; ++square) {
    const double value = shading.values[layout.cell_of(square)];
    const int level = bar.level(value);
    const auto jail = std::ranges::find(shading.in_jail, square, &std::pair<Square, double>::first);
    const bool is_jail = jail != shading.in_jail.end();
    const Box box =
        is_jail ? add_jail(picture, layout, *jail, shading.digits, bar) : layout.square_box(square);
    const double number_height = !is_file ? 0.5 : has_names && !is_jail ? 0.17 : 0.25;
    Label number =
        on_level(layout.number(square), box.at(0.5, number_height), level, bar, picture.medium);
    if (is_file) number.size = std::max(0.8 * number.size, 11.0);
    Label figure = number;
    if (has_names || is_jail) number.size = std::min(number.size, 12.0);
    picture.add(number);
    if (has_names && !is_jail) add_name(picture, number, caption_of(game, square), box);
    if (!is_file || level == 0) continue;
    figure.place = box.at(0.5, is_jail ? 0.68 : has_names ? 0.44 : 0.58);
    add_fitted(picture, figure, figure_text(value, shading.digits), 0.86 * box.width,
               fmt::format("value-{}", square));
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
    // Nothing else would show where a spiral leads.
    if (layout.grid().shape == BoardShape::spiral)
      add_way(picture, layout, game, layout.grid().first, colors::white);
    add_faint_jumps(picture, layout, game);
    add_figures(picture, game, layout, shading, bar);
  }
  if (picture.medium == Medium::file) {
    // An empty footer keeps its line, so that the frames of an animation are of one height.
    picture.take_room(6 + (shading.footer.empty() ? 1.5 * Label().size : 0));
    picture.add_paragraph(shading.footer, {.id = "caption"});
  }
  bar.add_to(picture, shading.unit);
  return picture;
}

}  // namespace

HeatFrame::HeatFrame(const BoardLayout& layout, const Position& position)
    : turn(position.turn), off_board(position.waiting.value()) {
  const Square first = layout.grid().first;
  if (first > 0) {
    off_board += position.squares.front().probability.value();
    finished = position.squares.back().probability.value();
  }
  for (const auto& row : std::span(position.squares).subspan(first)) {
    const std::size_t cell = layout.cell_of(row.square);
    chances.resize(std::max(chances.size(), cell + 1));
    chances[cell] += row.probability.value();
    if (row.in_jail.value() > 0) in_jail.emplace_back(row.square, row.in_jail.value());
  }
}

ColorBar HeatFrame::fitting_bar() const {
  const double most = std::ranges::max(chances);
  return ColorBar::for_probabilities(ColorScale::linear,
                                     std::pair(0.0, most > 0 ? std::min(most, 1.0) : 1));
}

std::string HeatFrame::title() const {
  return fmt::format("Where the piece is after {}", counted(turn, "turn"));
}
std::string HeatFrame::caption() const {
  std::vector<std::string> parts;
  if (finished) parts.push_back(fmt::format("Finished: {}.", percent(*finished)));
  if (finished || off_board > 0)
    parts.push_back(fmt::format("Off the board: {}.", percent(off_board)));
  double jailed = 0;
  for (const auto& [square, chance] : in_jail) jailed += chance;
  if (jailed > 0) parts.push_back(fmt::format("In jail: {}.", percent(jailed)));
  return fmt::to_string(fmt::join(parts, " "));
}

Picture Heatmap::draw(const HeatFrame& frame, const std::string& caption) const {
  std::vector<double> chances = frame.chances;
  Shading shading{
      {frame.title(), caption, layout.remark()}, chances, frame.caption(), "Probability", 2};
  // A page colours whole squares anew for each turn.
  if (layout.medium() == Medium::file && layout.has_numbers() && !backdrop)
    shading.in_jail = frame.in_jail;
  for (const auto& [square, chance] : shading.in_jail) chances[layout.cell_of(square)] -= chance;
  return draw_shaded(*this, shading);
}

Picture draw_square_values(const Game& game, SquareValues squares, const HeatStyle& style,
                           Medium medium) {
  const auto layout = BoardLayout::at_a_glance(game, medium);
  if (!layout.has_numbers() || style.backdrop)
    std::ranges::copy(std::exchange(squares.in_jail, {}), std::back_inserter(squares.values));
  Heatmap map{game, layout, {}, style.backdrop};
  std::vector<double> values(map.cells.size());
  std::vector<int> counts(values.size());
  std::string off_the_board;
  for (const auto& [square, value] : squares.values) {
    if (square < layout.grid().first) {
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
  std::vector<double> shown = values;
  for (const auto& [square, value] : squares.in_jail) shown.push_back(value);
  map.bar = ColorBar::for_values(shown, style.scale, style.range);
  squares.heading.note += ' ' + layout.remark();
  if (layout.is_binned())
    squares.heading.note += squares.add_up ? " It shows their sum." : " It shows their mean.";
  return draw_shaded(map,
                     {squares.heading, values, off_the_board, squares.unit, 3, squares.in_jail});
}

Picture draw_long_run(const Analysis& ring, const HeatStyle& style, Medium medium) {
  SquareValues squares{{"Where turns end in the long run", game_caption(ring.game, ring.at),
                        "No piece rests on a grey square."},
                       "Share of turns, in percent",
                       {},
                       true};
  for (const LongRun::Share& row : ring.long_run->shares)
    (row.in_jail ? squares.in_jail : squares.values)
        .emplace_back(row.square, 100 * from_number<double>(row.turns));
  if (!squares.in_jail.empty() && medium == Medium::page)
    squares.heading.note += " A jail is the upper half of its square.";
  return draw_square_values(ring.game, std::move(squares), style, medium);
}

}  // namespace ladders

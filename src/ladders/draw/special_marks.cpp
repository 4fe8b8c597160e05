#include "ladders/draw/special_marks.hpp"

#include <cmath>
#include <map>

#include "ladders/base/words.hpp"
#include "ladders/draw/icons.hpp"
#include "ladders/text/special_squares.hpp"
#include "ladders/text/wording.hpp"

namespace ladders {
namespace {

/// In a small square the number fills the top, and no words come below.
bool is_small(const Box& square) { return square.width < 62; }
Point icon_place(const Box& square) {
  return is_small(square) ? square.at(0.66, 0.69) : square.at(0.72, 0.38);
}

/// An arc that bows downwards, away from the numbers, and stops short of the middle of its last
/// square.
void add_arrow(Picture& picture, Point from, Point to, double size, Color color, bool is_dashed) {
  constexpr int steps = 32;
  const Point along = to - from;
  const double length = std::hypot(along.x, along.y);
  Point aside = Point{along.y, -along.x} * (1 / length);
  if (aside.y < 0 || (aside.y == 0 && aside.x < 0)) aside = aside * -1;
  const double bow = std::min(0.16 * length, 0.3 * size);
  const auto point_at = [&](double share) {
    return from + along * share + aside * (4 * bow * share * (1 - share));
  };
  const double head = 0.2 * size;
  const double neck = 1 - head / length;
  std::vector<Point> shaft;
  for (int step = 0; step <= steps; ++step) shaft.push_back(point_at(neck * step / steps));
  const Point tip = to - shaft.back();
  const Point wing = Point{-tip.y, tip.x} * 0.45;
  const std::vector<Point> barbs{to, shaft.back() + wing, shaft.back() - wing};
  const double width = 0.04 * size;
  picture.add(Path{shaft, stroked({colors::white.rgb, 0.8}, 2 * width)});
  picture.add(Path{shaft, stroked(color, width, is_dashed ? 2.2 * width : 0)});
  picture.add(Path{barbs, {color, colors::white, 0.3 * width}});
}

/// Squares that one line of the legend stands for.
struct LegendLine {
  std::vector<Square> squares;
  std::string text;
};

}  // namespace

SpecialMarks::SpecialMarks(const Board& board)
    : board_(board), marked_(marked_squares(board.game())), arrows_(arrows_of(board)) {}

bool SpecialMarks::needs_square_zero() const {
  return board_.game().captions.contains(0) || std::ranges::count(arrows_, 0, &Arrow::to) > 0;
}

std::optional<Color> SpecialMarks::tint(Square square) const {
  const Effect* const effect = board_.effects().on(square);
  if (effect == nullptr) return std::nullopt;
  // A sixth of its colour, in white.
  std::uint32_t pale = 0;
  for (const int shift : {0, 8, 16})
    pale |= (((color_of(*effect).rgb >> shift & 0xff) + 5 * 0xff) / 6) << shift;
  return Color{pale};
}

void SpecialMarks::add_arrows(Picture& picture, const BoardLayout& layout) const {
  for (const Arrow arrow : arrows_) {
    const Effect& effect = *board_.effects().on(arrow.from);
    const Box target = layout.square_box(arrow.to);
    add_arrow(picture, icon_place(layout.square_box(arrow.from)),
              is_marked(arrow.to) ? target.at(0.3, 0.52) : target.at(0.55, 0.55),
              layout.square_size(), color_of(effect), effect.is_drawn());
  }
}

void SpecialMarks::add_icons_of(Square square, Picture& picture, Point centre,
                                double radius) const {
  const Effect* const effect = board_.effects().on(square);
  if (effect != nullptr) add_effect_icon(picture, *effect, centre, radius);
  if (!board_.game().dice_on.contains(square)) return;
  if (effect == nullptr) return add_dice_icon(picture, centre, radius);
  add_dice_icon(picture, centre + Point{0.75, 0.65} * radius, 0.55 * radius);
}

void SpecialMarks::add_words(Square square, Picture& picture, const Box& box) const {
  constexpr double least_text = 9;
  const double size = std::min(0.145 * box.width, 14.0);
  if (size < (picture.medium == Medium::page ? least_page_text : least_text)) return;
  std::string words = caption_of(board_.game(), square);
  if (const Effect* effect = board_.effects().on(square); words.empty() && effect != nullptr)
    words = effect->is_choice()                     ? "Choose"
            : effect->is_drawn()                    ? "Chance"
            : effect->can(EffectAction::Verb::hold) ? "Wait here"
                                                    : effect_phrase(*effect);
  const double room = 0.94 * box.width;
  const auto lines = wrapped(words, size, room);
  // A long word may be broken in the legend, where there is room for the rest of it.
  const auto is_too_wide = [&](std::string_view word) { return text_width(word, size) > room; };
  if (lines.size() > 2 || std::ranges::any_of(split(words, " "), is_too_wide)) return;
  Point place = box.at(0.5, lines.size() == 1 ? 0.8 : 0.72);
  for (const std::string& line : lines) {
    picture.add(Label{.place = place,
                      .text = line,
                      .size = size,
                      .anchor = Anchor::middle,
                      .color = colors::black,
                      .halo = tint(square).value_or(colors::white)});
    place.y += 1.15 * size;
  }
}

void SpecialMarks::add_icons(Picture& picture, const BoardLayout& layout, Square first) const {
  for (const Square square : marked_) {
    if (square < first) continue;
    const Box box = layout.square_box(square);
    add_icons_of(square, picture, icon_place(box), (is_small(box) ? 0.27 : 0.21) * box.width);
    if (!is_small(box)) add_words(square, picture, box);
  }
}

void SpecialMarks::add_dots(Picture& picture, const BoardLayout& layout) const {
  constexpr std::size_t most_dots = 2500;
  const auto& entries = board_.effects().entries();
  if (entries.empty()) return;
  const std::size_t stride = (entries.size() - 1) / most_dots + 1;
  for (std::size_t i = 0; i < entries.size(); i += stride)
    picture.add(Circle{layout.square_box(entries[i].square).at(0.5, 0.5), 2,
                       filled(color_of(board_.effects().effect(entries[i])))});
  picture.add_paragraph(
      fmt::format("The larger dots are special squares.{}",
                  stride > 1 ? fmt::format(" One in {} is drawn.", grouped(stride)) : ""),
      {.color = colors::faint_ink});
}

void SpecialMarks::add_legend(Picture& picture) const {
  constexpr std::size_t most_lines = 40;
  constexpr double radius = 11;
  constexpr double size = 13;
  std::vector<LegendLine> lines;
  std::map<std::string, std::size_t> line_of_text;
  std::int64_t left_out = 0;
  for (const Square square : marked_) {
    const std::string caption = caption_of(board_.game(), square);
    const std::string rules = square_rules(board_.game(), board_.effects(), square);
    const std::string text =
        fmt::format("{}{}{}", caption, caption.empty() || rules.empty() ? "" : " – ", rules);
    if (!line_of_text.contains(text) && lines.size() == most_lines) {
      ++left_out;
      continue;
    }
    const auto [line, is_new] = line_of_text.try_emplace(text, lines.size());
    if (is_new) lines.push_back({.text = text});
    lines[line->second].squares.push_back(square);
  }
  const double indent = picture.margin + 2 * radius + 10;
  for (const auto& [squares, text] : lines) {
    add_icons_of(squares.front(), picture, {picture.margin + radius, picture.height + 0.75 * size},
                 radius);
    std::string where = squares_phrase(squares);
    where.front() = 'S';
    for (std::string& line :
         wrapped(fmt::format("{}: {}", where, text), size, picture.width - picture.margin - indent))
      picture.add(Label{.place = {indent, picture.take_room(1.4 * size) + 0.75 * size},
                        .text = std::move(line),
                        .size = size});
    picture.take_room(8);
  }
  if (left_out > 0)
    picture.add_paragraph(fmt::format("And {}.", counted(left_out, "more square")),
                          {.color = colors::faint_ink});
}

}  // namespace ladders

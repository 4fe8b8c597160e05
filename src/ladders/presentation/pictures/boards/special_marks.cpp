#include "ladders/presentation/pictures/boards/special_marks.hpp"

#include <cmath>
#include <map>

#include "ladders/base/words/unicode.hpp"
#include "ladders/base/words/words.hpp"
#include "ladders/presentation/pictures/boards/arrow_art.hpp"
#include "ladders/presentation/pictures/boards/icons.hpp"
#include "ladders/presentation/pictures/palette.hpp"
#include "ladders/presentation/wording/player_rules.hpp"
#include "ladders/presentation/wording/special_squares.hpp"
#include "ladders/presentation/wording/wording.hpp"

namespace ladders {
namespace {

constexpr double legend_radius = 11;

/// In a small square the number fills the top, and no words come below.
bool is_small(const Box& square) { return square.shorter_side() < 62; }
Point icon_place(const Box& square) {
  return is_small(square) ? square.at(0.66, 0.69) : square.at(0.73, 0.34);
}

double least_text_in(Medium medium) {
  return medium == Medium::page ? least_page_text : medium == Medium::file ? 8 : 7.5;
}

/// Whether the text must be broken within a word, in a script that has spaces between them.
bool must_break_word(std::string_view text, double size, double room) {
  return std::ranges::any_of(split(text, " "), [&](std::string_view word) {
    return text_width(word, size) > room && !is_written_without_spaces(word);
  });
}

/// One line for each set of squares with the same caption and the same `rules_of(square)`.
template <class RulesOf>
std::vector<std::pair<std::vector<Square>, std::string>> alike(const Game& game,
                                                               const std::vector<Square>& squares,
                                                               const RulesOf& rules_of) {
  std::vector<std::pair<std::vector<Square>, std::string>> sets;
  std::map<std::string, std::size_t> set_of_text;
  for (const Square square : squares) {
    std::string caption = caption_of(game, square);
    // A right-to-left mark keeps the caption's last punctuation with it.
    if (has_right_to_left(caption)) caption += "\u200f";
    const std::string rules = rules_of(square);
    const std::string text =
        fmt::format("{}{}{}", caption, caption.empty() || rules.empty() ? "" : " – ", rules);
    const auto [set, is_new] = set_of_text.try_emplace(text, sets.size());
    if (is_new) sets.emplace_back().second = text;
    sets[set->second].first.push_back(square);
  }
  return sets;
}

/// How to read the lines of several paths and the marks of safe and guarded cells, and which
/// squares the groups have.
std::string general_key(const Board& board) {
  const Game& game = board.game();
  std::string key;
  if (game.paths.size() > 1)
    key +=
        "Each player follows the line from their numbered disc. A number on a shared cell is the "
        "first player's. ";
  if (!game.safe.empty()) key += "A star marks a safe cell. ";
  if (!game.guarded.empty())
    key += "A shield marks a cell where a piece keeps the other players off. ";
  std::vector<std::string> signs;
  for (const auto& [name, squares] : board.groups()) {
    if (const GroupPaint* const paint = paint_named(name)) {
      signs.push_back(fmt::format("{} are {}", paint->sign_name, name));
    } else {
      key += fmt::format("{}: {}. ", capitalized(name), squares_phrase(squares));
    }
  }
  if (!signs.empty()) key += capitalized(listed(signs)) + '.';
  return std::string(trim(key));
}

std::string legend_text(const std::vector<Square>& squares, std::string_view text) {
  return fmt::format("{}: {}", capitalized(squares_phrase(squares)), text);
}

}  // namespace

SpecialMarks::SpecialMarks(const Board& board)
    : board_(board), marked_(marked_squares(board.game())), arrows_(arrows_to_draw(board)) {}

bool SpecialMarks::needs_square_zero() const {
  return is_ring(game()) || game().captions.contains(0) ||
         std::ranges::count(game().jumps, 0, &Jump::to) > 0 ||
         std::ranges::count(arrows_, 0, &Arrow::to) > 0;
}

std::optional<Color> SpecialMarks::paint_of(Square square) const {
  const auto is_painted = [](const auto& group) { return paint_named(group.first) != nullptr; };
  if (std::ranges::none_of(board_.groups(), is_painted)) return std::nullopt;
  const auto paints = paints_of(square);
  return paints.size() == 1 ? paints.front()->fill : colors::white;
}

std::optional<Color> SpecialMarks::tint(Square square) const {
  const Effect* const effect = board_.effects().on(square);
  if (effect == nullptr) return std::nullopt;
  return paled(color_of(*effect), 6);
}

std::vector<const GroupPaint*> SpecialMarks::paints_of(Square square) const {
  std::vector<const GroupPaint*> paints;
  for (const auto& [name, squares] : board_.groups()) {
    if (paint_named(name) != nullptr && std::ranges::binary_search(squares, square))
      paints.push_back(paint_named(name));
  }
  return paints;
}

void SpecialMarks::add_signs_of(Square square, Picture& picture, const Box& box) const {
  const auto paints = paints_of(square);
  const auto count = static_cast<double>(paints.size());
  // Beside the number if there is room, and otherwise under it.
  const bool is_under = has_icon(square) && !is_small(box);
  const double radius = std::min(is_under ? 0.085 : 0.13, 0.22 / count) * box.shorter_side();
  Point centre = is_under ? box.at(0.18, 0.46) : box.at(0.79, 0.22);
  for (const GroupPaint* const paint : paints) {
    paint->add_sign(picture, centre, radius);
    centre.x += (is_under ? 2.4 : -2.4) * radius;
  }
}

void SpecialMarks::add_arrows(Picture& picture, const BoardLayout& layout,
                              Obstacles obstacles) const {
  const double size = layout.square_size();
  for (Square square = 1; square <= layout.grid().last && !arrows_.empty(); ++square)
    obstacles.add(Obstacles::Kind::number, capsule_around(layout.number(square)));
  for (const Arrow arrow : arrows_) {
    const Effect& effect = *board_.effects().on(arrow.from);
    const Box first = layout.square_box(arrow.from);
    const Box last = layout.square_box(arrow.to);
    // It leaves from beside the icon or, where it would cross the words, from beside or under
    // those.
    const std::array tails{first.at(0.42, 0.48), first.at(0.92, 0.54), first.at(0.73, 0.08),
                           first.at(0.08, 0.52), first.at(0.12, 0.93), first.at(0.88, 0.93),
                           first.at(0.5, 0.95)};
    const std::array heads{last.at(0.55, 0.55), last.at(0.3, 0.52), last.at(0.6, 0.75),
                           last.at(0.7, 0.3), last.at(0.35, 0.75)};
    const ArrowRoute route = route_arrow(tails, heads, obstacles, layout.box(), size);
    const std::size_t drawn = picture.shapes.size();
    add_arrow(picture, route, size, color_of(effect), effect.is_drawn());
    obstacles.add_shapes(Obstacles::Kind::arrow, std::span(picture.shapes).subspan(drawn + 1));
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

bool SpecialMarks::has_icon(Square square) const {
  return board_.effects().on(square) != nullptr || game().dice_on.contains(square);
}

std::optional<Label> SpecialMarks::landmark(Square square, const BoardLayout& layout) const {
  if (square != game().squares && square != game().start) return std::nullopt;
  const Box box = layout.square_box(square);
  const bool is_on_paper = layout.medium() == Medium::paper;
  const double size = is_on_paper ? 0.2 * box.shorter_side() : 0.65 * layout.number(square).size;
  const bool is_crowded = has_icon(square) && is_small(box);
  if (!is_on_paper && (is_crowded || (layout.medium() == Medium::page && size < least_page_text)))
    return std::nullopt;
  return Label{.place = box.at(0.5, has_icon(square) ? 0.78 : 0.5),
               .text = square == game().squares ? "FINISH" : "START",
               .size = size,
               .anchor = Anchor::middle,
               .color = colors::black,
               .is_bold = true};
}

std::vector<Label> SpecialMarks::words(Square square, const BoardLayout& layout) const {
  const Box box = layout.square_box(square);
  std::string text = caption_of(game(), square);
  if (const Effect* effect = board_.effects().on(square); text.empty() && effect != nullptr)
    text = effect->is_choice()                     ? "Choose"
           : effect->is_drawn()                    ? "Chance"
           : effect->can(EffectAction::Verb::hold) ? "Wait here"
                                                   : effect_phrase(game(), *effect);
  if (is_small(box) || text.empty()) return {};
  constexpr double line_height = 1.15;
  const auto word = landmark(square, layout);
  const double top = word ? word->place.y + 0.55 * word->size
                          : box.y + (has_icon(square) ? 0.56 : 0.38) * box.height;
  const double bottom = box.y + 0.95 * box.height;
  const double room = 0.92 * box.width;
  const double largest = 0.15 * box.shorter_side();
  const double first_size = layout.medium() == Medium::paper ? largest : std::min(largest, 14.0);
  for (int step = 0;; ++step) {
    const double size = first_size * std::pow(0.95, step);
    if (size < least_text_in(layout.medium())) return {};
    const auto lines = wrapped(text, size, room);
    const double height = static_cast<double>(lines.size()) * line_height * size;
    // A long word may be broken in the legend, where there is room for the rest of it.
    if (height > bottom - top || must_break_word(text, size, room)) continue;
    // Low in the square, which leaves room above for the end of a jump.
    const double spare = std::min((bottom - top - height) / 2, 0.06 * box.height);
    return labels_of(lines,
                     {.place = {box.at(0.5, 0).x, bottom - spare - height + line_height / 2 * size},
                      .size = size,
                      .anchor = Anchor::middle,
                      .color = colors::black,
                      .room = room},
                     line_height);
  }
}

bool SpecialMarks::shows_caption(Square square, const BoardLayout& layout) const {
  return !words(square, layout).empty();
}

void SpecialMarks::add_marks_of(Square square, Picture& picture, const BoardLayout& layout,
                                Color background, bool names_start) const {
  const Box box = layout.square_box(square);
  add_signs_of(square, picture, box);
  add_icons_of(square, picture, icon_place(box), (is_small(box) ? 0.27 : 0.2) * box.shorter_side());
  std::vector<Label> labels = words(square, layout);
  if (auto word = landmark(square, layout); word && (names_start || square != game().start))
    labels.push_back(std::move(*word));
  for (Label& label : labels) {
    label.halo = background;
    picture.add(std::move(label));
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

std::vector<LegendLine> SpecialMarks::legend() const {
  constexpr std::size_t most_lines = 40;
  // A ring's captions are the names of its squares, and need no key.
  std::vector<Square> explained = marked_;
  if (is_ring(game())) std::erase_if(explained, [&](Square square) { return !has_icon(square); });
  const auto sets = alike(game(), explained, [&](Square square) {
    return square_rules(game(), board_.effects(), square);
  });
  std::vector<LegendLine> lines;
  std::int64_t left_out = std::ssize(explained);
  for (const auto& [squares, text] : std::span(sets).first(std::min(sets.size(), most_lines))) {
    lines.push_back({squares.front(), legend_text(squares, text)});
    left_out -= std::ssize(squares);
  }
  if (left_out > 0) lines.push_back({{}, fmt::format("And {}.", counted(left_out, "more square"))});
  if (const std::string key = general_key(board_); !key.empty()) lines.push_back({{}, key});
  return lines;
}

Picture SpecialMarks::icons_of(Square square) const {
  // A second icon stands out at the lower right.
  constexpr double side = 2.5 * legend_radius;
  Picture picture(Medium::page, std::ceil(side), {});
  picture.height = picture.width;
  add_icons_of(square, picture, {legend_radius + 1, legend_radius + 1}, legend_radius);
  return picture;
}

void SpecialMarks::add_legend(Picture& picture) const {
  constexpr double size = 13;
  const double indent = picture.margin + 2 * legend_radius + 10;
  const double room = picture.width - picture.margin - indent;
  for (const auto& [square, text] : legend()) {
    const double middle = picture.height + 0.75 * size;
    if (square)
      add_icons_of(*square, picture, {picture.margin + legend_radius, middle}, legend_radius);
    const auto lines = wrapped(text, size, room);
    picture.add_lines(lines, {.place = {indent, middle}, .size = size, .room = room}, 1.4);
    picture.take_room(1.4 * size * static_cast<double>(lines.size()) + 8);
  }
}

std::vector<LegendLine> SpecialMarks::legend_for_players(
    const std::vector<Square>& captioned) const {
  std::vector<Square> squares = marked_;
  std::erase_if(squares, [&](Square square) {
    return !has_icon(square) && std::ranges::count(captioned, square) == 0;
  });
  const auto rules_of = [&](Square square) {
    return square_rules_for_players(game(), board_.effects(), square);
  };
  std::vector<LegendLine> lines;
  for (const auto& [set, text] : alike(game(), squares, rules_of)) {
    const bool is_start = set.size() == 1 && set.front() == game().start;
    lines.push_back({set.front(), is_start ? "START: " + text : legend_text(set, text)});
  }
  if (const std::string key = general_key(board_); !key.empty()) lines.push_back({{}, key});
  return lines;
}

}  // namespace ladders

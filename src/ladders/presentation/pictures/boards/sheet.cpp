#include "ladders/presentation/pictures/boards/sheet.hpp"

#include "ladders/base/words/names.hpp"
#include "ladders/base/work/limits.hpp"
#include "ladders/presentation/pictures/boards/cut_outs.hpp"
#include "ladders/presentation/pictures/boards/rules_box.hpp"
#include "ladders/presentation/wording/player_rules.hpp"
#include "ladders/presentation/wording/wording.hpp"

namespace ladders {
namespace {

constexpr double sheet_gap = 5 * millimetre;
constexpr double smallest_square = 4 * millimetre;
constexpr double title_line_height = 1.25;

/// Upright.
Point page_size(Paper paper) {
  constexpr std::array<Point, 3> millimetres{{{210, 297}, {297, 420}, {215.9, 279.4}}};
  return millimetres.at(static_cast<std::size_t>(paper)) * millimetre;
}

/// Where the parts of a sheet lie.
struct Arrangement {
  Point page;
  std::vector<std::string> title;
  double title_size = 0;
  double text_size = 0;
  Box board;
  /// Square 0, next to square 1. Without one it has no size.
  Box start;
  Box rules;
};

/// Tries the page both ways up, with the rules under the board and beside it, in each size of text.
class Arranger {
 public:
  Arranger(const Game& game, Paper paper, std::string title, bool has_square_zero)
      : grid_(game),
        upright_(page_size(paper)),
        title_(std::move(title)),
        has_start_(has_square_zero) {}

  std::optional<Arrangement> best_for(const std::vector<LegendLine>& rules) const {
    std::optional<Arrangement> best;
    for (const Point page : {upright_, Point{upright_.y, upright_.x}}) {
      Arrangement blank = with_title(page);
      for (int points = 14; points >= 6; --points) {
        blank.text_size = points * type_point * (points > 10 ? scale() : 1);
        for (const auto& each : {under(blank, rules), beside(blank, rules)}) {
          if (each && (!best || merit(*each) > merit(*best))) best = each;
        }
      }
    }
    return best;
  }

 private:
  /// 1 for A4.
  double scale() const { return upright_.x / page_size(Paper::a4).x; }

  /// Large squares come first, but text under 10 points soon outweighs them.
  static double merit(const Arrangement& sheet) {
    const double text = sheet.text_size / (10 * type_point);
    return sheet.board.width * sheet.board.height * std::pow(text, text < 1 ? 1 : 0.12);
  }

  /// With all the room under the title as its `board`.
  Arrangement with_title(Point page) const {
    Arrangement sheet{.page = page,
                      .board = Box{0, 0, page.x, page.y}.grown(-margin_in(Medium::paper))};
    // The longer it is, the smaller.
    for (const auto& [points, most_lines] : {std::pair{30, 1}, {22, 2}, {16, 3}, {10, 0}}) {
      sheet.title_size = points * type_point * scale();
      sheet.title = wrapped(title_, bold_widening * sheet.title_size, sheet.board.width);
      if (std::ssize(sheet.title) <= most_lines) break;
    }
    const auto lines = static_cast<double>(sheet.title.size());
    const double taken =
        lines * title_line_height * sheet.title_size + (lines > 0 ? sheet_gap / 2 : 0);
    sheet.board.y += taken;
    sheet.board.height -= taken;
    return sheet;
  }

  /// The largest square for a board within this size; nothing if it would be too small.
  std::optional<Point> square_within(double width, double height) const {
    constexpr double most_stretch = 1.33;
    const Point most{width / grid_.columns, height / grid_.rows};
    if (std::min(most.x, most.y) < smallest_square) return std::nullopt;
    return Point{std::min(most.x, most_stretch * most.y), std::min(most.y, most_stretch * most.x)};
  }

  std::optional<Arrangement> under(Arrangement sheet, const std::vector<LegendLine>& rules) const {
    const Box room = sheet.board;
    const Point start = start_size({room.width / grid_.columns, room.height / (grid_.rows + 1)});
    const double indent = has_start_ ? start.x + sheet_gap : 0;
    const double text_height = RulesBox(rules, room.width - indent, sheet.text_size).height();
    const double strip = std::max(text_height + sheet_gap, start.y);
    const auto square = square_within(room.width, room.height - strip);
    // A board that is narrower than the page has the rules beside it.
    if (!square || square->x * grid_.columns < room.width - 1) return std::nullopt;
    const double height = square->y * grid_.rows;
    const double spare = room.height - strip - height;
    const double rules_height = strip - sheet_gap + std::min(spare, 2 * sheet_gap);
    sheet.board = {room.x, room.y + std::max(spare - 2 * sheet_gap, 0.0) / 2, room.width, height};
    sheet.start = {room.x, sheet.board.bottom(), start.x,
                   std::min(rules_height + sheet_gap, 2 * start.y)};
    sheet.rules = {room.x + indent, sheet.board.bottom() + sheet_gap, room.width - indent,
                   rules_height};
    return sheet;
  }

  std::optional<Arrangement> beside(Arrangement sheet, const std::vector<LegendLine>& rules) const {
    const Box room = sheet.board;
    for (int ems = 14; ems * sheet.text_size < 0.6 * room.width; ++ems) {
      const double panel = ems * sheet.text_size;
      const auto square = square_within(room.width - panel - sheet_gap, room.height);
      if (!square) return std::nullopt;
      const Point size{square->x * grid_.columns, square->y * grid_.rows};
      const Point start{start_size(*square).x, has_start_ ? square->y : 0};
      const double width = room.width - size.x - sheet_gap;
      const double top = room.y + (room.height - size.y) / 2;
      const double height = top + size.y - room.y - (has_start_ ? start.y + sheet_gap : 0);
      if (RulesBox(rules, width, sheet.text_size).height() > height) continue;
      sheet.board = {room.right() - size.x, top, size.x, size.y};
      sheet.start = {sheet.board.x - start.x, sheet.board.bottom() - start.y, start.x, start.y};
      sheet.rules = {room.x, room.y, width, height};
      return sheet;
    }
    return std::nullopt;
  }

  /// As large as a square, but with room for the pieces and no more.
  Point start_size(Point square) const {
    if (!has_start_) return {};
    const double side = std::clamp(square.x, 14 * millimetre, 50 * millimetre);
    return {side, side};
  }

  Grid grid_;
  Point upright_;
  std::string title_;
  bool has_start_;
};

}  // namespace

Picture draw_sheet(const Game& game, Paper paper, const BoardStyle& style) {
  require_between(message("`squares`, for `paper`"), game.squares, 1, limits::numbered_squares);
  const Board board(with_filling_columns(game));
  const SpecialMarks marks(board);
  const Grid grid(board.game());
  const Square first =
      game.start == 0 || marks.needs_square_zero() || grid.holds_square_zero() ? 0 : 1;
  const std::string title = style.title.value_or(title_for_players(game));
  const Arranger arranger(board.game(), paper, title, first < grid.first && grid.is_zigzag());

  // A caption that is shown on its square needs no line in the rules. Each line that is added makes
  // the squares smaller, so that others may no longer fit.
  std::vector<Square> explained;
  std::vector<LegendLine> rules;
  std::optional<Arrangement> sheet;
  std::optional<BoardLayout> layout;
  for (bool is_settled = false; !is_settled;) {
    rules.clear();
    for (std::string& text : rules_for_players(board)) rules.push_back({.text = std::move(text)});
    std::ranges::move(marks.legend_for_players(explained), std::back_inserter(rules));
    sheet = arranger.best_for(rules);
    if (!sheet)
      fail(
          "`paper`: this board and its rules do not fit on {} with squares of 4 mm and text of 6 "
          "points; use {}other `columns`, or fewer kinds of special square",
          name_of(paper), paper == Paper::a3 ? "" : "a3, ");
    layout = BoardLayout::on_paper(board.game(), sheet->board, sheet->start);
    const std::size_t known = explained.size();
    for (const auto& [square, caption] : board.game().captions) {
      const bool is_shown = square >= first && marks.shows_caption(square, *layout);
      if (!is_shown && std::ranges::count(explained, square) == 0) explained.push_back(square);
    }
    is_settled = explained.size() == known;
  }

  const Palette& palette = palette_of(style.theme);
  Picture picture(Medium::paper, sheet->page.x, {.title = title});
  picture.height = sheet->page.y;
  picture.add_lines(sheet->title,
                    {.place = {picture.width / 2, picture.margin + 0.6 * sheet->title_size},
                     .size = sheet->title_size,
                     .anchor = Anchor::middle,
                     .color = palette.accent,
                     .is_bold = true,
                     .id = "title",
                     .room = picture.width - 2 * picture.margin},
                    title_line_height);
  add_numbered_board(picture, *layout, marks, first, palette);
  RulesBox(rules, sheet->rules.width, sheet->text_size)
      .add_to(picture, sheet->rules, marks, palette.accent);
  if (style.theme == Theme::mono) make_black_and_white(picture);
  picture.second_page = std::make_shared<Picture>(
      draw_cut_outs(board, sheet->page, layout->square_size(), style.theme));
  return picture;
}

}  // namespace ladders

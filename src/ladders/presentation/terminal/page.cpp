#include "ladders/presentation/terminal/page.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <ostream>
#include <utility>

#include "ladders/base/words/unicode.hpp"
#include "ladders/presentation/wording/strategy_wording.hpp"
#include "ladders/rules/settings/grid.hpp"

namespace ladders {
namespace {

constexpr std::size_t page_width = 80;

/// Colour codes take no room.
std::size_t shown_width(std::string_view text) {
  std::size_t width = 0;
  for (auto code = text.find('\x1b'); code != std::string_view::npos; code = text.find('\x1b')) {
    width += terminal_width(text.substr(0, code));
    text.remove_prefix(std::min(text.find('m', code), text.size() - 1) + 1);
  }
  return width + terminal_width(text);
}

std::vector<std::size_t> column_widths(const std::vector<Row>& rows) {
  std::vector<std::size_t> widths;
  for (const Row& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t column = 0; column < row.size(); ++column)
      widths[column] = std::max(widths[column], shown_width(row[column]));
  }
  return widths;
}

/// The rows after the first, dealt into panels that each repeat the first.
std::vector<Row> in_panels(const std::vector<Row>& rows) {
  std::size_t width = 2;
  for (const auto column : column_widths(rows)) width += column + 2;
  const std::size_t body = rows.size() - 1;
  const std::size_t panels =
      std::clamp<std::size_t>(std::min((page_width + 2) / width, body / 6), 1, 4);
  const std::size_t height = (body + panels - 1) / panels;
  std::vector<Row> dealt(height + 1);
  for (std::size_t i = 0; i < body; ++i) {
    const auto append = [&](Row& line, const Row& cells) {
      line.insert(line.end(), cells.begin(), cells.end());
      line.emplace_back();
    };
    if (i % height == 0) append(dealt.front(), rows.front());
    append(dealt[1 + i % height], rows[i + 1]);
  }
  return dealt;
}

}  // namespace

std::string Page::styled(std::string_view text, std::string_view code) const {
  return style_.use_color ? fmt::format("\x1b[{}m{}\x1b[0m", code, text) : std::string(text);
}

std::string Page::tinted(const std::string& text, const Jump& jump) const {
  return styled(text, jump.is_ladder() ? "36" : "33");
}

void Page::separate() {
  if (!std::exchange(is_fresh_, false)) out_ << '\n';
}

void Page::heading(std::string_view text) {
  separate();
  out_ << styled(text, "1") << '\n';
  is_fresh_ = true;
}

void Page::introduce(const Game& game, std::optional<Square> at, const SeatAims& aims) {
  heading(fmt::format("{}: {}", game_title(game), board_phrase(game)));
  paragraph(
      fmt::format("{} {}", fmt::join(rule_sentences(game, at), " "), strategy_sentence(game)));
  if (const std::string aim = aims_sentence(game, aims); aims.size() > 1 && !aim.empty())
    paragraph(aim);
}

void Page::introduce_rules(const Game& game, std::optional<Square> at) {
  heading(fmt::format("{}: {}", game_title(game), board_phrase(game)));
  paragraph(fmt::to_string(fmt::join(rule_sentences(game, at), " ")));
}

void Page::paragraph(std::string_view text) {
  separate();
  std::size_t used = 0;
  for (const std::string& word : spelled_words(text, style_.spelling)) {
    const std::size_t width = shown_width(word);
    if (used > 0 && used + 1 + width > page_width) {
      out_ << '\n';
      used = 0;
    } else if (used > 0) {
      out_ << ' ';
      ++used;
    }
    out_ << word;
    used += width;
  }
  out_ << '\n';
}

void Page::lines(const std::vector<Row>& rows, std::string_view alignment, bool has_heading) {
  separate();
  const auto widths = column_widths(rows);
  for (const Row& row : rows) {
    std::string line;
    for (std::size_t column = 0; column < row.size(); ++column) {
      const std::string padding(widths[column] - shown_width(row[column]), ' ');
      line += "  " + (alignment[column % alignment.size()] == 'l' ? row[column] + padding
                                                                  : padding + row[column]);
    }
    line.erase(line.find_last_not_of(' ') + 1);
    out_ << (std::exchange(has_heading, false) ? styled(line, "2") : line) << '\n';
  }
}

void Page::table(const TableLayout& layout, std::size_t size,
                 const std::function<Row(std::size_t)>& row) {
  constexpr std::size_t head = 30;
  constexpr std::size_t most_headline_rows = 10;
  constexpr std::size_t first_look = 5;
  const bool is_cut = layout.is_extra && !shows_all() && size > first_look + 1;
  const std::size_t shown = is_cut                  ? first_look
                            : size > layout.longest ? std::min(head, layout.longest)
                                                    : size;
  std::vector<Row> rows;
  if (!layout.columns.empty()) rows.push_back(layout.columns);
  is_in_long_table_ = size > most_headline_rows;
  for (std::size_t i = 0; i < shown; ++i) rows.push_back(row(i));
  is_in_long_table_ = false;
  // A long fraction would push the columns from under their headings.
  const auto named = layout.columns.empty() ? std::vector<Row>{} : name_long_fractions(rows);
  long_fractions_.clear();
  if (layout.side_by_side && shown > 0) {
    lines(in_panels(rows), std::string(layout.alignment) + 'l', true);
  } else {
    lines(rows, layout.alignment, !layout.columns.empty());
  }
  if (is_cut) {
    out_ << fmt::format("  ... and {}.\n", counted(size - shown, "more row"));
    leave_out();
  } else if (shown < size) {
    out_ << spell(message("  ... and {}; `format=json` gives them all.\n",
                          counted(size - shown, "more row")));
  }
  if (!named.empty()) lines(named, "l", false);
}

bool Page::matrix(const MatrixView& view) {
  constexpr std::size_t most_columns = 21;
  constexpr std::size_t widest = 200;
  if (view.columns.size() > most_columns) return false;
  const auto name = [&](std::int32_t state) { return printable(shortened(view.name(state), 20)); };
  std::vector<Row> rows{{""}};
  for (const std::int32_t state : view.columns) rows.front().push_back(name(state));
  for (std::size_t place = 0; place < view.rows.size(); ++place) {
    Row& row = rows.emplace_back(Row{styled(name(view.rows[place]), "2")});
    for (const Number* entry : view.dense_row(place)) {
      row.push_back(entry == nullptr            ? "0"
                    : entry->exact() != nullptr ? entry->exact()->to_string()
                                                : figure(*entry, 4));
    }
  }
  const auto widths = column_widths(rows);
  if (std::reduce(widths.begin(), widths.end()) + 2 * widths.size() > widest) return false;
  lines(rows, "r", true);
  return true;
}

bool Page::grid(const Game& game,
                const std::function<std::string(Square, std::size_t path)>& note) {
  constexpr int widest = 40;
  constexpr int tallest = 100;
  const Grid grid(game);
  if (grid.columns > widest || grid.rows > tallest) {
    paragraph(message("A grid of {} by {} is too large for text; `plot` draws it.",
                      grouped(grid.columns), grouped(grid.rows)));
    return false;
  }
  std::vector<Row> rows(2 * grid.rows, Row(grid.columns));
  std::size_t width = 0;
  for (std::size_t path = 0; path < grid.path_count(); ++path) {
    for (Square square = grid.first; square <= grid.last; ++square) {
      const auto [column, row] = grid.place(square, path);
      std::string& number = rows[2 * row][column];
      std::string& text = rows[2 * row + 1][column];
      if (number.empty()) number = styled(std::to_string(square), "1");
      if (text.empty()) text = note(square, path);
      width = std::max({width, shown_width(number), shown_width(text)});
    }
  }
  for (std::string& cell : rows.back()) cell.insert(0, width - shown_width(cell), ' ');
  lines(rows, "r", false);
  is_fresh_ =
      std::ranges::all_of(rows.back(), [](const std::string& cell) { return trim(cell).empty(); });
  return true;
}

std::string Page::bar(double share_of_longest) {
  constexpr double longest_bar = 24;
  constexpr auto eighths = word_list("", "▏", "▎", "▍", "▌", "▋", "▊", "▉");
  const auto length =
      share_of_longest > 0
          ? static_cast<std::size_t>(std::lround(8 * longest_bar * std::min(share_of_longest, 1.0)))
          : 0;
  std::string text;
  for (std::size_t i = 0; i < length / 8; ++i) text += "█";
  return text.append(eighths.at(length % 8));
}

}  // namespace ladders

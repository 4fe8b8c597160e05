#include <algorithm>
#include <cctype>
#include <span>

#include "ladders/base/words/words.hpp"
#include "ladders/files/games/jump_text.hpp"
#include "ladders/files/text/cells.hpp"

namespace ladders {
namespace {

struct JumpColumns {
  NamedEnds ends;
  std::optional<std::size_t> kind;
  std::size_t count;
  char separator;
};

std::optional<JumpColumns> as_header(const LineReader& line) {
  const Cells cells = header_cells(line);
  const auto named_kind = std::ranges::find(cells, Term::kind, term_named);
  const auto kind = named_kind == cells.end()
                        ? std::nullopt
                        : std::optional<std::size_t>(named_kind - cells.begin());
  const char separator = separator_of(line.text());
  // A title such as "Jumps from start to end" is no header.
  const bool may_be_sentence = separator == ' ' || line.is_comment();
  if (separator == ' ' && cells.size() > (line.is_comment() ? 2U : 4U) + (kind ? 1U : 0U))
    return std::nullopt;
  try {
    const auto ends = on_line(line, [&] { return NamedEnds::among(cells); });
    return ends ? std::optional(JumpColumns{*ends, kind, cells.size(), separator}) : std::nullopt;
  } catch (const InputError&) {
    if (may_be_sentence) return std::nullopt;
    throw;
  }
}

/// Whether a line could be meant as a jump, and so may not be passed over as a title.
bool looks_like_data(const LineReader& line) {
  const Cells cells = cells_of(line);
  const auto numbers = std::ranges::count_if(cells, is_number);
  const bool begins_with_digit = line.text().front() >= '0' && line.text().front() <= '9';
  return !line.is_comment() && cells.size() <= 3 &&
         (numbers >= 2 || (begins_with_digit && cells.size() <= 2));
}

/// The number of the line that is the header, if one comes before the jumps.
std::optional<std::size_t> find_header(LineReader lines) {
  constexpr int longest_title = 50;
  for (int seen = 0; seen < longest_title && lines.next() && !looks_like_data(lines); ++seen) {
    if (as_header(lines)) return lines.number();
  }
  return std::nullopt;
}

std::string_view without_comment(std::string_view line) {
  return trim(line.substr(0, line.find('#', 1)));
}

/// Of a line such as `Snakes:`, which says what the jumps under it are.
JumpKind kind_of_heading(const LineReader& line) {
  // A hash sign in a later cell may be a spreadsheet's error, and so is no comment.
  const std::string_view text = line.text().substr(0, line.text().find("# "));
  if (line.is_comment() || has_digit(text)) return JumpKind::either;
  const auto words = split(text, " \t,;:=\"[]");
  return words.size() == 1 ? kind_named(words.front()) : JumpKind::either;
}

/// Such as `size: 30` or `RUNS=500`, which would be lost if it were taken for a title.
bool is_setting(std::string_view text) {
  const auto words = split(without_comment(text), " \t,;:=\"[]");
  if (words.size() < 2 || words.size() > 3 || !is_number(words.back())) return false;
  const std::string_view name = words[words.size() - 2];
  return is_size(name) || (!is_number(name) && text.find('=') != std::string_view::npos);
}

Square square_in(const Cells& cells, std::size_t column) {
  if (column >= cells.size() || cells[column].empty())
    fail("a square is missing; give both ends of the jump, separated as in the header");
  const std::string& cell = cells[column];
  // With semicolons come decimal commas: 38,0 is 38, but 1,000 could be either of two numbers.
  const bool has_decimal_comma = cell.ends_with(",0") || cell.ends_with(",00");
  if (cell.ends_with(".000"))
    fail("{} could be a decimal or thousands; write the square as plain digits", in_quotes(cell));
  return small_number(has_decimal_comma ? std::string_view(cell).substr(0, cell.rfind(','))
                                        : without_comment(cell));
}

class JumpTableReader {
 public:
  JumpTableReader(const LineReader& lines, Notes& notes)
      : lines_(lines), header_line_(find_header(lines)), notes_(notes) {}

  std::vector<WrittenJump> read() && {
    while (lines_.next()) {
      if (take_heading() || take_header() || lines_.is_comment() || take_title()) continue;
      jumps_.push_back({on_line(lines_, [&] { return columns_ ? row_under_header() : bare_row(); }),
                        static_cast<std::uint32_t>(lines_.number())});
    }
    if (jumps_.empty() && !columns_) refuse_empty_game(lines_.name());
    check_headings();
    check_line_without_kind();
    return std::move(jumps_);
  }

 private:
  struct Heading {
    JumpKind kind;
    std::size_t first_jump;
  };

  bool take_heading() {
    const JumpKind kind = kind_of_heading(lines_);
    if (kind == JumpKind::either) return false;
    headings_.push_back({kind, jumps_.size()});
    return true;
  }

  /// Each heading may have a header of its own.
  bool take_header() {
    const bool follows_heading =
        !jumps_.empty() && !headings_.empty() && headings_.back().first_jump == jumps_.size();
    const auto columns =
        lines_.number() == header_line_ || follows_heading ? as_header(lines_) : std::nullopt;
    if (columns) columns_ = columns;
    return columns.has_value();
  }

  /// Any line above the header is one. Without a header, only a first line without a digit can be.
  bool take_title() {
    if (!jumps_.empty()) return false;
    if (is_setting(lines_.text()))
      on_line(lines_, [&] { refuse_setting_among_jumps(lines_.text()); });
    if (header_line_) return lines_.number() < header_line_;
    if (has_title_ || has_digit(lines_.text())) return false;
    Cells cells;
    LineReader next = lines_;
    if (next.next_skipping('#')) split_cells(lines_, separator_of(next.text()), cells);
    if (cells.size() != 1 && (cells.empty() || kind_of_heading(next) == JumpKind::either))
      fail("{}: {} is neither a jump nor a header; name the columns 'from' and 'to'",
           lines_.place(), in_quotes(lines_.text()));
    has_title_ = true;
    return true;
  }

  Jump row_under_header() {
    split_cells(lines_, columns_->separator, cells_);
    if (cells_.size() == 1) cells_ = cells_of(lines_);
    const auto& [ends, kind_column, count, separator] = *columns_;
    // R writes no heading over the names of its rows. It puts those in quotes, and numbers not.
    if (cells_.size() == count + 1 && lines_.text().starts_with('"') &&
        !cells_.back().starts_with('#') &&
        std::ranges::count(lines_.text(), '"') < 2 * std::ssize(cells_))
      cells_.erase(cells_.begin());
    if (cells_.size() > count && !cells_[count].starts_with('#'))
      fail("there are {} cells under a header of {}; remove the extra ones, or name their columns",
           cells_.size(), count);
    const Square first = square_in(cells_, ends.places[0]);
    const Square second = square_in(cells_, ends.places[1]);
    if (term_named(cells_.front()) == Term::total) fail("a line of totals is no jump; delete it");
    if (kind_column && *kind_column < cells_.size())
      return ends.jump(first, second, kind_named(cells_[*kind_column]));
    // A heading is checked later, and here only tells which end is the first.
    const bool needs_heading = !headings_.empty() && ends.depends_on_kind();
    return ends.jump(first, second, needs_heading ? headings_.back().kind : JumpKind::either);
  }

  /// Two squares, and perhaps a word for the kind; or one jump in a pasted form.
  Jump bare_row() {
    const std::string_view text = without_comment(lines_.text());
    split_cells(lines_, separator_of(text), cells_);
    const auto is_comment = [](const std::string& cell) { return cell.starts_with('#'); };
    cells_.erase(std::find_if(cells_.begin() + (cells_.empty() ? 0 : 1), cells_.end(), is_comment),
                 cells_.end());
    std::erase(cells_, "");
    const auto kind_cell = std::ranges::find_if(
        cells_, [](const std::string& cell) { return kind_named(cell) != JumpKind::either; });
    const bool has_kind =
        cells_.size() == 3 && kind_cell != cells_.end() && kind_cell != cells_.begin() + 1;
    const JumpKind kind = has_kind ? kind_named(*kind_cell) : JumpKind::either;
    if (has_kind) {
      cells_.erase(kind_cell);
    } else {
      without_kind_.push_back(jumps_.size());
    }
    const bool is_pasted =
        !has_kind && (text.find_first_of(":>=→") != std::string_view::npos ||
                      text.find(" to ") != std::string_view::npos ||
                      (cells_.size() == 1 && text.find('-', 1) != std::string_view::npos));
    if (is_pasted) {
      if (const auto pasted = parse_pasted_jumps(text, kind, notes_); pasted.size() == 1)
        return pasted.front().jump;
      fail("expected one jump on the line; put each on its own");
    }
    if (cells_.size() == 1 && is_number(cells_.front())) refuse_setting_among_jumps(text);
    if (cells_.size() != 2)
      fail(
          "expected two squares but found {}; write one jump a line, or add a header with 'from' "
          "and 'to'",
          in_quotes(text));
    if (std::ranges::all_of(cells_.front(),
                            [](unsigned char c) { return std::isalpha(c) != 0 || c == '_'; }))
      refuse_setting_among_jumps(text);
    const Jump jump{square_in(cells_, 0), square_in(cells_, 1)};
    check_direction(jump, kind);
    return jump;
  }

  void check_headings() const {
    for (std::size_t i = 0; i < headings_.size(); ++i) {
      const JumpKind kind = headings_[i].kind;
      const std::size_t first = headings_[i].first_jump;
      const std::size_t end =
          i + 1 < headings_.size() ? headings_[i + 1].first_jump : jumps_.size();
      const auto under = std::span(jumps_).subspan(first, end - first);
      const auto agrees = [kind](const WrittenJump& written) {
        return written.jump.is_ladder() == (kind == JumpKind::ladder);
      };
      // One word above a header may be just the title of a board that has both kinds.
      if (headings_.size() == 1 && columns_ && std::ranges::any_of(under, agrees)) return;
      for (const WrittenJump written : under)
        at_place(line_place(lines_.name(), written.line),
                 [&] { check_direction(written.jump, kind); });
    }
  }

  /// Where every other line has a kind, one without is something else, such as the board's size.
  void check_line_without_kind() const {
    if (without_kind_.size() != 1 || jumps_.size() < (without_kind_.front() == 0 ? 2U : 3U)) return;
    fail(
        "{}: this line alone has no kind; if it is a jump, say whether a ladder or a snake, and if "
        "it is the size of the "
        "board, delete it and use `squares`",
        line_place(lines_.name(), jumps_[without_kind_.front()].line));
  }

  LineReader lines_;
  std::optional<std::size_t> header_line_;
  Notes& notes_;
  std::optional<JumpColumns> columns_;
  bool has_title_ = false;
  Cells cells_;
  std::vector<WrittenJump> jumps_;
  std::vector<Heading> headings_;
  /// Indices of jumps, where there is no header.
  std::vector<std::size_t> without_kind_;
};

/// Whether a program's dicts or lists were saved as they are.
bool is_pasted_whole(LineReader lines) {
  if (!lines.next_skipping('#')) return false;
  const std::string_view first = lines.text();
  const bool is_heading = kind_of_heading(lines) != JumpKind::either;
  return first.find('{') != std::string_view::npos || (first.starts_with('[') && !is_heading) ||
         (first.find('=') != std::string_view::npos && first.find('[') != std::string_view::npos);
}

}  // namespace

void refuse_empty_game(std::string_view name) {
  fail(
      "{}: there are no jumps and no settings in it; for a board without jumps, use the built-in "
      "game 'empty'",
      name);
}

void refuse_setting_among_jumps(std::string_view text) {
  fail(
      "{} is no jump, which needs two squares; counts and settings do not belong among jumps, so "
      "delete any, and give the size of the board with `squares`",
      in_quotes(text));
}

std::vector<WrittenJump> parse_jump_table(std::string_view text, std::string_view name,
                                          Notes& notes) {
  const LineReader lines(text, name);
  if (is_pasted_whole(lines))
    return at_place(name, [&] { return parse_pasted_jumps(text, JumpKind::either, notes); });
  return JumpTableReader(lines, notes).read();
}

}  // namespace ladders

#include <algorithm>
#include <array>

#include "ladders/base/words.hpp"
#include "ladders/io/cells.hpp"
#include "ladders/io/jump_text.hpp"

namespace ladders {
namespace {

struct JumpColumns {
  std::array<std::size_t, 2> ends;
  std::optional<std::size_t> kind;
  std::size_t count;
  char separator;
};

std::optional<JumpColumns> as_header(const LineReader& line) {
  Cells cells = cells_of(line);
  // NumPy writes its header as a comment.
  if (!cells.empty() && cells.front().starts_with('#'))
    cells.front() = std::string(trim(std::string_view(cells.front()).substr(1)));
  if (!cells.empty() && line.text().starts_with("# ") && cells.front().empty())
    cells.erase(cells.begin());
  std::array<std::vector<std::size_t>, 2> found;
  std::optional<std::size_t> kind;
  for (std::size_t column = 0; column < cells.size(); ++column) {
    if (const auto end = end_named(cells[column])) found.at(*end).push_back(column);
    if (const auto name = lowercase(cells[column]); name == "kind" || name == "type") kind = column;
  }
  const char separator = separator_of(line.text());
  // A title such as "Jumps from start to end" is no header.
  const bool is_sentence =
      separator == ' ' &&
      cells.size() > (line.text().starts_with('#') ? 2U : 4U) + (kind ? 1U : 0U);
  if (found[0].empty() || found[1].empty() || is_sentence) return std::nullopt;
  if (found[0].size() > 1 || found[1].size() > 1) {
    if (separator == ' ') return std::nullopt;
    fail("{}: more than one column could hold the same end of a jump; keep one 'from' and one 'to'",
         line.place());
  }
  return JumpColumns{{found[0][0], found[1][0]}, kind, cells.size(), separator};
}

bool is_number(std::string_view cell) { return Rational::parse(cell.substr(0, 100)).has_value(); }

/// Whether a line could be meant as a jump, and so may not be passed over as a title.
bool looks_like_data(const LineReader& line) {
  const Cells cells = cells_of(line);
  const auto numbers = std::ranges::count_if(cells, is_number);
  const bool begins_with_digit = line.text().front() >= '0' && line.text().front() <= '9';
  return !line.is_comment() && cells.size() <= 3 &&
         (numbers >= 2 || (begins_with_digit && cells.size() <= 2));
}

std::string_view without_comment(std::string_view line) {
  return trim(line.substr(0, line.find('#', 1)));
}

Jump row_with_header(const Cells& cells, const JumpColumns& columns) {
  if (cells.size() > columns.count && !cells[columns.count].starts_with('#'))
    fail("there are {} cells under a header of {}; remove the extra ones, or name their columns",
         cells.size(), columns.count);
  const auto square = [&](std::size_t column) {
    if (column >= cells.size() || cells[column].empty())
      fail("a square is missing; give both ends of the jump, separated as in the header");
    const std::string& cell = cells[column];
    // With semicolons come decimal commas: 38,0 is 38, but 1,000 could be either of two numbers.
    const bool has_decimal_comma = cell.ends_with(",0") || cell.ends_with(",00");
    if (cell.ends_with(".000"))
      fail("{} could be a decimal or thousands; write the square as plain digits", in_quotes(cell));
    return small_number(has_decimal_comma ? std::string_view(cell).substr(0, cell.rfind(','))
                                          : without_comment(cell));
  };
  const Jump jump{square(columns.ends[0]), square(columns.ends[1])};
  if (columns.kind && *columns.kind < cells.size())
    check_direction(jump, kind_named(cells[*columns.kind]));
  return jump;
}

/// Two squares, and perhaps a word for the kind; or one jump in a pasted form.
Jump row_without_header(std::string_view text, Cells& cells) {
  cells.erase(std::find_if(cells.begin() + (cells.empty() ? 0 : 1), cells.end(),
                           [](const std::string& cell) { return cell.starts_with('#'); }),
              cells.end());
  std::erase(cells, "");
  JumpColumns columns{{0, 1}, std::nullopt, cells.size(), ' '};
  if (cells.size() == 3 && kind_named(cells[0]) != JumpKind::either) {
    columns = {{1, 2}, 0, 3, ' '};
  } else if (cells.size() == 3 && kind_named(cells[2]) != JumpKind::either) {
    columns.kind = 2;
  } else if (text.find_first_of(":>=→") != std::string_view::npos ||
             (cells.size() == 1 && text.find('-', 1) != std::string_view::npos)) {
    if (const auto pasted = parse_pasted_jumps(text); pasted.size() == 1)
      return pasted.front().jump;
    fail("expected one jump on the line; put each on its own");
  } else if (cells.size() != 2) {
    fail(
        "expected two squares but found {}; write one jump a line, or add a header with 'from' and "
        "'to'",
        in_quotes(text));
  }
  return row_with_header(cells, columns);
}

/// Leaves `lines` on the header, or else just before the first jump.
std::optional<JumpColumns> find_header(LineReader& lines) {
  constexpr int longest_title = 50;
  LineReader ahead = lines;
  for (int seen = 0; seen < longest_title && ahead.next() && !looks_like_data(ahead); ++seen) {
    if (const auto columns = as_header(ahead)) {
      lines = ahead;
      return columns;
    }
  }
  ahead = lines;
  if (!ahead.next_skipping('#') ||
      ahead.text().find_first_of("0123456789") != std::string_view::npos)
    return std::nullopt;
  const LineReader heading = ahead;
  Cells cells;
  if (ahead.next_skipping('#')) split_cells(heading, separator_of(ahead.text()), cells);
  if (cells.size() != 1)
    fail("{}: {} is neither a jump nor a header; name the columns 'from' and 'to'", heading.place(),
         in_quotes(heading.text()));
  lines = heading;
  return std::nullopt;
}

}  // namespace

std::vector<WrittenJump> parse_jump_table(std::string_view text, std::string_view name) {
  LineReader lines(text, name);
  if (LineReader first = lines;
      first.next_skipping('#') &&
      (first.text().find('{') != std::string_view::npos || first.text().starts_with('['))) {
    return at_place(name, [&] { return parse_pasted_jumps(text); });
  }
  const auto columns = find_header(lines);
  std::vector<WrittenJump> jumps;
  for (Cells cells; lines.next_skipping('#');) {
    split_cells(lines, columns ? columns->separator : separator_of(without_comment(lines.text())),
                cells);
    if (columns && cells.size() == 1) cells = cells_of(lines);
    const Jump jump = on_line(lines, [&] {
      return columns ? row_with_header(cells, *columns)
                     : row_without_header(without_comment(lines.text()), cells);
    });
    jumps.push_back({jump, static_cast<std::uint32_t>(lines.number())});
  }
  return jumps;
}

}  // namespace ladders

#include "ladders/files/text/cells.hpp"

#include <algorithm>

#include "ladders/base/words/words.hpp"
#include "ladders/number.hpp"

namespace ladders {
namespace {

/// Takes a cell in quotes, in which a doubled quote is one quote, off the front of `rest`.
/// Boost's tokenizer would drop that quote, and change the user's label.
void take_quoted(std::string_view& rest, const LineReader& line, std::string& cell) {
  do {
    const auto close = rest.find('"', 1);
    if (close == std::string_view::npos)
      fail("{}: a quote is never closed; close it, or take it out", line.place());
    cell.append(rest.substr(1, close - 1));
    rest.remove_prefix(close + 1);
    if (rest.starts_with('"')) cell += '"';
  } while (rest.starts_with('"'));
  if (cell.find_first_of("\r\n") != std::string::npos) cell = with_single_spaces(cell);
}

}  // namespace

char separator_of(std::string_view line) {
  std::string unquoted;
  bool is_quoted = false;
  for (const char c : trim(line)) {
    if (c == '"') is_quoted = !is_quoted;
    if (!is_quoted) unquoted += c;
  }
  // A tab beside another separator is only padding.
  const bool has_padding =
      unquoted.find(",\t") != std::string::npos || unquoted.find(";\t") != std::string::npos;
  for (const char separator : std::string_view(has_padding ? ";,|" : "\t;,|")) {
    if (unquoted.find(separator) != std::string::npos) return separator;
  }
  return ' ';
}

std::size_t split_cells(const LineReader& line, char separator, Cells& cells) {
  // The strings of the last line are filled again, as a large table has millions of cells.
  std::size_t count = 0;
  const std::string_view text = separator == '\t' ? line.raw() : line.text();
  for (std::string_view rest = text; !rest.empty();) {
    while (!rest.empty() && (rest.front() == ' ' || (rest.front() == '\t' && separator != '\t')))
      rest.remove_prefix(1);
    if (count == cells.size()) cells.emplace_back();
    std::string& cell = cells[count++];
    cell.clear();
    if (rest.starts_with('"')) take_quoted(rest, line, cell);
    const std::string_view plain =
        rest.substr(0, separator == ' ' ? find_either(rest, ' ', '\t') : rest.find(separator));
    cell.append(plain);
    if (const auto trimmed = trim(cell); trimmed.size() != cell.size()) cell = std::string(trimmed);
    rest.remove_prefix(std::min(plain.size() + 1, rest.size()));
  }
  const std::size_t with_empty = count + (text.ends_with(separator) ? 1 : 0);
  while (count > 0 && cells[count - 1].empty()) --count;
  cells.resize(count);
  return with_empty;
}

Cells cells_of(const LineReader& line) {
  Cells cells;
  split_cells(line, separator_of(line.text()), cells);
  return cells;
}

Cells header_cells(const LineReader& line) {
  if (!line.is_comment()) return cells_of(line);
  LineReader rest(line.text().substr(1), line.name());
  return rest.next() ? cells_of(rest) : Cells();
}

bool is_number(std::string_view cell) {
  constexpr std::size_t longest_label = 200;
  if (cell.size() > longest_label) return true;
  std::string text(trim(cell.substr(0, cell.size() - (cell.ends_with('%') ? 1 : 0))));
  std::erase(text, ',');
  return Rational::parse(text).has_value();
}

}  // namespace ladders

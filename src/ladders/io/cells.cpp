#include "ladders/io/cells.hpp"

#include <algorithm>

#include "ladders/base/words.hpp"

namespace ladders {
namespace {

/// Takes a cell in quotes, in which a doubled quote is one quote, off the front of `rest`.
/// Boost's tokenizer would drop that quote, and change the user's label.
void take_quoted(std::string_view& rest, const LineReader& line, std::string& cell) {
  do {
    const auto close = rest.find('"', 1);
    if (close == std::string_view::npos)
      fail("{}: a quote is never closed; close it on the same line", line.place());
    cell.append(rest.substr(1, close - 1));
    rest.remove_prefix(close + 1);
    if (rest.starts_with('"')) cell += '"';
  } while (rest.starts_with('"'));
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

void split_cells(const LineReader& line, char separator, Cells& cells) {
  // The strings of the last line are filled again, as a large table has millions of cells.
  std::size_t count = 0;
  for (std::string_view rest = separator == '\t' ? line.raw() : line.text(); !rest.empty();) {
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
  while (count > 0 && cells[count - 1].empty()) --count;
  cells.resize(count);
}

Cells cells_of(const LineReader& line) {
  Cells cells;
  split_cells(line, separator_of(line.text()), cells);
  return cells;
}

}  // namespace ladders

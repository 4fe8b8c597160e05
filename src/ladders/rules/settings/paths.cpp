#include "ladders/rules/settings/paths.hpp"

#include <algorithm>
#include <set>

#include "ladders/base/words/message.hpp"
#include "ladders/base/words/words.hpp"
#include "ladders/base/work/limits.hpp"

namespace ladders {
namespace {

constexpr int letters = 26;

Cell cell_named(std::string_view name) {
  const std::size_t digits =
      std::min(name.find_first_not_of("abcdefghijklmnopqrstuvwxyz"), name.size());
  const std::string_view number = name.substr(digits);
  if (digits == 0 || number.empty() || !std::ranges::all_of(number, is_digit))
    fail("{} is not a cell; write each as on a chessboard, as in 'a4-a1 b1-b8'", in_quotes(name));
  std::int64_t column = 0;
  for (const char letter : name.substr(0, std::min<std::size_t>(digits, 3)))
    column = column * letters + (letter - 'a' + 1);
  const std::int64_t rank = parse_whole(number).value_or(0);
  if (column > limits::numbered_side || rank < 1 || rank > limits::numbered_side)
    fail("the cell {} is off the largest board, which runs from a1 to {}", in_quotes(name),
         Cell{limits::numbered_side - 1, limits::numbered_side - 1}.name());
  return {static_cast<int>(column) - 1, static_cast<int>(rank) - 1};
}

/// In lower case, with plain hyphens that stand apart from the cells.
std::string spaced_out(std::string_view text) {
  std::string plain = lowercase(with_single_spaces(text));
  for (const std::string_view dash : {"-", "–", "—"}) {
    for (auto at = plain.find(dash); at != std::string::npos; at = plain.find(dash, at + 3))
      plain.replace(at, dash.size(), " - ");
  }
  return plain;
}

}  // namespace

std::string Cell::name() const {
  std::string text = fmt::format("{}{}", static_cast<char>('a' + column % letters), rank + 1);
  if (column >= letters) text.insert(0, 1, static_cast<char>('a' + column / letters - 1));
  return text;
}

std::vector<Cell> cells_of_path(std::string_view text) {
  if (std::ssize(text) > limits::path_bytes)
    fail("it is over {} bytes long; use fewer cells", grouped(limits::path_bytes));
  std::vector<Cell> cells;
  std::set<Cell> used;
  const auto add = [&](Cell cell) {
    if (!used.insert(cell).second)
      fail("the cell {} comes twice; a path crosses each cell once", cell.name());
    cells.push_back(cell);
  };
  const std::string plain = spaced_out(text);
  const auto words = split(plain, " ,");
  for (auto word = words.begin(); word != words.end(); ++word) {
    if (*word != "-") {
      add(cell_named(*word));
      continue;
    }
    if (cells.empty() || ++word == words.end()) fail("a run needs a cell at each end, as in b1-b8");
    const Cell from = cells.back();
    const Cell to = cell_named(*word);
    const int across = to.column - from.column;
    const int up = to.rank - from.rank;
    if (across != 0 && up != 0 && std::abs(across) != std::abs(up))
      fail("the run {}-{} is not straight; name the cell where it turns", from.name(), to.name());
    const int steps = std::max(std::abs(across), std::abs(up));
    for (int step = 1; step <= steps; ++step)
      add({from.column + across / steps * step, from.rank + up / steps * step});
  }
  return cells;
}

}  // namespace ladders

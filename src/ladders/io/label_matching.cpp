#include "ladders/io/label_matching.hpp"

#include <algorithm>
#include <cctype>
#include <numeric>
#include <unordered_map>
#include <unordered_set>

#include "ladders/base/names.hpp"
#include "ladders/io/vocabulary.hpp"

namespace ladders {
namespace {

/// For each column, the row of the same name, or `no_state`.
struct Matching {
  std::vector<State> rows;
  std::size_t count = 0;
};

/// It matches nothing if two names on one side are the same.
Matching by_name(const Cells& rows, const Cells& columns) {
  std::unordered_map<std::string_view, State> row_of;
  for (const std::string& name : rows) row_of.emplace(name, row_of.size());
  if (row_of.size() < rows.size() ||
      std::unordered_set(columns.begin(), columns.end()).size() < columns.size())
    return {};
  Matching matching;
  for (const std::string& name : columns) {
    const auto found = row_of.find(name);
    matching.rows.push_back(found == row_of.end() ? no_state : found->second);
    matching.count += found == row_of.end() ? 0 : 1;
  }
  return matching;
}

Cells loosened(Cells names) {
  std::ranges::transform(names, names.begin(), loose_name);
  return names;
}

bool is_between_words(char before, char after) {
  const auto kind = [](unsigned char c) {
    return std::isdigit(c) != 0                ? 1
           : std::isupper(c) != 0              ? 2
           : std::islower(c) != 0 || c >= 0x80 ? 3
                                               : 0;
  };
  return kind(before) == 0 ||
         (kind(before) != kind(after) && !(kind(before) == 2 && kind(after) == 3));
}

/// The names as they are, and without each prefix, or each suffix, that all of them have.
std::vector<Cells> stems_of(const Cells& names) {
  constexpr std::size_t longest_affix = 40;
  std::vector<Cells> stems{loosened(names)};
  const std::string_view first = names.front();
  for (std::size_t length = 1; length < std::min(first.size(), longest_affix); ++length) {
    for (const bool is_prefix : {true, false}) {
      const auto has_affix = [&](std::string_view name) {
        if (name.size() <= length) return false;
        const std::size_t cut = is_prefix ? length : name.size() - length;
        return is_prefix ? name.starts_with(first.substr(0, length)) &&
                               is_between_words(name[cut - 1], name[cut])
                         : name.ends_with(first.substr(first.size() - length)) &&
                               is_between_words(name[cut - 1], name[cut]);
      };
      if (!std::ranges::all_of(names, has_affix)) continue;
      Cells rest;
      for (const std::string& name : names)
        rest.push_back(name.substr(is_prefix ? length : 0, name.size() - length));
      stems.push_back(loosened(std::move(rest)));
    }
  }
  return stems;
}

Matching best_by_stems(const TableSides& sides) {
  Matching best;
  const auto column_stems = stems_of(sides.columns);
  for (const Cells& rows : stems_of(sides.rows)) {
    for (const Cells& columns : column_stems) {
      if (Matching matching = by_name(rows, columns); matching.count > best.count)
        best = std::move(matching);
    }
  }
  return best;
}

/// Nothing if the columns are in the order of the rows.
std::optional<Matching> matching_of(const TableSides& sides, const MatrixReading& reading,
                                    Notes& notes) {
  const auto& [rows, columns, has_corner, is_quoted] = sides;
  const bool is_square = rows.size() == columns.size();
  const bool is_numbered = is_square && is_default_header(columns);
  Matching exact = by_name(rows, columns);
  if (Matching loose = by_name(loosened(rows), loosened(columns)); loose.count > exact.count)
    exact = std::move(loose);
  if (exact.count == columns.size() || (exact.count > 0 && (!is_numbered || reading.labels)))
    return exact;
  if (exact.count > 0) {
    // The numbers overlap. A cross table has a heading or quotes; but pandas counts columns from 0.
    if (has_corner && columns.front() != "0") return exact;
    if (has_corner || is_quoted)
      fail(
          "the columns run from {} to {}, and the rows are other states; if the numbers are "
          "states, use `labels=both`, "
          "and if they only count the columns, `labels=position`",
          printable(columns.front()), printable(columns.back()));
    notes.push_back(message(
        "the columns only count along, so they are taken in the order of the rows; if they are "
        "states, use `labels=both`"));
    return std::nullopt;
  }
  const bool rows_count_along = is_square && is_default_header(rows);
  Matching stems = best_by_stems(sides);
  if (stems.count == columns.size() || (stems.count > 0 && !is_numbered && !rows_count_along))
    return stems;
  if (!is_square)
    fail("the table has {} and {}, which share no name; give both the same states",
         counted(std::ssize(rows), "row"), counted(std::ssize(columns), "column"));
  if (!is_numbered && !rows_count_along)
    notes.emplace_back(
        "the columns share no name with the rows, so they are taken in the order of the rows");
  return std::nullopt;
}

void refuse_repeats(const Cells& names, std::string_view what) {
  std::unordered_set<std::string_view> seen;
  for (const std::string& name : names) {
    if (name.empty()) fail("one of the {} has no label; give each a label", what);
    if (!seen.insert(name).second)
      fail("two {} are labelled {}; give each its own label", what, in_quotes(name));
  }
}

}  // namespace

std::string loose_name(std::string_view name) {
  if (const auto number = parse_whole(name); number && name.ends_with(".0"))
    return std::to_string(*number);
  return fmt::to_string(fmt::join(split(folded(name), " ._"), " "));
}

bool is_default_numbering(const Cells& labels) {
  const std::size_t first = !labels.empty() && labels.front() == "1" ? 1 : 0;
  for (std::size_t i = 0; i < labels.size(); ++i) {
    if (labels[i] != std::to_string(first + i)) return false;
  }
  return !labels.empty();
}

bool is_default_header(const Cells& columns) {
  if (columns.empty()) return false;
  const std::string prefix = columns.front().substr(0, columns.front().find_first_of("0123456789"));
  Cells numbers;
  for (const std::string& name : columns)
    numbers.push_back(name.starts_with(prefix) ? name.substr(prefix.size()) : "");
  return std::ranges::count(word_list("", "v", "x", "col", "column"), normal_name(prefix)) > 0 &&
         is_default_numbering(numbers);
}

std::vector<State> match_sides(const TableSides& sides, const MatrixReading& reading,
                               ChainDraft& draft) {
  const Cells& rows = sides.rows;
  const Cells& columns = sides.columns;
  refuse_repeats(rows, "states");
  const bool is_by_position = reading.labels == TableLabels::position;
  if (is_by_position && rows.size() != columns.size())
    fail("`labels`: the table has {} and {}, so their order cannot pair them",
         counted(std::ssize(rows), "row"), counted(std::ssize(columns), "column"));
  if (!is_by_position) refuse_repeats(columns, "columns");
  const auto matching = is_by_position ? std::nullopt : matching_of(sides, reading, draft.notes);
  // Numbers that only count the rows say less than names over the columns.
  const bool is_in_order =
      !matching || (matching->count == rows.size() && rows.size() == columns.size() &&
                    std::ranges::is_sorted(matching->rows));
  const bool columns_name_states = is_in_order && is_default_numbering(rows) &&
                                   columns.front() != "V1" && !is_number(columns.front());
  draft.chain.labels = columns_name_states ? columns : rows;
  std::vector<State> states(columns.size());
  std::iota(states.begin(), states.end(), 0);
  for (std::size_t column = 0; matching && column < columns.size(); ++column) {
    states[column] = std::min<State>(matching->rows[column], draft.chain.labels.size());
    if (matching->rows[column] == no_state) draft.chain.labels.push_back(columns[column]);
  }
  draft.state_count = draft.chain.labels.size();
  if (draft.state_count > std::min(rows.size(), columns.size()))
    draft.empty_rows = EmptyRows::noted;
  return states;
}

}  // namespace ladders

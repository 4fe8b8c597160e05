#include "ladders/files/chains/label_matching.hpp"

#include <algorithm>
#include <cctype>
#include <numeric>
#include <unordered_map>
#include <unordered_set>

#include "ladders/base/words/names.hpp"
#include "ladders/base/words/unicode.hpp"
#include "ladders/files/text/vocabulary.hpp"

namespace ladders {
namespace {

/// For each column, the row of the same name, or `no_state`.
using Matching = std::vector<State>;

std::size_t count_matched(const Matching& matching) {
  return matching.size() - std::ranges::count(matching, no_state);
}

/// It matches nothing if two names on one side are the same.
Matching by_name(const Cells& rows, const Cells& columns) {
  std::unordered_map<std::string_view, State> row_of;
  for (const std::string& name : rows) row_of.emplace(name, row_of.size());
  if (row_of.size() < rows.size() ||
      std::unordered_set(columns.begin(), columns.end()).size() < columns.size())
    row_of.clear();
  Matching matching;
  for (const std::string& name : columns)
    matching.push_back(row_of.contains(name) ? row_of[name] : no_state);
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
    Cells tails;
    Cells heads;
    for (const std::string& name : names) {
      if (name.size() <= length) break;
      if (name.starts_with(first.substr(0, length)) &&
          is_between_words(name[length - 1], name[length]))
        tails.push_back(name.substr(length));
      const std::size_t cut = name.size() - length;
      if (name.ends_with(first.substr(first.size() - length)) &&
          is_between_words(name[cut - 1], name[cut]))
        heads.push_back(name.substr(0, cut));
    }
    if (tails.size() == names.size()) stems.push_back(loosened(tails));
    if (heads.size() == names.size()) stems.push_back(loosened(heads));
  }
  return stems;
}

Matching best_matching(const std::vector<Cells>& row_forms,
                       const std::vector<Cells>& column_forms) {
  Matching best(column_forms.front().size(), no_state);
  for (const Cells& rows : row_forms) {
    for (const Cells& columns : column_forms)
      best = std::ranges::max(best, by_name(rows, columns), {}, count_matched);
  }
  return best;
}

/// Whether a state without a row is the short or the long form of one without a column.
bool has_shortened_name(const TableSides& sides, const Matching& matching) {
  Cells rows = loosened(sides.rows);
  for (const State row : matching) {
    if (row != no_state) rows[row].clear();
  }
  const auto shortens = [](const std::string& part, const std::string& whole) {
    return !part.empty() && whole.starts_with(part) && !is_number(whole.substr(part.size(), 1));
  };
  for (std::size_t column = 0; column < matching.size(); ++column) {
    const std::string name = loose_name(sides.columns[column]);
    const auto is_alike = [&](const auto& row) {
      return shortens(row, name) || shortens(name, row);
    };
    if (matching[column] == no_state && std::ranges::any_of(rows, is_alike)) return true;
  }
  return false;
}

/// Nothing if the columns are in the order of the rows.
std::optional<Matching> matching_of(const TableSides& sides, std::optional<TableLabels> labels) {
  const auto& [rows, columns, corner] = sides;
  Matching matching = best_matching({rows, loosened(rows)}, {columns, loosened(columns)});
  const bool shares_no_name = count_matched(matching) == 0;
  if (shares_no_name) matching = best_matching(stems_of(rows), stems_of(columns));
  if (labels == TableLabels::name) return matching;
  const auto unmatched = std::ranges::find(matching, no_state);
  const bool is_square = rows.size() == columns.size();
  const bool is_numbered = is_square && (is_default_header(columns) || is_default_numbering(rows));
  const bool is_whole = unmatched == matching.end();
  if (is_numbered && shares_no_name && (!is_whole || std::ranges::is_sorted(matching)))
    return std::nullopt;
  if (is_whole && !(is_numbered && shares_no_name)) return matching;
  // Numbers are states in a cross table, which has a corner; but pandas counts from 0 under any.
  const bool may_count_along =
      is_numbered && (shares_no_name || (!labels && (corner.empty() || columns[0] == "0")));
  bool are_in_place = is_square;
  for (std::size_t column = 0; column < matching.size(); ++column)
    are_in_place = are_in_place && (matching[column] == no_state || matching[column] == column);
  const bool may_be_in_order = are_in_place || may_count_along;
  if (!may_be_in_order && count_matched(matching) > 0 && !has_shortened_name(sides, matching))
    return matching;
  fail(
      "{}; {}, or use `labels=name` if a column without a row is a state that is never left",
      shares_no_name
          ? "the rows and the columns share no name"
          : "no row has the name of the column " + in_quotes(columns[unmatched - matching.begin()]),
      may_be_in_order ? message("use `labels=position` if the columns are in the order of the rows")
                      : "give each state one name on both sides");
}

void refuse_repeats(const Cells& names, std::string_view what) {
  std::unordered_set<std::string_view> seen;
  for (const std::string& name : names) {
    if (name.empty()) fail("one of the {} has no label; give each a label", what);
    if (!seen.insert(name).second)
      fail(
          "two {} are labelled {}; give each its own label (an edge list needs the header "
          "from,to,probability)",
          what, in_quotes(name));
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
  const auto matching = is_by_position ? std::nullopt : matching_of(sides, reading.labels);
  // Numbers that only count the rows say less than names over the columns.
  const bool is_in_order =
      !matching || (count_matched(*matching) == rows.size() && rows.size() == columns.size() &&
                    std::ranges::is_sorted(*matching));
  const bool columns_name_states = is_in_order && is_default_numbering(rows) &&
                                   columns.front() != "V1" && !is_number(columns.front());
  draft.chain.labels = columns_name_states ? columns : rows;
  std::vector<State> states(columns.size());
  std::iota(states.begin(), states.end(), 0);
  for (std::size_t column = 0; matching && column < columns.size(); ++column) {
    states[column] = std::min<State>(matching->at(column), draft.chain.labels.size());
    if (matching->at(column) == no_state) draft.chain.labels.push_back(columns[column]);
  }
  draft.state_count = draft.chain.labels.size();
  if (draft.state_count > std::min(rows.size(), columns.size()))
    draft.empty_rows = EmptyRows::noted;
  return states;
}

}  // namespace ladders

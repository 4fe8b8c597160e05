#include "ladders/files/chains/table_outline.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "ladders/base/words/words.hpp"
#include "ladders/files/chains/label_matching.hpp"
#include "ladders/files/text/vocabulary.hpp"

namespace ladders {
namespace {

bool are_words(const Cells& cells) { return !cells.empty() && std::ranges::all_of(cells, is_word); }

/// Whole numbers that rise, as the labels `0,1,2` or `10,20` do.
bool is_numbering(const Cells& cells) {
  std::optional<std::int64_t> previous;
  return !cells.empty() && std::ranges::all_of(cells, [&](const std::string& cell) {
    return std::exchange(previous, parse_whole(cell)) < parse_whole(cell);
  });
}

/// How far the first line and the first column name the same states.
enum class Overlap { none, some, all };

Overlap overlap_of(const Cells& names, const Cells& column) {
  const auto set_of = [](const Cells& cells) {
    std::set<std::string> labels;
    for (const std::string& cell : cells)
      labels.insert(parse_whole(cell) ? std::to_string(*parse_whole(cell)) : cell);
    labels.erase("");
    return labels;
  };
  const auto across = set_of(names);
  const auto down = set_of(column);
  if (across.size() < names.size() || down.size() < column.size()) return Overlap::none;
  if (across == down) return Overlap::all;
  const auto is_shared = [&](const std::string& label) {
    return down.contains(label) && (is_word(label) || parse_whole(label));
  };
  return std::ranges::any_of(across, is_shared) ? Overlap::some : Overlap::none;
}

std::string entries_or_labels() {
  return message(
      "the first row and column may be entries, or may number the states; use `labels=none` for "
      "the one, or "
      "`labels=both` for the other");
}

/// The rows begin with words, so the first line is a header or another row.
TableLabels beside_named_rows(const TableOutline& table, const Cells& names) {
  const auto labels_a_row = [&](const std::string& name) {
    return is_word(name) && std::ranges::count(table.column, name) > 0;
  };
  const bool is_header = table.first.front().empty() ||
                         (table.first.size() < table.width && !table.first_ends_blank) ||
                         are_words(names) || table.column.size() + 1 == table.width ||
                         std::ranges::any_of(names, labels_a_row);
  return is_header ? TableLabels::both : TableLabels::column;
}

/// The first cell is a word: the heading of the rows' labels, or the label of a column.
LabelGuess under_a_word(const TableOutline& table, const Cells& names) {
  const std::size_t rows = table.column.size();
  const bool may_be_labels =
      is_numbering(table.column) || std::ranges::any_of(table.column, is_word);
  const bool are_shared = overlap_of(names, table.column) != Overlap::none;
  if (rows == table.width)
    return {are_shared && may_be_labels && rows > 2 ? TableLabels::both : TableLabels::header};
  const bool is_header = are_words(names) || is_numbering(names);
  if (are_shared || is_default_header(names) || (may_be_labels && is_header))
    return {TableLabels::both};
  // Anything else is a header over too few rows, or a mistyped entry.
  return {are_words(names) ? TableLabels::header : TableLabels::none};
}

/// The first cell is empty: the corner of a labelled table, or an entry of 0.
LabelGuess under_a_blank(const TableOutline& table, const Cells& names) {
  if (std::ranges::count(names, "") + std::ranges::count(table.column, "") > 0 ||
      names.size() + 1 != table.width)
    return {};
  if (std::ranges::any_of(names, is_word)) return {TableLabels::both};
  const Overlap overlap = overlap_of(names, table.column);
  if (table.last_ends_blank && table.width == 2) return {};
  if (overlap == Overlap::none && !is_numbering(names)) return {};
  const bool is_sure =
      overlap == Overlap::all || is_default_numbering(names) || is_default_numbering(table.column);
  // Counts with an empty diagonal have the same look.
  const bool may_be_counts =
      table.column.size() + 1 == table.width && (!is_sure || table.last_ends_blank);
  return {TableLabels::both, may_be_counts ? entries_or_labels() : ""};
}

LabelGuess under_a_number(const TableOutline& table, const Cells& names) {
  const std::size_t rows = table.column.size();
  if (rows == table.width && (is_numbering(table.first) || std::ranges::any_of(names, is_word)))
    return {TableLabels::header};
  if (rows + 1 == table.width && rows > 1 && names == table.column && is_default_numbering(names))
    return {TableLabels::none, entries_or_labels()};
  return {};
}

}  // namespace

LabelGuess guess_labels(const TableOutline& table) {
  const Cells& first = table.first;
  if (first.empty()) return {};
  if (table.column.empty())
    return {is_word(first.front()) ? TableLabels::column : TableLabels::none};
  const Cells names(first.begin() + 1, first.end());
  if (is_word(table.column.back())) return {beside_named_rows(table, names)};
  // R writes nothing over the labels of the rows, not even an empty cell.
  if (first.size() + 1 == table.width && !first.front().empty()) {
    if (std::ranges::any_of(first, is_word)) return {TableLabels::both};
    if (is_numbering(first) || overlap_of(first, table.column) == Overlap::all)
      return {TableLabels::both, table.first_ends_blank ? entries_or_labels() : ""};
  }
  if (first.front().empty()) return under_a_blank(table, names);

  return is_word(first.front()) ? under_a_word(table, names) : under_a_number(table, names);
}

}  // namespace ladders

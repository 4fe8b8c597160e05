#include "ladders/files/chains/sequences.hpp"

#include <boost/algorithm/string/replace.hpp>

#include "ladders/base/words/names.hpp"

namespace ladders {
namespace {

/// The walks of a file, whose states are parted by arrows, or as the cells of a table are.
class WalkLines {
 public:
  explicit WalkLines(LineReader top) : top_(top) {
    // A line of one state shows no separator.
    while (separator_ == ' ' && top.next_skipping('#')) separator_ = separator_of(top.text());
    for (top = top_; separator_ == ' ' && top.next_skipping('#');) {
      if (top.text().find('>') != std::string_view::npos ||
          top.text().find("→") != std::string_view::npos)
        separator_ = '>';
    }
  }

  /// Calls `visit(states)` for each line that has any.
  template <class Visit>
  void for_each(const Visit& visit) const {
    LineReader line = top_;
    for (Cells cells; line.next_skipping('#');) {
      if (separator_ == '>') {
        std::string text(line.text());
        for (const char* const arrow : {"->", "=>", "→"}) boost::replace_all(text, arrow, ">");
        LineReader plain(text, line.name());
        plain.next();
        split_cells(plain, separator_, cells);
      } else {
        split_cells(line, separator_, cells);
      }
      if (!cells.empty()) on_line(line, [&] { visit(cells); });
    }
  }

 private:
  LineReader top_;
  char separator_ = ' ';
};

/// A header, or a column that names the walks, would be taken for states that are seen just once.
void refuse_hidden_labels(const WalkLines& lines, std::string_view name) {
  constexpr std::size_t fewest_lines = 3;
  std::unordered_map<std::string, std::size_t> sightings;
  Cells first_line;
  Cells first_column;
  lines.for_each([&](const Cells& cells) {
    if (first_column.empty()) first_line = cells;
    first_column.push_back(cells.front());
    for (const std::string& cell : cells) ++sightings[cell];
  });
  const auto is_seen_once = [&](const std::string& cell) { return sightings[cell] == 1; };
  const bool has_header = first_line.size() > 1 && std::ranges::all_of(first_line, is_seen_once);
  const bool has_column = std::ranges::all_of(first_column, is_seen_once);
  if (first_column.size() < fewest_lines || (!has_header && !has_column)) return;
  const TableLabels labels = !has_column  ? TableLabels::header
                             : has_header ? TableLabels::both
                                          : TableLabels::column;
  fail(
      "{}: nothing in the first {} comes a second time, so it may be labels; use `labels={}` if "
      "so, and otherwise `labels=none`",
      name,
      !has_column  ? "line"
      : has_header ? "line or column"
                   : "column",
      name_of(labels));
}

}  // namespace

WalkCounter::WalkCounter(std::string name)
    : draft_{.name = std::move(name), .empty_rows = EmptyRows::noted}, state_of_(draft_) {}

void WalkCounter::add(std::span<const std::string> walk) {
  if (walk.size() < 2) return;
  std::optional<State> before;
  for (const std::string& label : walk) {
    if (label.empty())
      fail("a state is missing within the walk; fill it in, or split the walk in two");
    const State state = state_of_(label);
    if (before) ++counts_[{*before, state}];
    before = state;
  }
}

MarkovChain WalkCounter::fitted(bool keeps_spellings, const Context& context) && {
  const std::string place = draft_.name.empty() ? "" : draft_.name + ": ";
  if (counts_.empty())
    fail("{}no walk has a step; give each as its states in order, as in a,b,a,c", place);
  std::unordered_map<std::string, std::string_view> spellings;
  for (const std::string& label : draft_.chain.labels) {
    const auto [other, is_new] = spellings.try_emplace(lowercase(with_single_spaces(label)), label);
    if (!is_new && !keeps_spellings)
      fail(
          "{}{} and {} may be one state; if so, spell it one way, and if they are two, use "
          "`labels=name`",
          place, in_quotes(other->second), in_quotes(label));
  }
  std::vector<std::int64_t> departures(draft_.state_count);
  for (const auto& [step, count] : counts_) departures[step.first] += count;
  for (const auto& [step, count] : counts_)
    draft_.entries.add(step.first, step.second, Rational(count, departures[step.first]));
  return std::move(draft_).finish({}, context);
}

MarkovChain parse_sequences(const LineReader& top, const MatrixReading& reading,
                            const Context& context) {
  if (reading.by_columns || reading.decimal_mark)
    fail("{} is for a matrix, and not for `sequences`; leave it out",
         mention(reading.by_columns ? "by_columns" : "decimal_mark"));
  const WalkLines lines(top);
  if (!reading.labels) refuse_hidden_labels(lines, top.name());
  const bool has_both = reading.labels == TableLabels::both;
  bool is_header = has_both || reading.labels == TableLabels::header;
  const std::size_t first = has_both || reading.labels == TableLabels::column ? 1 : 0;
  WalkCounter counter{std::string(top.name())};
  lines.for_each([&](const Cells& cells) {
    if (std::exchange(is_header, false)) return;
    // A spreadsheet may leave empty cells before a walk, as well as after it.
    const auto states = std::span(cells).subspan(first);
    counter.add({std::ranges::find_if_not(states, &std::string::empty), states.end()});
  });
  return std::move(counter).fitted(reading.labels == TableLabels::name, context);
}

}  // namespace ladders

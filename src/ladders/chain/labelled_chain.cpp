#include "ladders/chain/labelled_chain.hpp"

#include <algorithm>

#include "ladders/base/words.hpp"
#include "ladders/chain/matrix_entries.hpp"

namespace ladders {

std::optional<std::vector<State>> LabelledChain::look_up(std::string_view name) const {
  if (const auto found = std::ranges::find(labels, name); found != labels.end())
    return {{static_cast<State>(found - labels.begin())}};
  if (const auto group = groups.find(name); group != groups.end()) return group->second;
  const auto number = static_cast<std::uint64_t>(parse_whole(name).value_or(-1));
  if (!labels.empty() || number < first_number || number - first_number >= chain.size())
    return std::nullopt;
  return {{static_cast<State>(number - first_number)}};
}

std::vector<State> LabelledChain::states_named(std::string_view names) const {
  // A label may itself hold a comma.
  if (auto states = look_up(trim(names))) return std::move(*states);
  std::vector<State> all;
  for (const auto name : split(names, ",")) {
    if (const auto states = look_up(name)) {
      all.insert(all.end(), states->begin(), states->end());
      continue;
    }
    std::vector<std::string> known;
    for (const auto& [group, members] : groups) known.push_back(in_quotes(group));
    for (std::size_t state = 0; state < std::min<std::size_t>(labels.size(), 8); ++state)
      known.push_back(in_quotes(labels[state]));
    if (labels.empty())
      known.push_back(
          fmt::format("a number from {} to {}", first_number, first_number + chain.size() - 1));
    if (labels.size() > 8) known.emplace_back("another of the file's labels");
    fail("there is no state {}; use {}", in_quotes(name), listed(known, "or"));
  }
  if (all.empty()) fail("no state is named; give at least one");
  return all;
}

std::optional<State> LabelledChain::marked_start() const {
  const auto starts = groups.find("init");
  return starts != groups.end() && starts->second.size() == 1
             ? std::optional(starts->second.front())
             : std::nullopt;
}

MarkovChain::MarkovChain(std::size_t state_count, const std::vector<Entry>& entries,
                         std::vector<std::string> labels, MatrixReading reading) {
  if (!labels.empty() && labels.size() != state_count)
    fail("there are {} for {}; give one for each", counted(std::ssize(labels), "label"),
         counted(state_count, "state"));
  MatrixEntries matrix;
  for (const Entry& entry : entries) {
    if (std::max(entry.row, entry.column) >= state_count)
      fail("the entry at row {}, column {} is outside a matrix of {}", entry.row, entry.column,
           counted(state_count, "state"));
    if (entry.value < 0)
      fail("the entry at row {}, column {} is negative, and a probability cannot be", entry.row,
           entry.column);
    matrix.add(entry.row, entry.column, entry.value);
  }
  LabelledChain chain{.labels = std::move(labels)};
  std::move(matrix).build(state_count, reading, false, chain);
  *this = std::move(chain).share();
}

std::size_t MarkovChain::state_count() const { return data_->chain.size(); }
std::string MarkovChain::label(std::size_t state) const { return data_->label(state); }

}  // namespace ladders

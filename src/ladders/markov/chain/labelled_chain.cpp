#include "ladders/markov/chain/labelled_chain.hpp"

#include <algorithm>
#include <unordered_set>

#include "ladders/base/words/words.hpp"
#include "ladders/markov/chain/chain_draft.hpp"

namespace ladders {

std::string LabelledChain::quoted_label(std::size_t state) const {
  return labels.empty() ? label(state) : in_quotes(label(state));
}

std::optional<std::vector<State>> LabelledChain::look_up(std::string_view name) const {
  if (const auto found = std::ranges::find(labels, name); found != labels.end())
    return {{static_cast<State>(found - labels.begin())}};
  return look_up_unlabelled(name);
}

std::optional<std::vector<State>> LabelledChain::look_up_unlabelled(std::string_view name) const {
  if (const auto group = groups.find(name); group != groups.end()) return group->second;
  const auto number = static_cast<std::uint64_t>(parse_whole(name).value_or(-1));
  if ((!labels.empty() && !also_goes_by_numbers) || number < first_number ||
      number - first_number >= chain.size())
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

void require_labels(const std::vector<std::string>& labels, std::size_t state_count) {
  if (!labels.empty() && labels.size() != state_count)
    fail("there are {} for {}; give one for each", counted(std::ssize(labels), "label"),
         counted(state_count, "state"));
  std::unordered_set<std::string_view> seen;
  for (const std::string& label : labels) {
    if (!seen.insert(label).second)
      fail("two states are labelled {}; give each its own label", in_quotes(label));
  }
}

MarkovChain::MarkovChain(std::size_t state_count, const std::vector<Entry>& entries,
                         std::vector<std::string> labels, MatrixReading reading,
                         const Context& context) {
  ChainDraft draft{.chain = {.labels = std::move(labels)}, .state_count = state_count};
  for (const Entry& entry : entries) {
    if (std::max(entry.row, entry.column) >= state_count)
      fail("the entry at row {}, column {} is outside a matrix of {}", entry.row, entry.column,
           counted(state_count, "state"));
    if (entry.value < 0)
      fail("the entry at row {}, column {} is negative, and a probability cannot be", entry.row,
           entry.column);
    draft.entries.add(entry.row, entry.column, entry.value);
  }
  *this = std::move(draft).finish(reading, context);
}

std::size_t MarkovChain::state_count() const { return data_->chain.size(); }
std::string MarkovChain::label(std::size_t state) const { return data_->label(state); }

}  // namespace ladders

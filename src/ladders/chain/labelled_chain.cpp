#include "ladders/chain/labelled_chain.hpp"

#include <algorithm>
#include <span>
#include <unordered_set>

#include "ladders/base/limits.hpp"
#include "ladders/base/words.hpp"

namespace ladders {
namespace {

/// Whether a sum of this many doubles, printed to 15 digits or more, could have been 1.
bool is_rounded_one(const Rational& sum, std::size_t terms) {
  return std::abs((sum - 1).to_double()) <= 1e-14 + 2 * roundoff * static_cast<double>(terms);
}

std::optional<std::vector<State>> look_up(const LabelledChain& chain, std::string_view name) {
  if (const auto found = std::ranges::find(chain.labels, name); found != chain.labels.end())
    return {{static_cast<State>(found - chain.labels.begin())}};
  if (const auto group = chain.groups.find(name); group != chain.groups.end()) return group->second;
  const auto number = static_cast<std::uint64_t>(parse_whole(name).value_or(-1));
  if (!chain.labels.empty() || number < chain.first_number ||
      number - chain.first_number >= chain.chain.size())
    return std::nullopt;
  return {{static_cast<State>(number - chain.first_number)}};
}

}  // namespace

std::vector<State> LabelledChain::states_named(std::string_view names) const {
  // A label may itself hold a comma.
  if (auto states = look_up(*this, trim(names))) return std::move(*states);
  std::vector<State> all;
  for (const auto name : split(names, ",")) {
    if (const auto states = look_up(*this, name)) {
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

void MatrixEntries::add(State row, State column, Rational value) {
  if (value < 0)
    fail(
        "the entry {} is negative, and a probability cannot be; a matrix of rates (a CTMC) is not "
        "supported",
        value.to_double());
  if (is_zero(value)) return;
  entries_.push_back({row, {column, static_cast<std::uint32_t>(values_.size())}});
  values_.push_back(std::move(value));
}

void MatrixEntries::add(State row, State column, std::string_view text) {
  constexpr std::size_t most_known = 1024;
  constexpr std::size_t longest_entry = 100'000;
  if (text == "0") return;
  if (const auto known = known_texts_.find(text); known != known_texts_.end())
    return entries_.push_back({row, {column, known->second}});
  if (text.empty()) fail("an entry is missing; write 0 where there is no transition");
  if (text.starts_with('['))
    fail("the entry {} is an interval, and interval models are not supported; give one probability",
         in_quotes(text));
  const bool is_percent = text.ends_with('%');
  auto value = text.size() <= longest_entry
                   ? Rational::parse(trim(text.substr(0, text.size() - (is_percent ? 1 : 0))))
                   : std::nullopt;
  if (!value)
    fail("the entry {} is not a number; write one such as 0.25, 1e-6 or 1/3", in_quotes(text));
  if (!is_zero(*value) && known_texts_.size() < most_known)
    known_texts_.emplace(text, values_.size());
  add(row, column, is_percent ? *value / 100 : std::move(*value));
}

void MatrixEntries::mirror() {
  for (std::size_t i = 0, count = entries_.size(); i < count; ++i) {
    if (const Entry entry = entries_[i]; entry.row != entry.edge.to)
      entries_.push_back({entry.edge.to, {entry.row, entry.edge.weight}});
  }
}

bool MatrixEntries::columns_sum_to_one(std::size_t state_count) const {
  std::vector<Rational> sums(state_count);
  for (const Entry& entry : entries_) sums[entry.edge.to] += values_[entry.edge.weight];
  return std::ranges::all_of(sums,
                             [&](const Rational& sum) { return is_rounded_one(sum, state_count); });
}

void MatrixEntries::build(std::size_t state_count, MatrixReading reading, bool may_stay,
                          LabelledChain& chain) && {
  if (state_count == 0) fail("there are no states; give a square matrix, or a list of transitions");
  require_between("the number of states", static_cast<std::int64_t>(state_count), 1,
                  limits::chain_states);
  std::unordered_set<std::string_view> seen;
  for (const std::string& label : chain.labels) {
    if (!seen.insert(label).second)
      fail("two states are labelled {}; give each its own label", in_quotes(label));
  }
  if (reading.by_columns) {
    for (Entry& entry : entries_) std::swap(entry.row, entry.edge.to);
  }
  if (!std::ranges::is_sorted(entries_, {}, &Entry::row))
    std::ranges::stable_sort(entries_, {}, &Entry::row);

  Chain& built = chain.chain;
  std::vector<std::uint32_t> weight_of_value(values_.size(), no_state);
  const auto new_weight = [&](Rational weight) {
    built.weights.push_back(std::move(weight));
    return static_cast<std::uint32_t>(built.weights.size() - 1);
  };
  auto next = entries_.begin();
  for (State state = 0; state < state_count; ++state) {
    const auto first = next;
    Rational sum;
    for (; next != entries_.end() && next->row == state; ++next) sum += values_[next->edge.weight];
    if (first == next && may_stay) {
      built.add_absorbing_state();
      continue;
    }
    const bool is_one = sum == 1;
    if (!is_one && (first == next || !(reading.normalize || is_rounded_one(sum, next - first)))) {
      const bool is_transposed =
          !reading.normalize && state_count <= entries_.size() && columns_sum_to_one(state_count);
      fail("{} {} sums to {}, not 1; {}", reading.by_columns ? "column" : "row",
           chain.labels.empty() ? chain.label(state) : in_quotes(chain.label(state)),
           sum.to_double(),
           is_transposed   ? reading.by_columns
                                 ? "the rows do, so leave out --by-columns"
                                 : "the columns do, so read the matrix with --by-columns"
           : first == next ? "give the state a transition, to itself if it is never left"
                           : "correct it or, for counts or rounded figures, use --normalize");
    }
    if (!is_one && !reading.normalize) ++chain.rescaled_rows;
    for (const Entry& entry : std::span(first, next)) {
      auto& weight = weight_of_value[entry.edge.weight];
      if (is_one && weight == no_state) weight = new_weight(values_[entry.edge.weight]);
      built.edges.push_back(
          {entry.edge.to, is_one ? weight : new_weight(values_[entry.edge.weight] / sum)});
    }
    built.end_row();
  }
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

#include <algorithm>
#include <cmath>
#include <span>

#include "ladders/presentation/terminal/page.hpp"
#include "ladders/rules/chains/square_labels.hpp"

namespace ladders {
namespace {

std::string labels_phrase(const MarkovChain& chain, const std::vector<std::size_t>& states,
                          std::size_t most_shown, std::string_view separator) {
  std::vector<std::string> labels;
  for (const auto state : std::span(states).first(std::min(states.size(), most_shown)))
    labels.push_back(printable(shortened(chain.label(state), 30)));
  if (states.size() > most_shown)
    labels.push_back(fmt::format("... ({} in all)", grouped(std::ssize(states))));
  return fmt::to_string(fmt::join(labels, separator));
}

/// Names states, with their squares if the chain is a game's.
class StateNames {
 public:
  explicit StateNames(const MarkovChain& chain)
      : chain_(chain), squares_(labelled_squares(chain)) {}

  std::string operator()(std::size_t state) const {
    const auto square = squares_.find(state);
    return printable(chain_.label(state)) +
           (square == squares_.end() ? "" : " (square " + square->second + ")");
  }
  /// A name as the user gave it, which may be the number of a state.
  std::string given(const std::string& name) const {
    const auto state = parse_whole(name);
    return state && squares_.contains(*state) ? "state " + (*this)(*state) : printable(name);
  }

 private:
  const MarkovChain& chain_;
  std::map<State, std::string> squares_;
};

void print_shares(Page& page, const StateNames& name, const std::vector<std::size_t>& states,
                  const std::function<Number(std::size_t)>& share, double error) {
  page.table({{"State", "Probability", ""}, "lrl"}, states.size(), [&](std::size_t i) {
    return Row{name(states[i]), page.bounded(share(i), error, 10), Page::bar(share(i).value())};
  });
}

std::string start_heading(Page& page, const StateNames& name, const ChainAnalysis::From& from) {
  constexpr std::size_t most_named = 4;
  if (from.spread.empty()) return "From state " + name(from.state);
  if (from.spread.size() > most_named)
    return "From a start that is spread over " + counted(std::ssize(from.spread), "state");
  std::vector<std::string> starts;
  starts.reserve(from.spread.size());
  for (const auto& [state, chance] : from.spread)
    starts.push_back(fmt::format(
        "{} with chance {}", name(state),
        chance.exact() != nullptr ? page.fraction(*chance.exact()) : page.chance(chance)));
  return "From " + listed(starts, "or");
}

void print_each(Page& page, const StateNames& name, const ChainAnalysis& result) {
  const bool has_target = result.from->target.has_value();
  Row columns{"State", "Visits", "To a closed class", "To return"};
  if (has_target) columns.insert(columns.end(), {"Reaches target", "To target"});
  page.heading("Each state: its visits from the start, and the mean steps from it");
  page.table({columns, "lrrrrr"}, result.each.size(), [&](std::size_t state) {
    const auto& figures = result.each[state];
    Row row{name(state), page.figure(figures.visits), page.figure(figures.mean_steps_to_absorption),
            page.figure(figures.mean_return)};
    if (has_target)
      row.insert(row.end(), {page.figure(figures.target_probability),
                             page.figure(figures.mean_steps_to_target)});
    return row;
  });
}

void print_fundamental(Page& page, const StateNames& name, const ChainAnalysis& result) {
  const auto& entries = result.fundamental->entries;
  page.heading("The fundamental matrix: the expected visits to each transient state");
  if (entries.empty()) return page.paragraph("It is empty, as every state is in a closed class.");
  if (page.matrix(view_of(result)))
    return page.paragraph("A row is the state in which the walk starts.");
  page.table({{"From", "To", "Visits"}, "llr", longest_main_table}, entries,
             [&](const MatrixEntry& entry) {
               return Row{name(entry.from_state), name(entry.to_state),
                          page.bounded(entry.value, result.error_bound, 8)};
             });
}

void print_from(Page& page, const MarkovChain& chain, const StateNames& name,
                const ChainAnalysis::From& from, double error) {
  const auto figure = [&](const Number& number) { return page.bounded(number, error, 12); };
  std::vector<Row> rows{
      {"Mean steps until it is in a closed class", figure(from.mean_steps_to_absorption)},
      {"Variance of those steps",
       page.bounded(from.variance_steps_to_absorption, from.variance_error_bound, 12)}};
  if (from.target) {
    std::vector<std::string> targets = from.target->names;
    for (std::string& target : targets) target = name.given(target);
    const std::string names = listed(targets, "or");
    rows.push_back({"Chance of reaching " + names, figure(from.target->probability)});
    rows.push_back({"Mean steps to " + names, figure(from.target->mean_steps)});
    if (std::isinf(from.target->mean_steps.value()) && is_positive(from.target->probability))
      rows.push_back(
          {"Mean steps of the walks that arrive", figure(from.target->mean_steps_if_reached)});
  }
  for (const auto& ending : from.absorption)
    rows.push_back({fmt::format("Chance of ending in class {}", ending.class_index),
                    figure(ending.probability)});
  page.heading(start_heading(page, name, from));
  page.table({}, "ll", rows);
  if (from.steps) {
    std::vector<std::size_t> occupied;
    for (std::size_t state = 0; state < from.after_steps.size(); ++state) {
      if (is_positive(from.after_steps[state])) occupied.push_back(state);
    }
    page.heading("After " + counted(*from.steps, "step"));
    print_shares(
        page, name, occupied, [&](std::size_t i) { return from.after_steps[occupied[i]]; }, error);
  }
  if (from.seed) {
    constexpr std::size_t most_shown = 1001;
    page.heading(fmt::format("A walk of {}, with seed {}",
                             counted(std::ssize(from.walk) - 1, "step"), *from.seed));
    page.paragraph(
        labels_phrase(chain, from.walk, most_shown, " → ") +
        (from.walk.size() > most_shown ? message("; `format=json` gives the rest.") : ""));
  }
}

}  // namespace

template <>
void print(Page& page, const ChainAnalysis& result) {
  constexpr std::size_t most_labels = 8;
  constexpr int most_distributions = 20;
  page.figures().set_bound(result.error_bound);
  page.heading(fmt::format("A chain of {} in {}", counted(result.chain.state_count(), "state"),
                           counted(std::ssize(result.classes), "communicating class")));
  page.table({{"Class", "Closed", "Period", "States"}, "rlrl"}, result.classes.size(),
             [&](std::size_t i) {
               const auto& group = result.classes[i];
               return Row{std::to_string(i), group.closed ? "yes" : "no", turn_count(group.period),
                          labels_phrase(result.chain, group.states, most_labels, ", ")};
             });
  const StateNames name(result.chain);
  int shown = 0;
  for (std::size_t index = 0; index < result.classes.size(); ++index) {
    const auto& group = result.classes[index];
    if (!group.closed || ++shown > most_distributions) continue;
    page.heading(fmt::format("The stationary distribution of class {}", index));
    print_shares(
        page, name, group.states, [&](std::size_t i) { return group.stationary[i]; },
        result.error_bound);
  }
  if (shown > most_distributions)
    page.paragraph(
        message("`format=json` gives the stationary distributions of all {} closed classes.",
                grouped(shown)));
  if (result.from) print_from(page, result.chain, name, *result.from, result.error_bound);
  if (!result.each.empty()) print_each(page, name, result);
  if (result.fundamental) print_fundamental(page, name, result);
  page.state_bound(result.error_bound);
}

}  // namespace ladders

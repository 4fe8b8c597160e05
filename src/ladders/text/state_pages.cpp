#include <algorithm>
#include <span>

#include "ladders/game/square_labels.hpp"
#include "ladders/text/page.hpp"

namespace ladders {
namespace {

bool is_positive(const Number& number) { return number.value() > 0 || number.log10_beyond_range(); }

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
  page.table({.columns = {"State", "Probability", ""},
              .alignment = "lrl",
              .size = states.size(),
              .row =
                  [&](std::size_t i) {
                    return Row{name(states[i]), page.bounded(share(i), error, 10),
                               Page::bar(share(i).value())};
                  },
              .longest = 200});
}

void print_from(Page& page, const MarkovChain& chain, const StateNames& name,
                const ChainAnalysis::From& from, double error) {
  const auto figure = [&](const Number& number) { return page.bounded(number, error, 12); };
  std::vector<Row> rows{
      {"Mean steps until it is in a closed class", figure(from.mean_steps_to_absorption)}};
  if (from.target) {
    std::vector<std::string> targets = from.target->names;
    for (std::string& target : targets) target = name.given(target);
    const std::string names = listed(targets, "or");
    rows.push_back({"Chance of reaching " + names, figure(from.target->probability)});
    rows.push_back({"Mean steps to " + names, figure(from.target->mean_steps)});
  }
  for (const auto& ending : from.absorption)
    rows.push_back({fmt::format("Chance of ending in class {}", ending.class_index),
                    figure(ending.probability)});
  page.heading("From state " + name(from.state));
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
void print(Page& page, const Position& result) {
  page.introduce(result.game, result.at);
  page.heading(
      fmt::format("Where the piece is after {}, in percent", counted(result.turn, "turn")));
  page.grid(result.game, [&](Square square) {
    const Number& chance = result.squares[square].probability;
    return !is_positive(chance)        ? "·"
           : chance.value() >= 0.00005 ? fmt::format("{:.2f}", 100 * chance.value())
                                       : "<0.01";
  });
  std::vector<Position::Row> rows;
  if (is_positive(result.waiting)) rows.push_back({waiting_square, 0, result.waiting});
  std::ranges::copy_if(result.squares, std::back_inserter(rows),
                       [](const Position::Row& row) { return is_positive(row.probability); });
  page.table({.columns = {"Square", "Probability"},
              .alignment = "rr",
              .size = rows.size(),
              .row =
                  [&](std::size_t i) {
                    return Row{square_name(rows[i].square), page.figure(rows[i].probability)};
                  },
              .side_by_side = true});
}

template <>
void print(Page& page, const TransitionMatrix& result) {
  page.introduce(result.game);
  page.heading(fmt::format("The chance of each move in {}, among {}", counted(result.power, "turn"),
                           counted(std::ssize(result.states), "state")));
  page.table({{"From square", "(state)", "To square", "(state)", "Probability"},
              "rrrrr",
              result.entries.size(),
              [&](std::size_t i) {
                const auto& entry = result.entries[i];
                const bool repeats = i > 0 && result.entries[i - 1].from_state == entry.from_state;
                return Row{repeats ? "" : state_name(result, entry.from_state),
                           repeats ? "" : std::to_string(entry.from_state),
                           state_name(result, entry.to_state), std::to_string(entry.to_state),
                           page.figure(entry.probability, 8)};
              }});
  std::vector<Square> passed;
  for (Square square = 0; square <= result.game.squares; ++square) {
    if (result.states[result.square_to_state[square]] != square) passed.push_back(square);
  }
  if (passed.empty()) return;
  page.heading("Squares on which no piece rests, and the state that they lead to");
  page.table({.columns = {"Square", "State"},
              .alignment = "rr",
              .size = passed.size(),
              .row =
                  [&](std::size_t i) {
                    return Row{std::to_string(passed[i]),
                               std::to_string(result.square_to_state[passed[i]])};
                  },
              .side_by_side = true,
              .longest = 200});
}

template <>
void print(Page& page, const ChainAnalysis& result) {
  constexpr std::size_t most_labels = 8;
  constexpr int most_distributions = 20;
  page.heading(fmt::format("A chain of {} in {}", counted(result.chain.state_count(), "state"),
                           counted(std::ssize(result.classes), "communicating class")));
  page.table({.columns = {"Class", "Closed", "Period", "States"},
              .alignment = "rlrl",
              .size = result.classes.size(),
              .row =
                  [&](std::size_t i) {
                    const auto& group = result.classes[i];
                    return Row{std::to_string(i), group.closed ? "yes" : "no",
                               turn_count(group.period),
                               labels_phrase(result.chain, group.states, most_labels, ", ")};
                  },
              .longest = 200});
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
  page.state_bound(result.error_bound);
}

}  // namespace ladders

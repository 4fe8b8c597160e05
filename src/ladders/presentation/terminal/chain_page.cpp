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

class ChainPrinter {
 public:
  ChainPrinter(Page& page, const ChainAnalysis& result)
      : page_(page), result_(result), name_(result.chain) {}

  /// What was asked for comes first, and then what is told of every chain.
  void print() {
    const auto& from = result_.from;
    page_.paragraph(answer());
    if (from && from->target) print_target(*from->target);
    if (from && from->mean_reward_to_absorption) print_rewards(*from);
    if (from && from->steps) print_after_steps(*from);
    if (from && from->seed) print_walk(*from);
    if (!result_.each.empty()) print_each();
    if (result_.fundamental) print_fundamental();
    if (from && !is_plainly_absorbed(*from)) print_absorption(*from);
    print_classes();
    print_stationary();
    page_.state_bound("Chances, and means as a share of their size, are", result_.error_bound);
    page_.state_bound("Rewards are", result_.reward_error_bound);
  }

 private:
  std::string figure(const Number& number) {
    return page_.bounded(number, result_.error_bound, 12);
  }
  std::string reward(const Number& number) {
    return page_.reward(number, result_.reward_error_bound);
  }

  std::string brief(const Number& number) { return page_.figures().brief().decimal(number); }

  /// The likeliest of some states, as in `state a, with a chance of 0.5`.
  std::string likeliest(const std::vector<Number>& chances,
                        const std::function<std::size_t(std::size_t)>& state_at) {
    const auto most = std::ranges::max_element(chances, {}, magnitude);
    return fmt::format("state {}, with a chance of {}", name_(state_at(most - chances.begin())),
                       brief(*most));
  }

  std::string target_sentence(const ChainAnalysis::Target& target) {
    return fmt::format("{}, a walk reaches {}{}{} with a chance of {}.{}",
                       capitalized(start_phrase()), names_phrase(target.names),
                       target.avoided.empty() ? "" : " before " + names_phrase(target.avoided),
                       target.within ? " within " + counted(target.within->steps, "step") : "",
                       brief(target.within ? target.within->probability : target.probability),
                       is_positive(target.probability)
                           ? fmt::format(" One that ever does takes {} steps on average.",
                                         brief(target.mean_steps_if_reached))
                           : "");
  }

  std::string answer() {
    const auto& from = result_.from;
    if (from && from->target) return target_sentence(*from->target);
    if (from && from->steps)
      return fmt::format("After {} {}, a walk is most likely in {}.", counted(*from->steps, "step"),
                         start_phrase(), likeliest(from->after_steps, std::identity()));
    if (from && from->seed)
      return fmt::format("This walk of {} ends in state {}.",
                         counted(std::ssize(from->walk) - 1, "step"), name_(from->walk.back()));
    if (from && is_positive(from->mean_steps_to_absorption))
      return fmt::format("{}, a walk is absorbed after {} steps on average{}.",
                         capitalized(start_phrase()), brief(from->mean_steps_to_absorption),
                         from->mean_reward_to_absorption
                             ? ", with a mean reward of " + brief(*from->mean_reward_to_absorption)
                             : "");
    const auto is_closed = [](const auto& group) { return group.closed; };
    if (const auto closed = std::ranges::count_if(result_.classes, is_closed); closed > 1)
      return fmt::format("In the long run, a walk stays in one of {} closed classes.",
                         grouped(closed));
    const auto& group = *std::ranges::find_if(result_.classes, is_closed);
    if (group.states.size() == 1)
      return fmt::format("Every walk ends in state {}.", name_(group.states.front()));
    return fmt::format("In the long run, a walk is most often in {}.{}",
                       likeliest(group.stationary, [&](std::size_t i) { return group.states[i]; }),
                       group.mean_reward ? fmt::format(" The mean reward of a step is {}.",
                                                       brief(*group.mean_reward))
                                         : "");
  }

  bool is_plainly_absorbed(const ChainAnalysis::From& from) const {
    return result_.classes.size() == 1 && (from.target || from.steps || from.seed ||
                                           from.mean_reward_to_absorption || !result_.each.empty());
  }

  /// A class of one state goes by that state.
  std::string class_name(std::size_t index) const {
    const auto& states = result_.classes[index].states;
    return states.size() == 1 ? "state " + name_(states.front()) : fmt::format("class {}", index);
  }

  std::string names_phrase(std::vector<std::string> names) const {
    for (std::string& given : names) given = name_.given(given);
    return listed(names, "or");
  }

  /// `from state a`.
  std::string start_phrase() {
    constexpr std::size_t most_named = 4;
    const ChainAnalysis::From& from = *result_.from;
    if (from.spread.empty()) return "from state " + name_(from.state);
    if (from.spread.size() > most_named)
      return "from a start that is spread over " + counted(std::ssize(from.spread), "state");
    std::vector<std::string> starts;
    starts.reserve(from.spread.size());
    for (const auto& [state, chance] : from.spread)
      starts.push_back(fmt::format(
          "{} with chance {}", name_(state),
          chance.exact() != nullptr ? page_.fraction(*chance.exact()) : page_.chance(chance)));
    return "from " + listed(starts, "or");
  }

  void print_shares(const std::vector<std::size_t>& states,
                    const std::function<Number(std::size_t)>& share) {
    page_.table({{"State", "Probability", ""}, "lrl"}, states.size(), [&](std::size_t i) {
      return Row{name_(states[i]), page_.bounded(share(i), result_.error_bound, 10),
                 Page::bar(share(i).value())};
    });
  }

  void print_target(const ChainAnalysis::Target& target) {
    const std::string names = names_phrase(target.names);
    const std::string arriving =
        "Chance of reaching " + names +
        (target.avoided.empty() ? "" : " before " + names_phrase(target.avoided));
    const bool is_certain = !std::isinf(target.mean_steps.value());
    page_.heading(capitalized(start_phrase()));
    std::vector<Row> rows;
    if (target.within)
      rows.push_back({arriving + " within " + counted(target.within->steps, "step"),
                      figure(target.within->probability)});
    rows.push_back({arriving + (target.within ? " at all" : ""), figure(target.probability)});
    if (is_certain || target.avoided.empty())
      rows.push_back({"Mean steps to " + names, figure(target.mean_steps)});
    if (is_certain && target.mean_reward)
      rows.push_back({"Mean reward until " + names, reward(*target.mean_reward)});
    if (!is_certain && is_positive(target.probability)) {
      rows.push_back({"Mean steps of the walks that arrive", figure(target.mean_steps_if_reached)});
      if (target.mean_reward_if_reached)
        rows.push_back(
            {"Mean reward of the walks that arrive", reward(*target.mean_reward_if_reached)});
    }
    page_.table({}, "ll", rows);
    if (!target.within) return;
    page_.heading("The step at which it first arrives");
    page_.table({{"Step", "Probability", "By then"}, "rrr"}, target.within->distribution,
                [&](const ChainAnalysis::Within::Row& row) {
                  return Row{grouped(row.step), page_.figure(row.probability),
                             page_.figure(row.cumulative)};
                });
  }

  void print_rewards(const ChainAnalysis::From& from) {
    page_.heading("Mean rewards");
    const std::size_t first = is_positive(from.mean_steps_to_absorption) ? 1 : 0;
    const std::string start = start_phrase();
    page_.table({.alignment = "ll"}, first + from.absorption.size(), [&](std::size_t row) {
      if (row < first)
        return Row{"Until it is in a closed class, " + start,
                   reward(*from.mean_reward_to_absorption)};
      const std::size_t index = from.absorption[row - first].class_index;
      return Row{"Of a step, in the long run" +
                     (result_.classes.size() == 1 ? "" : " in " + class_name(index)),
                 reward(*result_.classes[index].mean_reward)};
    });
  }

  void print_after_steps(const ChainAnalysis::From& from) {
    std::vector<std::size_t> occupied;
    for (std::size_t state = 0; state < from.after_steps.size(); ++state) {
      if (is_positive(from.after_steps[state])) occupied.push_back(state);
    }
    page_.heading(fmt::format("After {}, {}", counted(*from.steps, "step"), start_phrase()));
    print_shares(occupied, [&](std::size_t i) { return from.after_steps[occupied[i]]; });
  }

  void print_walk(const ChainAnalysis::From& from) {
    constexpr std::size_t most_shown = 1001;
    page_.heading(fmt::format("A walk of {}, with seed {}",
                              counted(std::ssize(from.walk) - 1, "step"), *from.seed));
    page_.paragraph(
        labels_phrase(result_.chain, from.walk, most_shown, " → ") +
        (from.walk.size() > most_shown ? message("; `format=json` gives the rest.") : ""));
  }

  void print_each() {
    const bool has_target = result_.from->target.has_value();
    Row columns{"State", "Visits", "To a closed class", "To return"};
    if (has_target) columns.insert(columns.end(), {"Reaches target", "To target"});
    page_.heading(
        fmt::format("Each state: its visits {}, and the mean steps from it", start_phrase()));
    page_.table({columns, "lrrrrr"}, result_.each.size(), [&](std::size_t state) {
      const auto& figures = result_.each[state];
      Row row{name_(state), page_.figure(figures.visits),
              page_.figure(figures.mean_steps_to_absorption), page_.figure(figures.mean_return)};
      if (has_target)
        row.insert(row.end(), {page_.figure(figures.target_probability),
                               page_.figure(figures.mean_steps_to_target)});
      return row;
    });
  }

  void print_fundamental() {
    const auto& entries = result_.fundamental->entries;
    page_.heading("The fundamental matrix: the expected visits to each transient state");
    if (entries.empty())
      return page_.paragraph("It is empty, as every state is in a closed class.");
    if (page_.matrix(view_of(result_)))
      return page_.paragraph("A row is the state in which the walk starts.");
    page_.table({{"From", "To", "Visits"}, "llr", longest_main_table}, entries,
                [&](const MatrixEntry& entry) {
                  return Row{name_(entry.from_state), name_(entry.to_state),
                             page_.bounded(entry.value, result_.error_bound, 8)};
                });
  }

  void print_absorption(const ChainAnalysis::From& from) {
    page_.heading("Where it ends, " + start_phrase());
    std::vector<Row> rows{
        {"Mean steps until it is in a closed class", figure(from.mean_steps_to_absorption)}};
    if (page_.shows_all()) {
      rows.push_back({"Variance of those steps", page_.bounded(from.variance_steps_to_absorption,
                                                               from.variance_error_bound, 12)});
    } else {
      page_.leave_out();
    }
    for (const auto& ending : from.absorption)
      rows.push_back(
          {"Chance of ending in " + class_name(ending.class_index), figure(ending.probability)});
    page_.table({}, "ll", rows);
  }

  void print_classes() {
    constexpr std::size_t most_labels = 8;
    page_.heading(fmt::format("A chain of {} in {}", counted(result_.chain.state_count(), "state"),
                              counted(std::ssize(result_.classes), "communicating class")));
    std::vector<std::size_t> larger;
    std::vector<std::size_t> absorbing;
    std::vector<std::size_t> transient;
    for (std::size_t index = 0; index < result_.classes.size(); ++index) {
      const auto& group = result_.classes[index];
      if (group.states.size() > 1) {
        larger.push_back(index);
      } else {
        (group.closed ? absorbing : transient).push_back(group.states.front());
      }
    }
    if (!larger.empty())
      page_.table(
          {{"Class", "Closed", "Period", "States"}, "rlrl"}, larger, [&](std::size_t index) {
            const auto& group = result_.classes[index];
            return Row{std::to_string(index), group.closed ? "yes" : "no", turn_count(group.period),
                       labels_phrase(result_.chain, group.states, most_labels, ", ")};
          });
    std::vector<std::string> kinds;
    if (!absorbing.empty())
      kinds.push_back(labels_phrase(result_.chain, absorbing, most_labels, ", ") + " (absorbing)");
    if (!transient.empty())
      kinds.push_back(labels_phrase(result_.chain, transient, most_labels, ", ") + " (transient)");
    if (!kinds.empty())
      page_.paragraph(fmt::format("Classes of one state: {}.", fmt::join(kinds, "; ")));
  }

  void print_stationary() {
    constexpr int most_distributions = 20;
    int shown = 0;
    for (std::size_t index = 0; index < result_.classes.size(); ++index) {
      const auto& group = result_.classes[index];
      if (!group.closed || group.states.size() == 1 || ++shown > most_distributions) continue;
      page_.heading(fmt::format("The stationary distribution of class {}", index));
      print_shares(group.states, [&](std::size_t i) { return group.stationary[i]; });
    }
    if (shown > most_distributions)
      page_.paragraph(
          message("`format=json` gives the stationary distributions of all {} such classes.",
                  grouped(shown)));
  }

  Page& page_;
  const ChainAnalysis& result_;
  StateNames name_;
};

}  // namespace

template <>
void print(Page& page, const ChainAnalysis& result) {
  page.figures().set_bound(result.error_bound);
  ChainPrinter(page, result).print();
}

}  // namespace ladders

#include "ladders/process/choice_graph.hpp"

#include <bit>
#include <numeric>

#include "ladders/base/work/limits.hpp"

namespace ladders {
namespace {

/// A bit for each option of a state.
using OptionSet = std::uint32_t;
static_assert(limits::options <= 32);

/// Searches a graph backwards from its finish.
class FinishSearch {
 public:
  explicit FinishSearch(const ChoiceGraph& graph)
      : graph_(graph), first_source_(graph.finish() + 3), chosen_(graph.finish()) {
    const auto for_each_edge = [&](const auto& visit) {
      for (State state = 0; state < graph.finish(); ++state) {
        for (const Action& option : graph.legal_actions(state)) {
          for (const State target : graph.targets(state, option)) visit(state, target);
        }
      }
    };
    // A counting sort by target, after which each list's cursor is where the next list begins.
    for_each_edge([&](State /*from*/, State to) { ++first_source_[to + 2]; });
    std::partial_sum(first_source_.begin(), first_source_.end(), first_source_.begin());
    sources_.resize(first_source_.back());
    for_each_edge([&](State from, State to) { sources_[first_source_[to + 1]++] = from; });
  }

  std::vector<std::uint8_t> run() && {
    allow_every_option();
    Flags is_sure(graph_.finish() + 1);
    // An option that may lead to a state that cannot finish is unsafe; without it, more states
    // can't.
    for (bool has_lost_options = true; has_lost_options;) {
      std::ranges::fill(is_sure, 0);
      is_sure.back() = 1;
      spread(is_sure);
      has_lost_options = forbid_options_into(states_in(negated(is_sure)));
    }
    allow_every_option();
    spread(is_sure);
    return std::move(chosen_);
  }

 private:
  std::span<const State> sources_of(State state) const {
    return {sources_.data() + first_source_[state], sources_.data() + first_source_[state + 1]};
  }
  void allow_every_option() { allowed_.assign(graph_.finish(), ~OptionSet{0}); }

  /// The allowed options of a state that have a target which passes the test.
  template <class Test>
  OptionSet options_into(State state, const Test& test) const {
    OptionSet found = 0;
    const auto options = graph_.legal_actions(state);
    for (std::size_t i = 0; i < options.size(); ++i) {
      if (std::ranges::any_of(graph_.targets(state, options[i]), test)) found |= 1U << i;
    }
    return found & allowed_[state];
  }

  /// Marks the states that can reach a marked one, and chooses the option by which each does.
  void spread(Flags& marked) {
    std::vector<State> unvisited = states_in(marked);
    std::vector<State> by_later_option;
    const auto options_to_marks = [&](State state) {
      return marked[state] ? 0 : options_into(state, [&](State to) { return marked[to] != 0; });
    };
    const auto mark = [&](State state, OptionSet options) {
      chosen_[state] = static_cast<std::uint8_t>(std::countr_zero(options));
      marked[state] = 1;
      unvisited.push_back(state);
    };
    for (std::size_t next = 0; !unvisited.empty() || next < by_later_option.size();) {
      if (unvisited.empty()) {
        const State state = by_later_option[next++];
        if (!marked[state]) mark(state, options_to_marks(state));
        continue;
      }
      const State visited = unvisited.back();
      unvisited.pop_back();
      for (const State source : sources_of(visited)) {
        const OptionSet options = options_to_marks(source);
        if (options == 0) continue;
        if (std::countr_zero(options) == std::countr_zero(allowed_[source])) {
          mark(source, options);
        } else {
          by_later_option.push_back(source);
        }
      }
    }
  }

  /// A state that is left with no option is lost as well. Says whether any was forbidden.
  bool forbid_options_into(std::vector<State> lost) {
    bool has_forbidden = false;
    while (!lost.empty()) {
      const State state = lost.back();
      lost.pop_back();
      for (const State source : sources_of(state)) {
        const OptionSet unsafe = options_into(source, [&](State to) { return to == state; });
        if (unsafe == 0) continue;
        has_forbidden = true;
        allowed_[source] &= ~unsafe;
        if (options_into(source, [](State) { return true; }) == 0) lost.push_back(source);
      }
    }
    return has_forbidden;
  }

  const ChoiceGraph& graph_;
  std::vector<std::uint32_t> first_source_;
  std::vector<State> sources_;
  /// By state.
  std::vector<OptionSet> allowed_;
  std::vector<std::uint8_t> chosen_;
};

}  // namespace

std::vector<std::uint8_t> ChoiceGraph::options_that_finish() const {
  return FinishSearch(*this).run();
}

}  // namespace ladders

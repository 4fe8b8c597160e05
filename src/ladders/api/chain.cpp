#include "ladders/api/chain.hpp"

#include "ladders/analysis/any_chain.hpp"
#include "ladders/api/analyze.hpp"
#include "ladders/api/write.hpp"
#include "ladders/base/limits.hpp"
#include "ladders/base/words.hpp"
#include "ladders/game/square_labels.hpp"
#include "ladders/ladders.hpp"
#include "ladders/simulate/random.hpp"
#include "ladders/simulate/walk.hpp"

namespace ladders {
namespace {

/// Nothing if no question needs a start and the file marks none.
std::optional<State> start_of(const LabelledChain& chain, const ChainOptions& options) {
  const bool is_needed = !options.target.empty() || options.steps || options.walk;
  if (!options.from && (!is_needed || chain.marked_start())) return chain.marked_start();
  if (!options.from && (!chain.groups.contains("init") || chain.groups.at("init").empty()))
    return 0;
  const auto states =
      at_place(mention("from"), [&] { return chain.states_named(options.from.value_or("init")); });
  if (states.size() != 1)
    fail("`from`: {} stands for {}; name one state to start from",
         in_quotes(options.from.value_or("init")), counted(std::ssize(states), "state"));
  return states.front();
}

}  // namespace

void note_rescaled_rows(const LabelledChain& chain, Work& work) {
  if (chain.rescaled_rows == 0) return;
  work.warn(
      fmt::format("{} missed 1 by rounding and {} rescaled, so the exact answers are those of the "
                  "rescaled chain; write entries such as 1/3 to avoid that",
                  counted(chain.rescaled_rows, "row"), chain.rescaled_rows == 1 ? "was" : "were"));
}

ChainAnalysis analyze(const MarkovChain& chain, const ChainOptions& options,
                      const Context& context) {
  require_between(mention("steps"), options.steps.value_or(0), 0, limits::turn);
  require_between(mention("walk"), options.walk.value_or(0), 0, limits::rows);
  Work work(context);
  const LabelledChain& data = LabelledChain::of(chain);
  const auto start = start_of(data, options);
  std::vector<State> targets;
  for (const std::string& name : options.target) {
    const auto states = at_place(mention("target"), [&] { return data.states_named(name); });
    targets.insert(targets.end(), states.begin(), states.end());
  }
  warn_of_numbers_unlike_squares(chain, options, work);
  if (options.fractions) note_rescaled_rows(data, work);

  ChainAnalysis result{chain};
  add_classes(data.chain, options.fractions, result, work);
  if (!start) return result;
  auto& from = result.from.emplace(ChainAnalysis::From{.state = *start, .steps = options.steps});
  add_absorption(data.chain, options.fractions, result, work);
  warn_if_beyond_range("the mean number of steps to a closed class", from.mean_steps_to_absorption,
                       work);
  for (const auto& ending : from.absorption)
    warn_if_beyond_range(fmt::format("the chance of class {}", ending.class_index),
                         ending.probability, work);
  if (!options.target.empty()) {
    from.target = {options.target};
    add_target(data.chain, targets, options.fractions, result, work);
    warn_if_beyond_range("the chance of reaching the target", from.target->probability, work);
    warn_if_beyond_range("the mean number of steps to the target", from.target->mean_steps, work);
  }
  if (options.steps) add_after_steps(data.chain, options.fractions, result, work);
  if (options.walk) {
    from.seed = seed_or_fresh(options.seed);
    from.walk = sample_walk(data.chain, *start, *options.walk, *from.seed, work);
  }
  return result;
}

template void write(std::ostream&, const ChainAnalysis&, Format);

}  // namespace ladders

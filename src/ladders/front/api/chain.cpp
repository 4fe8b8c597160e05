#include "ladders/front/api/chain.hpp"

#include "ladders/base/words/words.hpp"
#include "ladders/base/work/limits.hpp"
#include "ladders/chain_analysis.hpp"
#include "ladders/front/api/analyze.hpp"
#include "ladders/front/api/chain_start.hpp"
#include "ladders/front/api/write.hpp"
#include "ladders/rules/chains/square_labels.hpp"
#include "ladders/solving/analysis/any_chain.hpp"
#include "ladders/solving/simulation/random.hpp"
#include "ladders/solving/simulation/walk.hpp"
#include "ladders/write.hpp"

namespace ladders {
namespace {

void warn_of_ranges(const ChainAnalysis& result, Work& work) {
  const auto& from = *result.from;
  warn_if_beyond_range("the mean number of steps to a closed class", from.mean_steps_to_absorption,
                       work);
  warn_if_beyond_range("the variance", from.variance_steps_to_absorption, work);
  for (const auto& ending : from.absorption)
    warn_if_beyond_range(fmt::format("the chance of class {}", ending.class_index),
                         ending.probability, work);
  if (from.target) {
    warn_if_beyond_range("the chance of reaching the target", from.target->probability, work);
    warn_if_beyond_range("the mean number of steps to the target",
                         from.target->mean_steps_if_reached, work);
  }
  for (std::size_t state = 0; state < result.each.size(); ++state) {
    const auto& row = result.each[state];
    for (const Number& figure : {row.visits, row.mean_steps_to_absorption, row.mean_return,
                                 row.target_probability, row.mean_steps_to_target}) {
      if (figure.exact() != nullptr || !figure.log10_beyond_range()) continue;
      return warn_if_beyond_range(fmt::format("a figure of state {}, and perhaps of later ones,",
                                              in_quotes(result.chain.label(state))),
                                  figure, work);
    }
  }
}

void add_walk(const Chain& chain, const ChainStart& start, const std::vector<State>& targets,
              const ChainOptions& options, ChainAnalysis& result, Work& work) {
  auto& from = result.from.emplace(
      ChainAnalysis::From{.state = start.spread.begin()->first, .steps = options.steps});
  for (const auto& [state, chance] : start.spread) {
    if (start.is_spread)
      from.spread.push_back(
          {state, options.fractions ? Number(chance) : Number(chance.to_double())});
  }
  const StartedChain started(chain, start.spread);
  add_absorption(started, options.fractions, result, work);
  if (!options.target.empty()) {
    from.target = {options.target};
    add_target(started, targets, options.fractions, result, work);
  }
  if (options.steps) add_after_steps(started, options.fractions, result, work);
  if (options.walk) {
    from.seed = seed_or_fresh(options.seed);
    from.walk = sample_walk(started.chain(), started.start(),
                            *options.walk + started.uncounted_steps(), *from.seed, work);
    from.walk.erase(from.walk.begin(), from.walk.begin() + started.uncounted_steps());
  }
  warn_of_ranges(result, work);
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
  const ChainStart start = start_of(data, options);
  std::vector<State> targets;
  for (const std::string& name : options.target) {
    const auto states = at_place(mention("target"), [&] { return data.states_named(name); });
    targets.insert(targets.end(), states.begin(), states.end());
  }
  warn_of_numbers_unlike_squares(chain, start.names, options.target, work);
  if (options.fractions) note_rescaled_rows(data, work);

  ChainAnalysis result{chain};
  if (options.each) result.each.resize(chain.state_count());
  add_classes(data.chain, options.fractions, result, work);
  if (options.fundamental) add_fundamental(data.chain, options.fractions, result, work);
  if (!start.spread.empty()) add_walk(data.chain, start, targets, options, result, work);
  return result;
}

template void write(std::ostream&, const ChainAnalysis&, Format, const WriteOptions&);

}  // namespace ladders

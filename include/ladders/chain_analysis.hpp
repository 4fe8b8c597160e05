#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "ladders/matrix.hpp"
#include "ladders/rewards.hpp"

namespace ladders {

/// States, each with the chance of starting there. The chances sum to 1.
using NamedChances = std::vector<std::pair<std::string, Rational>>;

/// For `analyze` of a Markov chain. States go by `MarkovChain::label`, or by names from a label
/// file.
struct ChainOptions {
  /// The one state to start in, or a spread, which may also be written as in `a:1/2,b:1/2`. Unset:
  /// the state that the file marks as the start, or else the first.
  std::optional<std::variant<std::string, NamedChances>> from;
  /// Asks for the chance of reaching any of these states, and the mean steps until then.
  std::vector<std::string> target;
  /// Asks for the distribution after this many steps.
  std::optional<std::int64_t> steps;
  /// Asks for a sampled path of this many steps.
  std::optional<std::int64_t> walk;
  std::optional<std::uint64_t> seed;
  /// Asks for the figures of every state.
  bool each = false;
  /// Asks for the fundamental matrix.
  bool fundamental = false;
  bool fractions = false;
  /// With `target`: the walk stops at these states, so that its figures are of arriving first.
  std::vector<std::string> avoid;
  /// With `target`: asks for the chance of arriving in at most this many steps.
  std::optional<std::int64_t> within;
  /// Asks for the mean rewards, if each state pays as it is left.
  std::optional<Rewards> rewards;
};

/// From `analyze` of a Markov chain. States are indices; `chain.label` gives their names.
struct ChainAnalysis {
  /// A communicating class: states that can each be reached from the others.
  struct Class {
    std::vector<std::size_t> states;
    /// Whether no step leaves it.
    bool closed = false;
    /// The greatest common divisor of the lengths of its cycles. Empty for a state that is never
    /// returned to.
    std::optional<std::int64_t> period;
    /// For a closed class, the long-run share of each state, in the order of `states`.
    std::vector<Number> stationary;
    /// For a closed class, the reward of a step in the long run. Like every reward, it is there
    /// only if `ChainOptions::rewards` is.
    std::optional<Number> mean_reward;
  };
  /// The chance that a walk ends up in one closed class.
  struct Ending {
    /// An index into `classes`.
    std::size_t class_index = 0;
    Number probability;
  };
  /// The answer to `ChainOptions::within`.
  struct Within {
    /// The chances of first arriving at one step, and by then.
    struct Row {
      std::int64_t step = 0;
      Number probability;
      Number cumulative;
    };

    /// Repeats the option.
    std::int64_t steps = 0;
    Number probability;
    /// From step 0. Of over 10,000 steps, it has just the first 1,000.
    std::vector<Row> distribution;
  };
  /// The answer to `ChainOptions::target`.
  struct Target {
    /// As they were given.
    std::vector<std::string> names;
    /// The chance of ever reaching one of them.
    Number probability;
    /// Until then; infinite unless that is certain.
    Number mean_steps;
    /// Of the walks that reach one; undefined if none does.
    Number mean_steps_if_reached;
    /// `ChainOptions::avoid`, as they were given.
    std::vector<std::string> avoided;
    std::optional<Within> within;
    /// The sum of the rewards until then. The first is undefined unless arriving is certain.
    std::optional<Number> mean_reward;
    std::optional<Number> mean_reward_if_reached;
  };
  /// The chance that a walk begins in one state.
  struct Start {
    std::size_t state = 0;
    Number probability;
  };
  /// The figures of a walk.
  struct From {
    /// Where it starts; if that is spread, the first state of `spread`.
    std::size_t state = 0;
    /// By rising state; empty unless the start was given as chances.
    std::vector<Start> spread;
    /// One for each closed class, in the order of `classes`.
    std::vector<Ending> absorption;
    /// Until it is in any closed class.
    Number mean_steps_to_absorption;
    /// Of those steps. Undefined if it is too large to find.
    Number variance_steps_to_absorption;
    /// Bounds the relative error of that.
    double variance_error_bound = 0;
    /// Empty unless one was asked for.
    std::optional<Target> target;
    /// Repeats the option.
    std::optional<std::int64_t> steps;
    /// By state, the chance of being there after `steps`; empty unless that was asked for.
    std::vector<Number> after_steps;
    std::optional<std::uint64_t> seed;
    /// Entry n is the state after n sampled steps; empty, like `seed`, unless a walk was asked for.
    std::vector<std::size_t> walk;
    /// The sum of the rewards until it is in a closed class.
    std::optional<Number> mean_reward_to_absorption;
  };
  /// The figures of one state.
  struct StateFigures {
    /// The expected times that the walk of `from` is in it, its start included. Infinite in a
    /// closed class that the walk can reach.
    Number visits;
    /// This and the rest are of a walk that begins in it.
    Number mean_steps_to_absorption;
    /// Until it is next there; infinite outside the closed classes.
    Number mean_return;
    /// These two are as in `Target`, and undefined without one.
    Number target_probability = std::numeric_limits<double>::quiet_NaN();
    Number mean_steps_to_target = std::numeric_limits<double>::quiet_NaN();
  };
  /// The expected visits to each state outside the closed classes, from each.
  struct Fundamental {
    /// Its rows and its columns, in order.
    std::vector<std::int32_t> transient;
    /// Those that are not 0, row by row.
    std::vector<MatrixEntry> entries;
  };

  /// The chain that was asked about.
  MarkovChain chain;
  /// In the order of their first states.
  std::vector<Class> classes;
  /// Present if an option gives or needs a start, or the file marks one.
  std::optional<From> from;
  /// By state; empty unless `ChainOptions::each` is set.
  std::vector<StateFigures> each;
  /// Empty unless it was asked for.
  std::optional<Fundamental> fundamental;
  /// Bounds the absolute error of each chance and the relative error of each mean.
  double error_bound = 0;
  /// Bounds the absolute error of each reward, in which gains and costs may cancel.
  double reward_error_bound = 0;
};

/// The classes and stationary distributions of any chain and, from a start, where and how soon a
/// walk ends. Throws `InputError` on a name that is no state's.
ChainAnalysis analyze(const MarkovChain& chain, const ChainOptions& options = {},
                      const Context& context = {});

}  // namespace ladders

#include "ladders/base/numbers/scalar.hpp"
#include "support/games.hpp"

namespace ladders::testing {
namespace {

/// A small chain, and every new question about it.
struct Asked {
  std::vector<std::vector<double>> steps;
  std::vector<double> rewards;
  std::vector<double> start;
  std::vector<MarkovChain::Entry> entries;
  ChainOptions options{.target = {"1"}, .rewards = Rewards()};

  explicit Asked(Random& random) : steps(random.between(3, 7)), start(steps.size()) {
    const auto any_state = [&] {
      return static_cast<std::size_t>(random.between(0, static_cast<int>(steps.size()) - 1));
    };
    for (std::size_t from = 0; from < steps.size(); ++from) {
      steps[from].resize(steps.size());
      const int edges = random.between(1, 3);
      for (int edge = 0; edge < edges; ++edge) {
        entries.push_back({from, any_state(), Rational(1, edges)});
        steps[from][entries.back().column] += 1.0 / edges;
      }
      options.rewards->emplace_back(std::to_string(from), Rational(random.between(-9, 9), 7));
      rewards.push_back(options.rewards->back().second.to_double());
    }
    if (random.between(0, 1) == 0) options.avoid = {"2"};
    options.within = random.between(0, 6);
    const std::size_t other = any_state();
    options.from = NamedChances{{"0", Rational(1, 4)}, {std::to_string(other), Rational(3, 4)}};
    start[0] += 0.25;
    start[other] += 0.75;
  }
};

/// What following every walk for very long comes to.
struct Followed {
  std::vector<double> arrived_by_step;
  /// Of the walks that have arrived, and of all.
  double reward_of_arrived = 0;
  double reward = 0;

  Followed(const Asked& asked, const std::function<bool(std::size_t)>& stops_at) {
    std::vector<double> chances = asked.start;
    std::vector<double> collected(chances.size());
    for (int step = 0; step < 3000; ++step) {
      arrived_by_step.push_back(chances[1]);
      const auto before = std::exchange(chances, std::vector<double>(chances.size()));
      const auto had = std::exchange(collected, chances);
      for (std::size_t from = 0; from < before.size(); ++from) {
        for (std::size_t to = 0; to < before.size(); ++to) {
          const double share = stops_at(from) ? (to == from ? 1 : 0) : asked.steps[from][to];
          chances[to] += share * before[from];
          collected[to] +=
              share * (had[from] + (stops_at(from) ? 0 : before[from] * asked.rewards[from]));
        }
      }
    }
    reward_of_arrived = collected[1];
    for (const double part : collected) reward += part;
  }
};

TEST(ChainRewards, AgreeWithFollowingEveryWalk) {
  int uncertain = 0;
  for (int seed = 0; seed < 40; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const Asked asked(random);
    const ChainAnalysis found =
        analyze(MarkovChain(asked.steps.size(), asked.entries), asked.options);
    const auto& target = found.from->target.value();
    const Followed to_target(asked, [&](std::size_t state) {
      return state == 1 || (state == 2 && !asked.options.avoid.empty());
    });
    const double chance = to_target.arrived_by_step.back();
    EXPECT_NEAR(target.probability.value(), chance, 1e-9);
    EXPECT_NEAR(target.within->probability.value(),
                to_target.arrived_by_step[*asked.options.within], 1e-12);
    for (const auto& row : target.within->distribution)
      EXPECT_NEAR(row.cumulative.value(), to_target.arrived_by_step[row.step], 1e-12);
    if (chance > 0) {
      EXPECT_NEAR(target.mean_reward_if_reached->value(), to_target.reward_of_arrived / chance,
                  1e-8);
    }
    EXPECT_EQ(std::isnan(target.mean_reward->value()), chance < 1 - 1e-9);
    uncertain += chance > 0 && chance < 0.99 ? 1 : 0;

    const Followed to_absorption(asked, [&](std::size_t state) {
      return std::ranges::any_of(found.classes, [&](const auto& group) {
        return group.closed && std::ranges::count(group.states, state) > 0;
      });
    });
    EXPECT_NEAR(found.from->mean_reward_to_absorption->value(), to_absorption.reward, 1e-8);
  }
  EXPECT_GE(uncertain, 10);
}

TEST(ChainRewards, DoublesAreWithinTheirBoundsOfFractions) {
  for (int seed = 0; seed < 200; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    Asked asked(random);
    const MarkovChain chain(asked.steps.size(), asked.entries);
    const ChainAnalysis rounded = analyze(chain, asked.options);
    asked.options.fractions = true;
    const ChainAnalysis exact = analyze(chain, asked.options);
    EXPECT_LT(rounded.reward_error_bound, 1e-10);
    const auto expect_within = [](const std::optional<Number>& found,
                                  const std::optional<Number>& wanted, double bound) {
      if (!wanted || wanted->exact() == nullptr) return;
      EXPECT_LE(std::abs((to_rational(found->value()) - *wanted->exact()).to_double()), bound);
    };
    const double bound = rounded.reward_error_bound;
    expect_within(rounded.from->mean_reward_to_absorption, exact.from->mean_reward_to_absorption,
                  bound);
    expect_within(rounded.from->target->mean_reward_if_reached,
                  exact.from->target->mean_reward_if_reached, bound);
    expect_within(rounded.from->target->within->probability,
                  exact.from->target->within->probability, rounded.error_bound);
    for (std::size_t i = 0; i < exact.classes.size(); ++i)
      expect_within(rounded.classes[i].mean_reward, exact.classes[i].mean_reward, bound);
  }
}

}  // namespace
}  // namespace ladders::testing

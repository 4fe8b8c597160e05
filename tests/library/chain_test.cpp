#include <algorithm>

#include "support/games.hpp"

namespace ladders::testing {
namespace {

MarkovChain random_chain(Random& random) {
  const int size = random.between(1, 12);
  std::vector<MarkovChain::Entry> entries;
  for (int row = 0; row < size; ++row) {
    for (int count = random.between(1, 3); count > 0; --count) {
      const Rational weight =
          random.between(0, 5) == 0 ? Rational(1, 1'000'000'000'000) : random.between(1, 9);
      entries.push_back({static_cast<std::size_t>(row),
                         static_cast<std::size_t>(random.between(0, size - 1)), weight});
    }
  }
  return {static_cast<std::size_t>(size), entries, {}, {.normalize = true}};
}

TEST(Chains, DoublesAreWithinTheirBoundOfFractions) {
  for (std::uint64_t seed = 0; seed < 400 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const MarkovChain chain = random_chain(random);
    ChainOptions options{.from = "0", .target = {chain.label(chain.state_count() - 1)}, .steps = 9};
    const ChainAnalysis approximate = analyze(chain, options);
    options.fractions = true;
    const ChainAnalysis exact = analyze(chain, options);
    const double bound = approximate.error_bound + 2e-16;
    EXPECT_LT(bound, 1e-11);
    Rational absorbed;
    for (std::size_t i = 0; i < exact.from->absorption.size(); ++i) {
      EXPECT_NEAR(approximate.from->absorption[i].probability.value(),
                  exact.from->absorption[i].probability.value(), bound);
      absorbed += *exact.from->absorption[i].probability.exact();
    }
    EXPECT_EQ(absorbed, 1);
    for (std::size_t index = 0; index < exact.classes.size(); ++index) {
      for (std::size_t i = 0; i < exact.classes[index].stationary.size(); ++i) {
        EXPECT_THAT(approximate.classes[index].stationary[i],
                    IsNear(exact.classes[index].stationary[i], bound));
      }
    }
    EXPECT_THAT(approximate.from->mean_steps_to_absorption,
                IsNear(exact.from->mean_steps_to_absorption, bound));
    EXPECT_NEAR(approximate.from->target->probability.value(),
                exact.from->target->probability.value(), bound);
    EXPECT_THAT(approximate.from->target->mean_steps,
                IsNear(exact.from->target->mean_steps, bound));
    for (std::size_t state = 0; state < chain.state_count(); ++state)
      EXPECT_THAT(approximate.from->after_steps[state],
                  IsNear(exact.from->after_steps[state], 1e-13));
  }
}

TEST(Chains, LongBirthAndDeathChainNeitherRecursesNorOverflows) {
  constexpr std::size_t size = 200'000;
  std::vector<MarkovChain::Entry> entries;
  for (std::size_t state = 0; state < size; ++state) {
    entries.push_back({state, std::min(state + 1, size - 1), Rational(2, 3)});
    entries.push_back({state, state == 0 ? 0 : state - 1, Rational(1, 3)});
  }
  const ChainAnalysis found =
      analyze(MarkovChain(size, entries), {.target = {std::to_string(size - 1)}});
  ASSERT_EQ(found.classes.size(), 1U);
  EXPECT_NEAR(found.classes[0].stationary.back().value(), 0.5, found.error_bound);
  EXPECT_THAT(found.from->target->mean_steps, IsNear(3.0 * (size - 1) - 3, found.error_bound));
  EXPECT_LT(found.error_bound, 1e-8);
}

TEST(Chains, PeriodsAndWalks) {
  const Rational half(1, 2);
  const MarkovChain chain(5,
                          {{0, 1, 1}, {1, 2, 1}, {2, 3, half}, {2, 4, half}, {3, 1, 1}, {4, 1, 1}},
                          {"in", "a", "b", "c", "d"});
  const ChainAnalysis found = analyze(chain, {.walk = 3000, .seed = 1});
  EXPECT_EQ(found.classes[0].period, std::nullopt);
  EXPECT_EQ(found.classes[1].period, 3);
  EXPECT_EQ(std::ranges::count(found.from->walk, 1U), 1000);
  EXPECT_NEAR(static_cast<double>(std::ranges::count(found.from->walk, 3U)), 500, 70);
  EXPECT_EQ(found.from->walk, analyze(chain, {.walk = 3000, .seed = 1}).from->walk);
}

}  // namespace
}  // namespace ladders::testing

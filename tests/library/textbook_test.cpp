// The fundamental matrix, and what follows from it, for games and for any chain.

#include "ladders/base/work/counters.hpp"
#include "support/games.hpp"

namespace ladders::testing {
namespace {

using Sparse = std::map<std::int32_t, std::map<std::int32_t, Rational>>;

Sparse exact_rows(const std::vector<MatrixEntry>& entries) {
  Sparse rows;
  for (const auto& [from, to, value] : entries) rows[from][to] = *value.exact();
  return rows;
}

/// Checks that N = I + Q N, which only the fundamental matrix satisfies.
void expect_inverse(const std::vector<std::int32_t>& transient, Sparse visits, Sparse steps) {
  for (const auto row : transient) {
    for (const auto column : transient) {
      Rational sum = row == column ? 1 : 0;
      for (const auto& [next, chance] : steps[row]) sum += chance * visits[next][column];
      ASSERT_EQ(visits[row][column], sum) << row << ", " << column;
    }
  }
}

/// Labelled by number, with absorbing states, closed classes and periods among its kinds.
std::vector<MarkovChain::Entry> random_entries(int size, Random& random) {
  std::vector<MarkovChain::Entry> entries;
  for (int state = 0; state < size; ++state) {
    const int count = random.between(1, 3);
    for (int i = 0; i < count; ++i) {
      const int next = random.between(std::max(state - 2, 0), size - 1);
      entries.push_back(
          {static_cast<std::size_t>(state), static_cast<std::size_t>(next), Rational(1, count)});
    }
  }
  return entries;
}

template <class Check>
void for_random_chains(const Check& check) {
  for (int seed = 0; seed < 150; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const int size = random.between(2, 9);
    check(MarkovChain(size, random_entries(size, random)), size, random);
  }
}

TEST(Textbook, TheFundamentalMatrixOfAGameInvertsItsTurns) {
  for_random_games(60, HouseRules::choices, [](const Game& game, Random&) {
    const TransitionMatrix exact = matrix(game, {.fundamental = true, .fractions = true});
    expect_inverse(exact.fundamental->transient, exact_rows(exact.entries),
                   exact_rows(matrix(game, {.fractions = true}).entries));
    const TransitionMatrix rounded = matrix(game, {.fundamental = true});
    ASSERT_EQ(rounded.entries.size(), exact.entries.size());
    for (std::size_t i = 0; i < exact.entries.size(); ++i)
      EXPECT_THAT(rounded.entries[i].value,
                  IsNear(exact.entries[i].value, rounded.fundamental->error_bound));
  });
}

TEST(Textbook, ARowOfTheClassicFundamentalMatrixSumsToTheMean) {
  const TransitionMatrix found =
      matrix(game_of("classic"), {.fundamental = true, .rows = {0, 100}});
  EXPECT_EQ(found.fundamental->transient.size(), 81U);
  EXPECT_THAT(found.rows, ElementsAre(0));
  double sum = 0;
  for (const auto& entry : found.entries) sum += entry.value.value();
  EXPECT_NEAR(sum, 39.2251223082, 1e-10);
}

TEST(Textbook, TheChanceOfRestingIsThatOfReachingTheSquareInTheGamesChain) {
  for_random_games(40, HouseRules::choices, [](const Game& game, Random&) {
    const MarkovChain chain = markov_chain(game);
    const TransitionMatrix states = matrix(game, {.power = 0});
    const auto exact = *analyze(game, {.only = {Part::squares}, .fractions = true}).squares;
    const Analysis rounded = analyze(game, {.only = {Part::squares}});
    for (std::size_t row = 0; row < exact.size(); ++row) {
      ChainOptions options{.fractions = true};
      for (std::size_t state = 0; state < states.states.size(); ++state) {
        if (states.states[state].square == exact[row].square)
          options.target.push_back(chain.label(state));
      }
      EXPECT_EQ(*exact[row].probability.exact(),
                *analyze(chain, options).from->target->probability.exact())
          << exact[row].square;
      EXPECT_THAT(rounded.squares->at(row).probability,
                  IsNear(exact[row].probability, rounded.error_bound));
    }
  });
}

TEST(Textbook, TheChanceOfRestingOnAnEmptyBoardTendsToTwoSevenths) {
  const auto squares = *analyze(game_of("empty"), {.at = 3}).squares;
  EXPECT_EQ(squares[2].probability.value(), 0);
  EXPECT_EQ(squares[3].probability.value(), 1);
  EXPECT_THAT(squares[9].probability, IsNear(16807.0 / 46656, 1e-13));
  EXPECT_THAT(squares[90].probability, IsNear(2.0 / 7, 1e-10));
  EXPECT_EQ(squares[100].probability.value(), 1);
}

TEST(Textbook, TheChanceOfRestingIsLeftUndefinedOnAHugeBoard) {
  const auto squares = *analyze(scattered_board(100'000, 50), {.only = {Part::squares}}).squares;
  EXPECT_THAT(squares[5].probability, IsUndefined());
  EXPECT_GT(squares[5].remaining.value(), 1000);
}

TEST(Textbook, GamblersRuinHasItsKnownTimes) {
  // A fair game for 0 to n, from k: the mean is k (n - k), and (n² - k²) / 3 for those who win.
  constexpr int goal = 10;
  std::vector<MarkovChain::Entry> entries{{0, 0, 1}, {goal, goal, 1}};
  for (std::size_t k = 1; k < goal; ++k)
    entries.insert(entries.end(), {{k, k - 1, Rational(1, 2)}, {k, k + 1, Rational(1, 2)}});
  const ChainAnalysis found =
      analyze(MarkovChain(goal + 1, entries),
              {.from = "3", .target = {"10"}, .each = true, .fractions = true});
  EXPECT_EQ(*found.from->variance_steps_to_absorption.exact(), 21 * (9 + 49 - 2) / 3);
  EXPECT_EQ(*found.from->target->mean_steps_if_reached.exact(), Rational(100 - 9, 3));
  for (std::int64_t k = 1; k < goal; ++k) {
    EXPECT_EQ(*found.each[k].mean_steps_to_absorption.exact(), k * (goal - k));
    EXPECT_EQ(*found.each[k].target_probability.exact(), Rational(k, goal));
    EXPECT_EQ(
        *found.each[k].visits.exact(),
        Rational(2 * std::min<std::int64_t>(k, 3) * (goal - std::max<std::int64_t>(k, 3)), goal));
    EXPECT_TRUE(std::isinf(found.each[k].mean_return.value()));
  }
  EXPECT_TRUE(std::isinf(found.each[0].visits.value()));
  EXPECT_EQ(found.each[0].mean_return.value(), 1);
}

TEST(Textbook, EachStateHasTheFiguresOfAWalkFromIt) {
  for_random_chains([](const MarkovChain& chain, int size, Random& random) {
    const std::vector target{std::to_string(random.between(0, size - 1))};
    const ChainAnalysis all = analyze(chain, {.target = target, .each = true, .fundamental = true});
    for (int state = 0; state < size; ++state) {
      const auto alone =
          *analyze(chain, {.from = std::to_string(state), .target = target, .fractions = true})
               .from;
      const auto& row = all.each[state];
      EXPECT_THAT(row.mean_steps_to_absorption,
                  IsNear(alone.mean_steps_to_absorption, all.error_bound));
      EXPECT_THAT(row.target_probability, IsNear(alone.target->probability, all.error_bound));
      EXPECT_THAT(row.mean_steps_to_target, IsNear(alone.target->mean_steps, all.error_bound));
    }
    for (const auto& entry : all.fundamental->entries) {
      if (entry.from_state > 0) break;
      EXPECT_THAT(all.each[entry.to_state].visits, IsNear(entry.value, 2 * all.error_bound));
    }
  });
}

TEST(Textbook, AReturnIsOneStepAndThenTheWayBack) {
  for_random_chains([](const MarkovChain& chain, int size, Random& random) {
    const int state = random.between(0, size - 1);
    const std::string name = std::to_string(state);
    const ChainAnalysis all =
        analyze(chain, {.from = name, .target = {name}, .steps = 1, .each = true});
    double steps = 1;
    for (int next = 0; next < size; ++next) {
      const double chance = all.from->after_steps[next].value();
      if (chance > 0) steps += chance * all.each[next].mean_steps_to_target.value();
    }
    EXPECT_THAT(all.each[state].mean_return, IsNear(steps, 1e-12));
  });
}

TEST(Textbook, ASpreadStartMixesItsStates) {
  for_random_chains([](const MarkovChain& chain, int size, Random& random) {
    const std::vector target{std::to_string(random.between(0, size - 1))};
    const auto from = [&](const std::string& start, bool fractions = true) {
      return *analyze(chain, {.from = start, .target = target, .steps = 3, .fractions = fractions})
                  .from;
    };
    const auto mixed = [&](const auto& figure) {
      return (figure(from("0")) + 2 * figure(from("1"))) / 3;
    };
    const auto spread = from("0:1/3, 1:2/3");
    const auto expect_mixed = [&](const auto& figure) { EXPECT_EQ(figure(spread), mixed(figure)); };
    using Walk = const ChainAnalysis::From&;
    const auto mean = [](Walk walk) { return *walk.mean_steps_to_absorption.exact(); };
    expect_mixed(mean);
    expect_mixed([&](Walk walk) {
      return *walk.variance_steps_to_absorption.exact() + mean(walk) * mean(walk);
    });
    expect_mixed([](Walk walk) { return *walk.absorption.back().probability.exact(); });
    expect_mixed([](Walk walk) { return *walk.after_steps.back().exact(); });
    expect_mixed([](Walk walk) {
      const Rational* const steps = walk.target->mean_steps_if_reached.exact();
      return steps != nullptr ? *steps * *walk.target->probability.exact() : Rational();
    });
    EXPECT_EQ(std::ssize(spread.after_steps), size);
    const auto rounded = from("0:1/3, 1:2/3", false);
    EXPECT_THAT(rounded.variance_steps_to_absorption,
                IsNear(spread.variance_steps_to_absorption, rounded.variance_error_bound));
    const auto walk = analyze(chain, {.from = "0:1/3, 1:2/3", .walk = 4, .seed = 1}).from->walk;
    EXPECT_EQ(walk.size(), 5U);
    EXPECT_LE(walk.front(), 1U);
  });
}

TEST(Textbook, EveryStateCostsNoMoreSystemsThanOne) {
  const MarkovChain chain = markov_chain(game_of("classic"));
  const auto systems_for = [&](const ChainOptions& options) {
    const std::int64_t before = counters::systems_set_up;
    analyze(chain, options);
    return counters::systems_set_up - before;
  };
  EXPECT_EQ(systems_for({.target = {"52"}, .each = true}), systems_for({.target = {"52"}}));
  EXPECT_EQ(systems_for({.fundamental = true}), systems_for({}) + 1);
}

}  // namespace
}  // namespace ladders::testing

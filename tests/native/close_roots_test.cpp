#include <algorithm>
#include <complex>

#include "support/games.hpp"

namespace ladders::testing {
namespace {

using Steps = std::vector<MarkovChain::Entry>;

/// What a row lacks of 1 leads to one more state, which is never left.
MarkovChain leaking_chain(std::size_t states, Steps steps) {
  std::vector<Rational> leaks(states + 1, 1);
  for (const auto& step : steps) leaks[step.row] -= step.value;
  for (std::size_t state = 0; state <= states; ++state) {
    if (leaks[state] > 0) steps.push_back({state, states, leaks[state]});
  }
  return {states + 1, steps};
}

void add_ring(Steps& steps, std::size_t first, std::size_t length, const Rational& chance) {
  for (std::size_t k = 0; k < length; ++k)
    steps.push_back({first + k, first + (k + 1) % length, chance});
}

/// Each eigenvalue to two places.
std::vector<std::string> rough_values(const Spectrum& found) {
  const auto hundredths = [](const std::string& text) {
    return std::to_string(std::lround(100 * fraction(text).to_double()));
  };
  std::vector<std::string> values;
  values.reserve(found.eigenvalues.size());
  for (const auto& value : found.eigenvalues)
    values.push_back(hundredths(value.re.text()) + "," + hundredths(value.im.text()));
  return values;
}

/// The entry that a vector was scaled by.
std::ptrdiff_t unit_entry(const Spectrum::DecimalVector& vector) {
  return std::ranges::find(vector, std::array<std::string, 2>{"1", "0"}) - vector.begin();
}

/// A ring with one more step from each state, none of them likelier than 9 times `chance(state)`.
Steps tangle(std::size_t states, const std::function<Rational(std::size_t)>& chance) {
  Steps steps;
  for (std::size_t state = 0; state < states; ++state) {
    const auto multiple = static_cast<std::int64_t>(1 + state * state % 9);
    steps.push_back({state, (state + 1) % states, multiple * chance(state)});
    steps.push_back({state, (3 * state + 2) % states, chance(state)});
  }
  return steps;
}

/// The sums of the eigenvalues and of their squares are the traces of P and of its square.
void expect_traces(const Spectrum& found, const Steps& steps, const Rational& tolerance) {
  std::array<Rational, 2> errors;
  for (const auto& first : steps) {
    if (first.row == first.column) errors[0] += first.value;
    for (const auto& second : steps) {
      if (first.column == second.row && second.column == first.row)
        errors[1] += first.value * second.value;
    }
  }
  for (const auto& value : found.eigenvalues) {
    const Rational re = fraction(value.re.text());
    const Rational im = fraction(value.im.text());
    errors[0] -= value.multiplicity * re;
    errors[1] -= value.multiplicity * (re * re - im * im);
  }
  for (const Rational& error : errors) EXPECT_TRUE(error < tolerance && 0 - error < tolerance);
}

const Rational one_half(1, 2);
constexpr std::array few_and_many_digits{4, 15, 120, 700};

TEST(CloseRoots, TheSlowerOfTwoStatesIsQuasiStationaryAtAnyDigits) {
  for (const char* gap : {"1e-71", "1e-300"}) {
    for (const int slower : {1, 2}) {
      const auto stay = [&](int state) { return one_half + (state == slower ? fraction(gap) : 0); };
      const auto chain =
          leaking_chain(3, {{0, 1, one_half}, {0, 2, one_half}, {1, 1, stay(1)}, {2, 2, stay(2)}});
      for (const int digits : few_and_many_digits) {
        const Spectrum found = spectrum(chain, {.digits = digits});
        ASSERT_EQ(found.quasi_stationary.size(), 1U);
        EXPECT_EQ(found.quasi_stationary[0].state, slower);
        EXPECT_EQ(found.eigenvalues[1].exact, stay(slower));
      }
    }
  }
}

TEST(CloseRoots, TheSlowerOfTwoIrrationalRatesIsQuasiStationary) {
  const Rational more = one_half + fraction("1e-200");
  const auto chain = leaking_chain(5, {{0, 1, one_half},
                                       {0, 3, one_half},
                                       {1, 1, one_half},
                                       {1, 2, one_half},
                                       {2, 1, one_half},
                                       {3, 3, one_half},
                                       {3, 4, one_half},
                                       {4, 3, more}});
  for (const int digits : few_and_many_digits) {
    const Spectrum found = spectrum(chain, {.digits = digits});
    ASSERT_EQ(found.quasi_stationary.size(), 2U);
    EXPECT_EQ(found.quasi_stationary[0].state, 3);
  }
}

TEST(CloseRoots, ModulusDecidesHoweverSmallTheGap) {
  const auto values = [](const Rational& gap, int digits) {
    Steps steps;
    add_ring(steps, 0, 3, one_half);
    add_ring(steps, 3, 4, one_half + gap);
    return rough_values(spectrum(leaking_chain(7, steps), {.digits = digits}));
  };
  for (const int digits : few_and_many_digits) {
    EXPECT_THAT(
        values(fraction("1e-250"), digits),
        ElementsAre("100,0", "50,0", "0,50", "0,-50", "-50,0", "50,0", "-25,43", "-25,-43"));
    EXPECT_THAT(
        values(fraction("-1e-250"), digits),
        ElementsAre("100,0", "50,0", "-25,43", "-25,-43", "50,0", "0,50", "0,-50", "-50,0"));
    EXPECT_THAT(values(0, digits),
                ElementsAre("100,0", "50,0", "0,50", "0,-50", "-25,43", "-25,-43", "-50,0"));
  }
}

TEST(CloseRoots, TiesWithoutASymmetryGoByRealPart) {
  // The ring has 0.3 + 0.4 i^k, and two of those are as large as the lone state's 0.5.
  const auto values = [](const Rational& gap, int digits) {
    Steps steps{{4, 4, one_half + gap}};
    add_ring(steps, 0, 4, Rational(2, 5));
    for (std::size_t state = 0; state < 4; ++state)
      steps.push_back({state, state, Rational(3, 10)});
    return rough_values(spectrum(leaking_chain(5, steps), {.digits = digits}));
  };
  for (const int digits : few_and_many_digits) {
    EXPECT_THAT(values(0, digits),
                ElementsAre("100,0", "70,0", "50,0", "30,40", "30,-40", "-10,0"));
    EXPECT_THAT(values(fraction("-1e-250"), digits),
                ElementsAre("100,0", "70,0", "30,40", "30,-40", "50,0", "-10,0"));
  }
}

TEST(CloseRoots, ALongPeriodGoesRoundTheCircle) {
  Steps steps;
  add_ring(steps, 0, 60, 1);
  steps.back().value = Rational(1, 3);
  const Spectrum found = spectrum(leaking_chain(60, steps));
  ASSERT_EQ(found.eigenvalues.size(), 61U);
  for (int k = 1; k <= 60; ++k) {
    const auto& value = found.eigenvalues[k];
    const int turns = k % 2 == 0 ? k / 2 : -(k / 2);
    const auto expected = std::polar(std::pow(3, -1.0 / 60), turns * std::acos(-1) / 30);
    EXPECT_NEAR(fraction(value.re.text()).to_double(), expected.real(), 1e-14);
    EXPECT_NEAR(fraction(value.im.text()).to_double(), expected.imag(), 1e-14);
  }
}

TEST(CloseRoots, AVectorIsScaledByItsLargestEntryHoweverSmallTheGap) {
  // Round a ring, each entry of a right vector is the one before times x / chance.
  for (const std::size_t length : {2U, 3U, 7U, 23U}) {
    for (const char* gap : {"0", "1e-150"}) {
      Steps steps;
      add_ring(steps, 0, length, one_half);
      steps.back().value += fraction(gap);
      for (const int digits : {4, 200}) {
        const Spectrum found =
            spectrum(leaking_chain(length, steps), {.digits = digits, .vectors = all_vectors});
        ASSERT_EQ(found.eigenvalues.size(), length + 1);
        for (std::size_t k = 1; k <= length; ++k)
          EXPECT_EQ(unit_entry(found.eigenvalues[k].right.at(0)),
                    fraction(gap) > 0 ? length - 1 : 0);
      }
    }
  }
}

TEST(CloseRoots, VectorsStopBetweenConjugates) {
  Steps steps;
  add_ring(steps, 0, 4, 1);
  const MarkovChain chain(4, steps);
  EXPECT_THAT(spectrum(chain, {.vectors = 2}).eigenvalues[2].right, IsEmpty());
  const Spectrum found = spectrum(chain, {.vectors = 3});
  EXPECT_THAT(found.eigenvalues[1].right.at(0)[1], ElementsAre("0", "1"));
  EXPECT_THAT(found.eigenvalues[2].right.at(0)[1], ElementsAre("0", "-1"));
  EXPECT_THAT(found.eigenvalues[3].right, IsEmpty());
}

TEST(CloseRoots, ASmallChainOfRareSteps) {
  const std::vector<std::vector<std::string>> rows{
      {"0.999997999999", "0", "1e-6", "1e-12", "0", "1e-6"},
      {"1e-9", "0.999999997998", "1e-12", "1e-9", "0", "1e-12"},
      {"1e-6", "0", "0.999998999", "1e-9", "0", "0"},
      {"0", "0", "0", "0.999999", "1e-6", "0"},
      {"0", "1e-6", "0", "1e-9", "0.999998999", "0"},
      {"0", "1e-9", "0", "1e-12", "0", "0.999999998999"}};
  Steps steps;
  for (std::size_t k = 0; k < 36; ++k)
    steps.push_back({k / 6, k % 6, fraction(rows[k / 6][k % 6])});
  const Spectrum found = spectrum(MarkovChain(6, steps), {.digits = 40});
  ASSERT_EQ(found.eigenvalues.size(), 6U);
  expect_traces(found, steps, fraction("1e-38"));
  EXPECT_THAT(found.eigenvalues[1].re.text(), HasSubstr("0.9999999979980040120471"));
  EXPECT_THAT(found.eigenvalues[3].im.text(), HasSubstr("3.162282406367280052019"));
}

TEST(CloseRoots, ADieThatHardlyEverMoves) {
  const Game game = game_of("empty --squares 6 --jumps 2:0 --dice -1:1e-40,0:1,2:1e-6");
  Steps steps;
  for (const auto& [from, to, chance] : matrix(game, {.fractions = true}).entries)
    steps.push_back(
        {static_cast<std::size_t>(from), static_cast<std::size_t>(to), *chance.exact()});
  expect_traces(spectrum(game, {.digits = 200, .vectors = all_vectors}), steps, fraction("1e-198"));
}

TEST(CloseRoots, ShrinkingTheSpectrumTowardsAPointKeepsItsVectors) {
  // c + e A has the eigenvalues c + e x, and the vectors of A.
  constexpr std::size_t states = 14;
  const Steps plain = tangle(states, [](std::size_t) { return Rational(1, 11); });
  const Spectrum wide = spectrum(leaking_chain(states, plain), {.vectors = all_vectors});
  const Rational scale = fraction("1e-300");
  for (const Rational& point : {Rational(0), Rational(1, 3), 1 - scale}) {
    Steps steps = plain;
    for (auto& step : steps) step.value *= scale;
    for (std::size_t state = 0; state < states; ++state) steps.push_back({state, state, point});
    const auto chain = leaking_chain(states, steps);
    const Spectrum precise = spectrum(chain, {.digits = 330});
    const Spectrum found = spectrum(chain, {.vectors = all_vectors});
    ASSERT_EQ(found.eigenvalues.size(), wide.eigenvalues.size());
    for (std::size_t k = 1; k < found.eigenvalues.size(); ++k) {
      const std::complex x(
          ((fraction(precise.eigenvalues[k].re.text()) - point) / scale).to_double(),
          (fraction(precise.eigenvalues[k].im.text()) / scale).to_double());
      const auto same = std::ranges::find_if(wide.eigenvalues, [&](const auto& value) {
        return std::abs(x - std::complex(fraction(value.re.text()).to_double(),
                                         fraction(value.im.text()).to_double())) < 1e-14;
      });
      ASSERT_NE(same, wide.eigenvalues.end());
      EXPECT_EQ(found.eigenvalues[k].right, same->right);
    }
  }
}

TEST(CloseRoots, NestedClustersAboutEveryRootOfUnity) {
  // Each state all but surely goes round a small ring, and its other steps are ever rarer.
  for (const std::size_t period : {1U, 2U, 3U}) {
    constexpr std::size_t states = 18;
    Steps steps = tangle(states, [](std::size_t state) {
      return fraction("1e-" + std::to_string(20 + 35 * (state / 2)));
    });
    for (std::size_t state = 0; state < states; ++state) {
      steps.push_back({state, state - state % period + (state + 1) % period,
                       1 - steps[2 * state].value - steps[2 * state + 1].value});
    }
    const Spectrum found = spectrum(MarkovChain(states, steps), {.digits = 700});
    EXPECT_EQ(found.eigenvalues.size(), states);
    expect_traces(found, steps, fraction("1e-698"));
  }
}

TEST(CloseRoots, IsolatingCanBeCancelled) {
  std::string last_task;
  const Context context{.progress = [&](std::string_view task, double) {
    last_task = task;
    return task != "Isolating eigenvalues";
  }};
  EXPECT_THROW(spectrum(game_of("empty --squares 300 --dice -1,1,2"), {}, context), Cancelled);
  EXPECT_EQ(last_task, "Isolating eigenvalues");
}

}  // namespace
}  // namespace ladders::testing

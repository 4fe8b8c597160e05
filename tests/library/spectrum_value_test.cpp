#include "support/games.hpp"

namespace ladders::testing {
namespace {

void expect_numbers_as_printed(const Spectrum& found) {
  auto distributions = found.stationary;
  distributions.push_back(found.quasi_stationary);
  for (const auto& shares : distributions) {
    for (const auto& share : shares)
      EXPECT_EQ(share.probability.value(), fraction(share.probability.text()));
  }
  for (const auto& eigenvalue : found.eigenvalues) {
    EXPECT_EQ(eigenvalue.re.value(), fraction(eigenvalue.re.text()));
    EXPECT_EQ(eigenvalue.im.value(), fraction(eigenvalue.im.text()));
  }
  if (const auto& rate = found.decay_rate) {
    EXPECT_EQ(rate->value(), fraction(rate->text()));
  }
}

TEST(SpectrumValues, AreThePrintedDecimals) {
  for_random_games(40, HouseRules::any, [](const Game& game, Random& random) {
    expect_numbers_as_printed(spectrum(game, {.digits = static_cast<int>(random.between(1, 30))}));
  });
}

TEST(SpectrumValues, DecayRateHasItsPlaces) {
  const Spectrum classic = spectrum(game_of("classic"), {.digits = 3});
  EXPECT_EQ(classic.decay_rate->value(), fraction("0.96"));
  EXPECT_EQ(classic.decay_rate->places, 3);
  EXPECT_EQ(spectrum(game_of("empty --squares 1 --dice 0,1")).decay_rate->places, 1);

  const Spectrum iterated = spectrum(scattered_board(1000, 50));
  ASSERT_FALSE(iterated.complete);
  expect_numbers_as_printed(iterated);
  EXPECT_EQ(iterated.decay_rate->places, 15);
}

}  // namespace
}  // namespace ladders::testing

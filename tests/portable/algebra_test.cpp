// What the core does without exact algebra.

#include "support/games.hpp"

namespace ladders::testing {
namespace {

const auto names_the_algebra = HasSubstr("needs exact algebra (FLINT)");

TEST(WithoutAlgebra, SmallGamesAreSolvedInFractionsAndLargeOnesRefused) {
  const AnalyzeOptions exact{.only = {Part::moments}, .fractions = true};
  const Game classic = game_of("classic");
  const Number mean = analyze(classic, exact).moments->mean;
  ASSERT_NE(mean.exact(), nullptr);
  EXPECT_THAT(mean, IsNear(moments_of(classic).mean, 1e-14));
  EXPECT_THAT(refusal_of([&] { analyze(scattered_board(3000, 50), exact); }), names_the_algebra);
}

TEST(WithoutAlgebra, TiesOfTheBestPlayAreStillProven) {
  EXPECT_TRUE(strategy(game_of("classic --pick 2")).is_proven);
}

TEST(WithoutAlgebra, TheSpectrumKeepsItsDecayRateAndSaysWhatIsLeftOut) {
  Warnings warnings;
  const Spectrum found = spectrum(game_of("empty --squares 4"), {}, warnings.context());
  EXPECT_FALSE(found.complete);
  EXPECT_THAT(found.eigenvalues, IsEmpty());
  EXPECT_EQ(found.decay_rate.value().text(), "0.833333333333333");
  EXPECT_THAT(warnings.text, HasSubstr("lacks exact algebra (FLINT): the eigenvalues"));
  EXPECT_THAT(report(game_of("classic"), {.games = 100, .seed = 1}),
              HasSubstr("are left out, as they need exact algebra"));
}

TEST(WithoutAlgebra, AChartOfEigenvaluesAndAnExactRaceOfTwoAreRefused) {
  const Game game = game_of("classic");
  const PlotOptions chart{.kind = PlotKind::spectrum, .format = PictureFormat::svg};
  EXPECT_THAT(refusal_of([&] { plot(game, chart); }), names_the_algebra);
  EXPECT_THAT(refusal_of([&] { race(game, {.fractions = true}); }), names_the_algebra);
}

TEST(WithoutAlgebra, AQuantileThatDoublesLeaveOpenIsGivenWithItsRange) {
  Warnings warnings;
  const Analysis found = analyze(walled_board(200), {.only = {Part::shape}}, warnings.context());
  EXPECT_THAT(static_cast<double>(found.shape.value().median.value()),
              IsNear(3060718224569.017 * std::log(2), 1e-9));
  EXPECT_THAT(warnings.text, HasSubstr("the median is too close to call, and is only proven"));
}

}  // namespace
}  // namespace ladders::testing

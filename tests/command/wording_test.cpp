#include "ladders/presentation/wording/wording.hpp"

#include "ladders/base/words/words.hpp"

#include "support/command_line.hpp"

namespace ladders::testing {
namespace {

TEST(Wording, PercentageNeverRoundsAChanceToCertainty) {
  EXPECT_EQ(percent(1.0), "100%");
  EXPECT_EQ(percent(1 - 0x1p-53), "over 99.999999999999%");
  EXPECT_EQ(percent(1 - fraction("1e-30")), "all but 1e-28%");
  EXPECT_EQ(percent(Number::beyond_range(-400)), "about 1.00e-398%");
}

TEST(Wording, ThousandsAreGrouped) {
  EXPECT_EQ(grouped_decimal(-544513.2, 7), "-544,513.2");
  EXPECT_EQ(grouped_decimal(-0.25, 2), "-0.25");
  EXPECT_EQ(grouped_decimal(1.5e30, 2), "1.5e+30");
  EXPECT_EQ(grouped_decimal(Number::beyond_range(400), 2), "about 1.00e400");
}

TEST(Wording, ADrawIsNotBlamedOnATrapWherePiecesBump) {
  EXPECT_THAT(command("race empty --squares 5 --dice d1 --bump").out,
              HasSubstr("keep sending each other back"));
  EXPECT_THAT(command("race empty --squares 5 --dice 2,4").out,
              HasSubstr("as both pieces are trapped."));
}

TEST(Wording, DecayRateClaimsNoMoreDigitsThanItHas) {
  EXPECT_THAT(decay_sentence({960, 3}, false), HasSubstr(" 96.0% "));
  EXPECT_THAT(decay_sentence({99'999'999, 8}, false), HasSubstr(" 99.999999% "));
  EXPECT_THAT(decay_sentence({999'999'985'714'286, 15}, false), HasSubstr(" 99.9999986% "));
  EXPECT_THAT(decay_sentence({100'000'000, 8}, false), HasSubstr("too small for these digits"));
  EXPECT_THAT(decay_sentence({125, 11}, false), HasSubstr(" 1.2e-07% "));
}

TEST(Wording, AnalysisTellsTurnsFromRolls) {
  const std::string text = command("analyze --roll-again 6 --only shape,shortest").out;
  EXPECT_THAT(text, HasSubstr("A game with the fewest rolls: 7 rolls"));
  EXPECT_THAT(text, HasSubstr("so this game lasts 4 turns."));
  EXPECT_THAT(text, HasSubstr("Another lasts only 1 turn"));
  EXPECT_THAT(command("analyze --only shortest").out, Not(HasSubstr("bonus")));
}

TEST(Wording, AnalysisTellsAGameThatCannotEndFromOneThatMayNot) {
  EXPECT_THAT(command("analyze empty --squares 5 --dice 2,4").out, HasSubstr("can never end"));
  EXPECT_THAT(command("analyze empty --squares 6 --dice 2,3").out, HasSubstr("may never end"));
}

TEST(Wording, OnlyFiniteFiguresHaveAUnit) {
  const std::string text = command("analyze --dice 2d6 --only moments").out;
  EXPECT_THAT(text, ::testing::ContainsRegex("Mean +infinite\n"));
  EXPECT_THAT(text, ::testing::ContainsRegex("that finish +21\\.29[0-9]* turns\n"));
  EXPECT_THAT(command("analyze empty --squares 3 --dice 2:1").out, HasSubstr(" undefined\n"));

  Analysis huge = analyze(game_of("classic"), {.only = {Part::moments}});
  huge.moments->mean = Number::beyond_range(400);
  std::ostringstream out;
  write(out, huge);
  EXPECT_THAT(out.str(), HasSubstr("about 1.00e400 turns"));
}

TEST(Wording, ABoundIsNeverRoundedDown) {
  EXPECT_EQ(right_to_within(1.04e-14), "right to within 1.1e-14");
  for (int thousandths = 1000; thousandths < 10'000; ++thousandths) {
    const Rational error(thousandths, 1'000'000'000);
    ASSERT_GE(fraction(bound_text(error.to_double())), error);
  }
}

}  // namespace
}  // namespace ladders::testing

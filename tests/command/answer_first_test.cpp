// Text begins with its answer, and keeps the rest for those who ask.

#include <boost/algorithm/string/replace.hpp>

#include "ladders/base/words/message.hpp"
#include "support/command_line.hpp"

namespace ladders::testing {
namespace {

std::string first_paragraph(const std::string& line) {
  const std::string text = command(line).out;
  return boost::replace_all_copy(text.substr(0, text.find("\n\n")), "\n", " ");
}

TEST(AnswerFirst, EachCommandBeginsWithIt) {
  const std::vector<std::pair<std::string, std::string>> answers{
      {"analyze", "A game takes 39.225 turns on average. Half of all games are over within 32"},
      {"analyze --at 99 --details", "From here, a game takes 6 turns on average."},
      {"analyze --only shortest", "The shortest game takes 7 rolls."},
      {"analyze --dice 2d6", "63.91% of games finish, in"},
      {"distribution --turns 7", "A game lasts exactly 7 turns with a chance of 0.0015111,"},
      {"position empty --dice 1,1,2 --turn 1",
       "After 1 turn, the piece is most likely on square 1, with a chance of 66.67%."},
      {"play --rolls 1,1,6,6,1,6,6", "Finished in 7 turns."},
      {"simulate empty --squares 3 --dice 1:1 --games 5", "5 played games took 3 turns on average"},
      {"matrix empty --squares 2 --dice d2",
       "The matrix for 1 turn has 5 entries that are not 0, in 3 rows."},
      {"race", "Of all races, player 1 wins 50.79% and player 2 wins 49.21%. A race takes 52.154"},
      {"race goose", "Of all races, 77.36% are won: player 1 wins 39.36%"},
      {"sweep --vary finish",
       "The mean length runs from 35.835 turns with the finish overshoot to"},
      {"strategy pig", "Played best, a game lasts 12.545 turns on average."},
      {"design --mean 30 --seed 1 --tolerance 1", "Target reached: this board takes"}};
  for (const auto& [line, answer] : answers)
    EXPECT_THAT(first_paragraph(line), ::testing::StartsWith(answer)) << line;
}

TEST(AnswerFirst, BoundsTheVarianceAndLongTablesComeOnRequest) {
  const std::string brief = command("analyze").out;
  const std::string detailed = command("analyze --details").out;
  for (const char* part : {"Variance", "Relative error", "Turns left", "39.22512231", "98 → 78"}) {
    EXPECT_THAT(brief, Not(HasSubstr(part)));
    EXPECT_THAT(detailed, HasSubstr(part));
  }
  EXPECT_THAT(brief, ::testing::EndsWith("For more, add --details.\n"));
  EXPECT_THAT(command("analyze --only squares").out, HasSubstr("Turns left"));
  EXPECT_LT(std::ranges::count(command("distribution").out, '\n'), 45);
  EXPECT_GT(std::ranges::count(command("distribution --turns 0..99").out, '\n'), 100);
  EXPECT_THAT(command("race").out, Not(HasSubstr("right to within")));
  EXPECT_EQ(json_of("analyze --details"), json_of("analyze"));
}

TEST(AnswerFirst, ARaceThatCanBeDrawnGivesTheLengthOfThoseThatAreWon) {
  EXPECT_THAT(command("race goose").out,
              ::testing::AllOf(HasSubstr("Mean if won"), Not(HasSubstr("infinite"))));
}

TEST(Advice, NamesTheNearestOption) {
  EXPECT_THAT(error_of("analyze --frac"), ::testing::EndsWith("the nearest is '--fractions'\n"));
  EXPECT_THAT(error_of("analyze --dcie d4"), ::testing::EndsWith("did you mean '--dice'?\n"));
}

TEST(Advice, CanBePastedIntoAShell) {
  const auto pasted = [](std::string_view option) {
    return spelled(mention(option), Spelling::command_line);
  };
  EXPECT_EQ(pasted("at=4+8,5+6"), "--at 4+8,5+6");
  EXPECT_EQ(pasted("dice=d6 or d3"), "--dice 'd6 or d3'");
  EXPECT_EQ(pasted("dice=-1,1"), "--dice=-1,1");
  EXPECT_EQ(pasted("name=it's $1"), R"(--name 'it'\''s $1')");
  EXPECT_THAT(spelled_words(message("Try `dice=d6 or d3`,  now"), Spelling::command_line),
              ElementsAre("Try", "--dice 'd6 or d3',", "now"));
}

}  // namespace
}  // namespace ladders::testing

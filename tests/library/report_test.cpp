#include "support/games.hpp"

namespace ladders::testing {
namespace {

using ::testing::ContainsRegex;

/// The report without its style, pictures and last script, with each tag as one space.
std::string report_words(const Game& game, std::optional<std::int64_t> games = 1000) {
  const std::string page = report(game, {.games = games, .seed = 1});
  const auto end = page.rfind("<footer");
  std::string words;
  for (auto at = page.find("<header"); at < end; ++at) {
    if (page.compare(at, 4, "<svg") == 0) at = page.find("</svg", at);
    if (page[at] == '<') at = page.find('>', at);
    const char next = page[at] == '>' || page[at] == '\n' ? ' ' : page[at];
    if (next != ' ' || !words.ends_with(' ')) words += next;
  }
  return words;
}

void expect_all(const std::string& words, std::initializer_list<const char*> phrases) {
  for (const char* phrase : phrases)
    EXPECT_NE(words.find(phrase), std::string::npos) << phrase << "\nin " << words.substr(0, 6000);
}

TEST(Report, GameThatMayNeverEndIsToldByItsChanceOfFinishing) {
  expect_all(
      report_words(game_of("classic --dice 2d6")),
      {"Mean of all games infinite Mean if finished 21.29", "once the piece was trapped",
       "Median if finished", "change in the chance of finishing, which is 63.91%",
       "points ladder 80 → 100 55.42% -8.48 snake 98 → 78 71.84% +7.93 snake 93 → 73 62.31% -1.60",
       "Nobody wins 13.03% of games, as both pieces are trapped", "2 44.14% 42.83% 13.03% 3",
       "infinite, as a piece can be trapped here"});
}

TEST(Report, GameThatCannotEndHasNoLengthAndNoWinner) {
  const std::string words =
      report_words(game_of("empty --dice 2,4,6 --squares 31 --jumps 4:14,22:8"));
  expect_all(words,
             {"can never end", "trapped on square 30", "Games that finish 0% 0%",
              "Games that never finish count too", "makes no measurable difference to the chance",
              "nobody ever wins", "every piece stays on square 30"});
  EXPECT_THAT(words, Not(ContainsRegex("may never end|Mean|undefined")));
  expect_all(report_words(game_of("empty --enter-on 6 --roll-again 6 --streak-limit 1")),
             {"is trapped waiting to enter"});
  expect_all(report_words(game_of("empty --squares 9 --dice d1 --jumps 4:1")),
             {"take the snake 4 → 1 again and again", "infinite uses, and no bar"});
}

TEST(Report, GameThatStartsOnTheFinishHasNoRace) {
  expect_all(report_words(game_of("classic --start 100")),
             {"over before the first roll", "none is used", "there is no race"});
}

TEST(Report, JumpThatKeepsAGameFromATrapMattersMost) {
  expect_all(report_words(game_of("empty --squares 6 --jumps 2:5,3:1 --dice d1 --bump")),
             {"ladder 2 → 5 0% infinite", "The other jumps make no measurable difference",
              "Nobody wins 100% of games", "keep sending each other back"});
}

TEST(Report, ShareOfRacesWithoutAWinnerIsNotRoundingError) {
  // Each piece is trapped with a chance of 1e-10, so both are with 1e-20.
  expect_all(report_words(game_of("empty --squares 3 --dice 2:1,3:9999999999")),
             {"Nobody wins under 1e-10% of games"});
}

TEST(Report, SolvesTheRacesThatAreQuickAndPlaysTheRest) {
  expect_all(report_words(game_of("classic --bump")),
             {"2 50.56% 49.44% 28.05 3 33.93% 32.76% 24.10 4 2",
              "For 4 players the figures are not exact"});
}

TEST(Report, HasASectionOnTheBestStrategyWhicheverIsPlayed) {
  Game game = game_of("classic --pick 2");
  expect_all(report_words(game), {"Choices are made by the best strategy", "How to play best",
                                  "Played best, a game lasts 14.9192", "At random 39.2251",
                                  "These decisions matter most", "Mean, in turns 14.92"});
  game.strategies = {Strategy::random};
  expect_all(report_words(game),
             {"Choices are made at random", "lasts 14.9192", "Mean, in turns 39.23"});
}

TEST(Report, TellsTurnsFromRolls) {
  expect_all(report_words(game_of("classic --roll-again 6")),
             {"A turn is one roll and all the bonus rolls", "it takes 7 rolls",
              "this game lasts 4 turns. Another lasts only 1 turn", "turn 3 roll 6 39 → 45"});
}

TEST(Report, BinnedCellNamesItsSquaresAndTheFinish) {
  expect_all(report_words(game_of("classic --squares 10000")),
             {"Squares 1-2 and 199-200", "depending on the square, 2,805 to 2,869",
              "Squares 9801-9802 and 9999\"", "This is the finish",
              "The slider stops at turn 3,000, in steps of 100, when 99.76% of games are over"});
}

TEST(Report, FinishIsNotCountedWithTheTrappedPiecesBesideIt) {
  expect_all(report_words(game_of("classic --squares 10000 --dice 2d6")),
             {"Finished: 66.43%", "\"66.431%\"]", "\"33.569%\""});
}

TEST(Report, TurnsLeftAreOfTheGamesThatFinish) {
  // From square 1, a 2 finishes at once and a 1 leads to the trap on 2.
  expect_all(report_words(game_of("empty --squares 3 --dice d2 --effects 2:hold")),
             {"Turns left from here, in the games that finish: 1.",
              "No game from here is ever finished."});
}

TEST(Report, BestStrategyIsAlsoATableWithItsCaveat) {
  expect_all(report_words(game_of("classic --pick 2 --roll-again 6 --streak-limit 3")),
             {"From best to worst Gain 0 1 &#62; 4 &#62; 6 &#62; 3 &#62; 5 &#62; 2",
              "first roll. The advice can differ with what has been rolled"});
}

TEST(Report, TellsTheGoosesFirstThrowInWords) {
  const std::string words = report_words(game_of("goose"));
  expect_all(words, {"Square 0: From here, a roll of 9 goes to 26 or 53, with equal chances.",
                     "roll 9 , as 53 0 → 53"});
  EXPECT_THAT(words, Not(ContainsRegex("26:2|roll 53")));
}

TEST(Report, GivesTheRealReasonForLeavingOutARace) {
  const std::string words = report_words(
      game_of("empty --squares 9 --dice d3 --roll-again 1,2 --occupied back --dice-on 3:d2"));
  expect_all(words, {"Of two players", "More players cannot play, as a turn could go on for ever"});
  EXPECT_THAT(words, Not(HasSubstr("too long")));
}

TEST(Report, SaysWhichPlayersWithChoicesIgnoreEachOther) {
  const auto says_so = HasSubstr("plays to win. Three or more players ignore each other");
  EXPECT_THAT(report_words(game_of("empty --squares 9 --pick 2")), says_so);
  EXPECT_THAT(report_words(game_of("empty --squares 9")), Not(says_so));
}

TEST(Report, ShowsTheWarningsThatItPassesOn) {
  std::vector<std::string> warnings;
  const std::string page = report(game_of("empty --squares 9 --jumps 2:4,4:7"), {.games = 10},
                                  {.warn = [&](const auto& text) { warnings.push_back(text); }});
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("the jump from 2 to 4 ends where")));
  EXPECT_THAT(page, HasSubstr("<p>The jump from 2 to 4 ends where"));
  EXPECT_THAT(report_words(game_of("empty --squares 9")), Not(HasSubstr("Before you rely")));
}

TEST(Report, VeryLongGameKeepsItsDigitsAndItsCharts) {
  expect_all(report_words(game_of("empty --squares 1 --dice 1:1,0:69999999"), {}),
             {"Mean, in turns 70,000,000", "99.9999986% survive", "Half are over by",
              "How long a game lasts", "The experiment is left out, as"});
}

TEST(Report, AstronomicalGameSaysWhatIsMissingAndWhy) {
  expect_all(
      report_words(game_of("empty --squares 1 --dice 1:1,0:1e30"), 10),
      {"all but 1e-28% survive", "Fewest turns 1 ", "It stopped 10 games after 1,000,000 turns",
       "The charts of the lengths are left out, as", "further would take too long"});
}

TEST(Report, TurnsOfEndlessBonusRollsAreNotPlayed) {
  expect_all(report_words(game_of("empty --squares 5 --dice 1:1,6:1e12 --roll-again 6"), {}),
             {"The experiment is left out, as"});
}

TEST(Report, NoSentenceHasAHoleInIt) {
  const auto check = [](const Game& game, Random&) {
    EXPECT_THAT(report_words(game, 100),
                Not(ContainsRegex("undefined|square waiting|infinite (times|turns)| nan| inf ")));
  };
  for_random_games(40, HouseRules::any, check);
  for_random_games(25, HouseRules::choices, check);
}

}  // namespace
}  // namespace ladders::testing

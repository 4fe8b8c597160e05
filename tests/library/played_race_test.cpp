#include <hwy/targets.h>

#include <sstream>

#include "support/games.hpp"

namespace ladders::testing {
namespace {

/// One for each way in which the table kernel treats pieces, and one that is too fine for it.
constexpr std::array kinds_of_race{
    "classic",
    "classic --bump --roll-again 6 --streak-limit 3 --streak-penalty undo",
    "empty --squares 30 --occupied back --roll-again 6 --effects 9:miss\t2",
    "empty --squares 30 --occupied swap --enter-on 6 --effects 9:back\t3:1,again:2",
    "goose",
    "empty --squares 30 --bump --dice 1:1.0001,2:1,5:1 --roll-again 5 --effects 9:miss\t1"};

std::string json_text(const Race& race) {
  std::ostringstream out;
  write(out, race, Format::json);
  return out.str();
}

TEST(PlayedRaces, AreTheSameOnAnyThreadsAndInstructions) {
  for (const char* words : kinds_of_race) {
    const auto sample = [&](int threads) {
      const RaceOptions options{.players = 5, .games = 17'000, .seed = 2};
      return json_text(race(game_of(words), options, {.threads = threads}));
    };
    const std::string wanted = sample(1);
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
      hwy::SetSupportedTargetsForTest(target);
      EXPECT_EQ(sample(2), wanted) << words << " on " << hwy::TargetName(target);
    }
    hwy::SetSupportedTargetsForTest(0);
  }
}

TEST(PlayedRaces, AreNotChangedByWatchingTheLeads) {
  for (const char* words : kinds_of_race) {
    Race watched = race(game_of(words), {.games = 5000, .seed = 3, .leads = true});
    EXPECT_GT(watched.leads.value().changes, 0) << words;
    watched.leads.reset();
    EXPECT_EQ(json_text(watched), json_text(race(game_of(words), {.games = 5000, .seed = 3})));
  }
}

TEST(PlayedRaces, HaveTheRollsAndQuantilesOfSolvedOnes) {
  for (const char* words : kinds_of_race) {
    SCOPED_TRACE(words);
    const Race solved = race(game_of(words));
    const Race played = race(game_of(words), {.games = 200'000, .seed = 4});
    EXPECT_NEAR(played.finish_probability.value(), solved.finish_probability.value(), 0.004);
    EXPECT_THAT(played.total_turns.mean, IsNear(solved.total_turns.mean_if_finished, 0.007));
    if (solved.finish_probability.value() < 1) continue;
    EXPECT_THAT(played.mean_total_rolls, IsNear(solved.mean_total_rolls, 0.007));
    for (std::size_t i = 0; i < 4; ++i) {
      const auto wanted = static_cast<double>(solved.rounds.quantiles.at(i).turns.value());
      EXPECT_NEAR(played.rounds.quantiles.at(i).turns.value(), wanted, 1 + wanted / 50);
    }
  }
}

TEST(PlayedRaces, TakeHalfTimeRoundedDown) {
  for (const int games : {10, 1000}) {
    const auto leads_of = [&](const std::string& board) {
      const Game game = game_of("empty --dice d1 " + board);
      const auto leads = race(game, {.at = {0, 5}, .games = games, .leads = true}).leads.value();
      return std::pair(leads.changes, leads.comebacks);
    };
    // The first piece passes the second by its ladder, and wins in round 6, 6 and 7.
    EXPECT_EQ(leads_of("--squares 13 --jumps 3:10"), std::pair(1.0, 0.0));
    EXPECT_EQ(leads_of("--squares 13 --jumps 4:11"), std::pair(1.0, 1.0));
    EXPECT_EQ(leads_of("--squares 14 --jumps 4:11"), std::pair(1.0, 1.0));
  }
}

TEST(PlayedRaces, StopOnTheExactRound) {
  for (const int games : {10, 1000}) {
    for (const int cap : {39, 40}) {
      const Race played = race(game_of("empty --squares 40 --dice d1"),
                               {.players = 3, .games = games, .max_rounds = cap});
      EXPECT_EQ(played.sample.value().capped, cap == 40 ? 0 : games);
      EXPECT_EQ(played.win[0].value(), cap == 40 ? 1 : 0);
    }
  }
}

TEST(PlayedRaces, CanBeCancelled) {
  const Context stops{.progress = [](std::string_view, double) { return false; }};
  EXPECT_THROW(race(game_of("goose"), {.players = 9, .games = 100'000'000'000}, stops), Cancelled);
}

}  // namespace
}  // namespace ladders::testing

// Games that are played step by step, against the commands that answer the same questions.

#include "ladders/solving/live/live_game.hpp"

#include "ladders/rules/board/board.hpp"
#include "support/naive_teams.hpp"

namespace ladders::testing {
namespace {

using Basis = OutlookBasis::Method;
using Next = LiveMoment::Next;

struct LiveRecord {
  std::vector<int> steps;
  std::vector<LiveMoment> moments;
};

/// `option_for(moment)` makes each choice.
template <class Choose>
LiveRecord play_live(LiveGame& game, std::uint64_t seed, std::size_t most_steps,
                     const Choose& option_for) {
  LiveRecord record{{}, game.replay(seed, {}, 0)};
  while (record.moments.back().next != Next::nothing && record.steps.size() < most_steps) {
    const LiveMoment& moment = record.moments.back();
    record.steps.push_back(moment.options.empty() ? 0 : static_cast<int>(option_for(moment)));
    record.moments.push_back(game.replay(seed, record.steps, record.steps.size()).front());
  }
  return record;
}

LiveRecord play_at_random(LiveGame& game, Random& random, std::size_t most_steps) {
  return play_live(game, random(), most_steps,
                   [&](const LiveMoment& moment) { return random() % moment.options.size(); });
}

/// A choice gives what it promised, and a throw gives what was expected of it on average.
void expect_consistent(LiveGame& game, Random& random) {
  const LiveRecord record = play_at_random(game, random, 40);
  for (std::size_t step = 0; step < record.steps.size(); ++step) {
    const LiveMoment& moment = record.moments[step];
    if (moment.options.empty()) continue;
    const Outlook& promised = moment.options[record.steps[step]].outlook;
    for (std::size_t seat = 0; seat < promised.size() && std::isfinite(promised[seat]); ++seat)
      EXPECT_NEAR(record.moments[step + 1].outlook[seat], promised[seat], 1e-7) << step;
  }
}

void expect_start_as_in_race(const Game& game, int players, Random& random) {
  const auto live = make_live_game(game, players, true, {.threads = 1});
  if (live->basis().method != Basis::solved) return ADD_FAILURE() << "it was not solved";
  const Outlook start = live->replay(0, {}, 0).front().outlook;
  const Race solved = race(game, {.players = players});
  for (int seat = 0; seat < players; ++seat)
    EXPECT_NEAR(start[seat], solved.win[seat].value(), 1e-8);
  expect_consistent(*live, random);
}

bool is_ordinary(const Game& game) {
  return game.strategies.empty() && game.start != game.squares &&
         moments_of(game).mean.value() < 60 &&
         refusal_of([&] { race(game, {.games = 1, .seed = 1, .max_rounds = 1}); }) == "(accepted)";
}

TEST(LiveGames, OfTwoHaveTheChancesOfTheRace) {
  for (const HouseRules rules : {HouseRules::special, HouseRules::choices, HouseRules::luck}) {
    for_random_games(15, rules, is_ordinary, [](Game game, Random& random) {
      game.rules.occupied = random() % 2 == 0 ? Occupied::bump : Occupied::share;
      expect_start_as_in_race(game, 2, random);
    });
  }
  for_random_team_games(10, 2, 2, [](Game game, Random& random) {
    game.strategies.clear();
    expect_start_as_in_race(game, 2, random);
    return true;
  });
}

TEST(LiveGames, OfPiecesThatNeverMeetAreExactForAnyNumber) {
  Random random(1);
  expect_start_as_in_race(game_of("classic"), 4, random);
  expect_start_as_in_race(game_of("classic --roll-again 6 --enter-on 1,6 --effects 50:miss"), 3,
                          random);
  const Game choosing = game_of("pig --squares 20");
  const auto live = make_live_game(choosing, 3, true, {});
  EXPECT_EQ(live->basis().method, Basis::assumed);
  EXPECT_THAT(live->replay(0, {}, 0).front().outlook[2],
              IsNear(race(choosing, {.players = 3}).win[2], 1e-9));
}

TEST(LiveGames, OfOnePlayerCountTurns) {
  const auto check = [](const Game& game, Random& random) {
    const auto live = make_live_game(game, 1, true, {.threads = 1});
    const LiveRecord record = play_at_random(*live, random, 3000);
    EXPECT_THAT(record.moments.front().outlook.front(), IsNear(moments_of(game).mean, 1e-9));
    if (const LiveMoment& last = record.moments.back(); last.next == Next::nothing) {
      EXPECT_EQ(last.outlook.front(), last.turns);
    }
    expect_consistent(*live, random);
  };
  for_random_games(20, HouseRules::choices, is_ordinary, check);
  Random random(1);
  check(game_of("ur --pieces 2"), random);
}

TEST(LiveGames, GiveEachOptionWhatTheStrategyDoes) {
  const Game game = game_of("ur --pieces 2");
  Random random(2);
  int compared = 0;
  for (const LiveMoment& moment :
       play_at_random(*make_live_game(game, 2, true, {}), random, 60).moments) {
    if (moment.next != Next::piece) continue;
    Game placed = game;
    placed.pieces_at = {moment.pieces[moment.mover], moment.pieces[1 - moment.mover]};
    const auto advice = winning_strategy(placed, {.rolled = moment.step.thrown}).advice.value();
    for (std::size_t option = 0; option < moment.options.size(); ++option, ++compared)
      EXPECT_NEAR(moment.options[option].outlook[moment.mover], advice.options[option].win.value(),
                  1e-9);
    EXPECT_TRUE(advice.options[moment.best].is_best);
  }
  EXPECT_GT(compared, 10);
}

TEST(LiveGames, HaveFairLuckAndAStrongestPlayerWhoWinsAsOftenAsPromised) {
  constexpr int games = 1500;
  for (const char* rules :
       {"empty --squares 14 --jumps 3:9,12:2 --dice d4 --pick 2 --bump", "pig --squares 15"}) {
    const auto live = make_live_game(game_of(rules), 2, true, {.threads = 1});
    double wins = 0;
    for (int seed = 0; seed < games; ++seed)
      wins +=
          play_live(*live, seed, 1000, std::mem_fn(&LiveMoment::best)).moments.back().outlook[0];
    EXPECT_NEAR(wins / games, live->replay(0, {}, 0).front().outlook[0],
                3.5 * 0.5 / std::sqrt(games))
        << rules;
  }
}

TEST(LiveGames, MoveAsThePlayCommandDoesWithTheSameRolls) {
  const Game game = game_of("goose");
  Random random(3);
  const LiveRecord record = play_at_random(*make_live_game(game, 2, true, {}), random, 500);
  std::vector<int> rolls;
  for (const LiveMoment& moment : record.moments)
    std::ranges::copy(moment.step.thrown, std::back_inserter(rolls));
  const Playthrough played = play(game, {.players = 2, .rolls = rolls});
  const LiveMoment& last = record.moments.back();
  EXPECT_EQ(played.winner, last.mover);
  EXPECT_EQ(played.turns, last.turns);
  EXPECT_THAT(played.pieces, ElementsAre(last.pieces[0][0], last.pieces[1][0]));
}

TEST(LiveGames, AreSampledWhereTheyAreNotSolved) {
  for (const char* rules : {"classic --bump", "ur --pieces 2"}) {
    Game game = game_of(rules);
    const auto live = make_live_game(game, 2, false, {});
    ASSERT_EQ(live->basis().method, Basis::sampled);
    if (has_several_pieces(game)) game.strategies = {Strategy::greedy};
    EXPECT_NEAR(live->replay(0, {}, 0).front().outlook[0], race(game, {}).win[0].value(),
                2 / std::sqrt(live->basis().games));
    EXPECT_THAT(live->replay(0, std::array{0}, 0).front().outlook, IsEmpty());
  }
  EXPECT_EQ(make_live_game(game_of("ludo"), 2, true, {})->basis().fewer_pieces, 2);
  EXPECT_EQ(make_live_game(game_of("ludo"), 4, true, {})->basis().fewer_pieces, std::nullopt);
}

// A browser keeps a game as its seed and its steps.
TEST(LiveGames, ReplayAsWhenTheyWereStored) {
  const auto pieces_after = [](const Game& game, const std::vector<int>& steps) {
    return make_live_game(game, 2, false, {})->replay(2026, steps, steps.size()).back().pieces;
  };
  using Pieces = std::vector<std::vector<Square>>;
  Game two_dice = game_of("classic");
  two_dice.rules.dice = Dice("d6 or d3");
  EXPECT_EQ(pieces_after(two_dice, {1, 0, 0, 0, 1, 0, 0, 0}), (Pieces{{41}, {7}}));
  EXPECT_EQ(pieces_after(game_of("ur --pieces 3"), {0, 0, 0, 0, 1, 0, 1, 0, 1, 0, 1, 0, 2, 0}),
            (Pieces{{3, 2, 1}, {5, 4, 1}}));
}

TEST(LiveGames, RefuseWhatCannotBePlayed) {
  EXPECT_THAT(refusal_of([] { make_live_game(game_of("monopoly"), 2, true, {}); }),
              HasSubstr("ring"));
  const auto live = make_live_game(game_of("empty --squares 1 --finish overshoot"), 2, true, {});
  EXPECT_THAT(refusal_of([&] { live->replay(0, std::array{1}, 0); }), HasSubstr("step 1 cannot"));
  EXPECT_THAT(refusal_of([&] {
                live->replay(0, std::array{0, 0}, 0);
              }),
              HasSubstr("step 2 cannot"));
}

}  // namespace
}  // namespace ladders::testing

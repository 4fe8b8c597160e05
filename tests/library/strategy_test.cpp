#include <algorithm>
#include <boost/algorithm/string/replace.hpp>

#include "ladders/rules/board/board.hpp"
#include "ladders/rules/settings/check.hpp"
#include "support/games.hpp"
#include "support/naive_player.hpp"
#include "support/naive_solver.hpp"

namespace ladders::testing {
namespace {

/// The chance of finishing, and the mean turns of the games that do.
struct Worth {
  double chance = 0;
  double mean = 0;
};

Worth worth_of(const Game& game, const NaivePlayer::Chooser& choose) {
  const NaivePlayer naive(game, choose);
  std::map<Spot, std::map<Spot, double>> turns;
  for (std::vector<Spot> unplayed{naive.home()}; !unplayed.empty();) {
    const Spot spot = unplayed.back();
    unplayed.pop_back();
    if (turns.contains(spot)) continue;
    for (const auto& [end, chance] : turns[spot] = naive.one_turn(spot).ends)
      unplayed.push_back(end);
  }
  std::vector<Spot> live{game.squares};
  for (std::size_t i = 0; i < live.size(); ++i) {
    for (const auto& [spot, ends] : turns) {
      if (ends.contains(live[i]) && std::ranges::count(live, spot) == 0) live.push_back(spot);
    }
  }
  live.erase(live.begin());
  const auto home = std::ranges::find(live, Spot(naive.home()));
  if (home == live.end()) return {};
  std::vector<std::vector<double>> steps;
  std::vector<double> finishes;
  for (const Spot from : live) {
    finishes.push_back(turns[from][game.squares]);
    steps.emplace_back();
    for (const Spot to : live) steps.back().push_back(turns[from][to]);
  }
  const auto chances = solve_naively(steps, finishes);
  const auto at = home - live.begin();
  return {chances[at], solve_naively(steps, chances)[at] / chances[at]};
}

/// By decision that can come up, its number of options.
std::map<std::string, std::size_t> decisions_of(const Game& game) {
  std::map<std::string, std::size_t> found;
  worth_of(game, [&](const std::string& decision, std::size_t options) {
    return NaivePlayer::take_any(decision, found[decision] = options);
  });
  return found;
}

Worth best_by_enumeration(const Game& game) {
  const auto decisions = decisions_of(game);
  std::map<std::string, std::size_t> taken;
  const auto choose = [&](const std::string& decision, std::size_t options) {
    std::vector<double> chances(options);
    chances[taken[decision]] = 1;
    return chances;
  };
  // Counts through the strategies, with a digit for each decision.
  const auto next_strategy = [&] {
    return std::ranges::any_of(decisions, [&](const auto& entry) {
      return (taken[entry.first] = (taken[entry.first] + 1) % entry.second) != 0;
    });
  };
  Worth best;
  do {
    const Worth worth = worth_of(game, choose);
    if (worth.chance > best.chance + 1e-11 ||
        (worth.chance > best.chance - 1e-11 && worth.mean < best.mean))
      best = worth;
  } while (next_strategy());
  return best;
}

bool has_a_game_to_play(const Game& game) { return game.start < game.squares && has_choices(game); }

void expect_worth(const Game& game, Worth wanted) {
  const Analysis found = analyze(game, {.only = {Part::moments}});
  EXPECT_NEAR(found.finish_probability.value(), wanted.chance, 1e-9);
  if (wanted.chance > 0) {
    EXPECT_THAT(found.moments->mean_if_finished, IsNear(wanted.mean, 1e-7));
  }
}

TEST(Strategies, TheBestIsTheBestOfAllByEnumeration) {
  const auto has_few_strategies = [](const Game& game) {
    if (!has_a_game_to_play(game) || game.squares > 8) return false;
    double count = 1;
    for (const auto& [decision, options] : decisions_of(game))
      count *= static_cast<double>(options);
    return count >= 4 && count <= 64;
  };
  int may_not_end = 0;
  const auto check = [&](const Game& game, Random&) {
    const Worth best = best_by_enumeration(game);
    expect_worth(game, best);
    may_not_end += best.chance > 0 && best.chance < 0.999 ? 1 : 0;
  };
  for_random_games(170, HouseRules::choices, has_few_strategies, check);
  for_random_games(20, HouseRules::luck, has_few_strategies, check);
  EXPECT_GE(may_not_end, 10);
}

TEST(Strategies, TheSimpleOnesAreThoseOfTheNaivePlayer) {
  const auto check = [](Game game, Random&) {
    game.strategies = {Strategy::first};
    expect_worth(game, worth_of(game, NaivePlayer::take_first));
    game.strategies = {Strategy::random};
    expect_worth(game, worth_of(game, NaivePlayer::take_any));
  };
  for_random_games(150, HouseRules::choices, has_a_game_to_play, check);
  for_random_games(40, HouseRules::luck, has_a_game_to_play, check);
}

TEST(Strategies, MeetTheOptimalityEquationsInFractions) {
  for (const std::string dice : {"d6 or d3", "d4 or 2d3 or -1,5,9"}) {
    Game game = game_of("classic --finish bounce");
    game.rules.dice = Dice(dice);
    std::map<Square, Rational> left;
    const Analysis solved = analyze(game, {.only = {Part::squares}, .fractions = true});
    for (const SquareFigures& row : solved.squares.value())
      left[row.square] = *row.remaining.exact();
    const NaivePlayer naive(game);
    const BestStrategy best = strategy(game, {.fractions = true});
    ASSERT_EQ(best.decisions.size(), left.size() - 1);
    for (const auto& decision : best.decisions) {
      for (const auto& option : decision.options) {
        Rational turns = 1;
        const Dice chosen(option.name);
        for (const auto& face : chosen.faces())
          turns +=
              face.probability * left.at(naive.roll({decision.square}, face.value).front().square);
        EXPECT_EQ(*option.turns.exact(), turns);
        EXPECT_GE(turns, left.at(decision.square));
        EXPECT_EQ(option.is_best, turns == left.at(decision.square));
      }
      EXPECT_TRUE(std::ranges::any_of(decision.options, &BestStrategy::Option::is_best));
    }
  }
}

TEST(Strategies, DoublesMarkTheOptionsThatFractionsDo) {
  for_random_games(200, HouseRules::choices, has_a_game_to_play, [](const Game& game, Random&) {
    const BestStrategy rounded = strategy(game);
    const BestStrategy exact = strategy(game, {.fractions = true});
    EXPECT_TRUE(rounded.is_proven);
    ASSERT_EQ(rounded.decisions.size(), exact.decisions.size());
    for (std::size_t i = 0; i < exact.decisions.size(); ++i) {
      for (std::size_t k = 0; k < exact.decisions[i].options.size(); ++k) {
        const auto& found = rounded.decisions[i].options.at(k);
        const auto& wanted = exact.decisions[i].options[k];
        EXPECT_EQ(found.is_best, wanted.is_best);
        EXPECT_THAT(found.finish_probability,
                    IsNear(wanted.finish_probability, rounded.error_bound));
        if (wanted.finish_probability.value() == 0) continue;
        EXPECT_THAT(found.turns, IsNear(wanted.turns, rounded.error_bound));
      }
    }
  });
}

TEST(Strategies, AreReallyPlayedByBothKernels) {
  const auto ends_soon = [](Game game) {
    game.strategies = {Strategy::random};
    return has_a_game_to_play(game) &&
           analyze(game, {.only = {Part::moments}}).moments->mean_if_finished.value() < 50;
  };
  for_random_games(120, HouseRules::choices, ends_soon, [](Game game, Random& random) {
    game.strategies = {static_cast<Strategy>(random.between(0, 2))};
    constexpr int games = 10'000;
    const Simulation sample = simulate(game, {.games = games, .seed = random()});
    const Analysis& exact = sample.exact.value();
    const double finishes = exact.finish_probability.value();
    EXPECT_NEAR(static_cast<double>(sample.finished) / games, finishes,
                5 * std::sqrt(finishes * (1 - finishes) / games) + 1e-4);
    if (finishes < 1) return;
    const double margin = 5 * exact.moments->stddev.value() / std::sqrt(games) + 1e-9;
    EXPECT_NEAR(sample.length.mean, exact.moments->mean.value(), margin);
    // So few races are played straight from the rules.
    const Race alone = race(game, {.players = 1, .games = 400, .seed = random()});
    EXPECT_NEAR(alone.rounds.mean.value(), exact.moments->mean.value(), 5 * margin);
  });
}

TEST(Strategies, PlayedRacesAgreeWithSolvedOnesWhateverEachSeatPlays) {
  const auto is_brief_race = [](Game game) {
    game.strategies = {Strategy::best, Strategy::first, Strategy::random};
    return has_a_game_to_play(game) && game.squares <= 8 &&
           refusal_of([&] { race(game, {.games = 1, .seed = 1, .max_rounds = 0}); }) ==
               "(accepted)" &&
           race(game).rounds.mean_if_finished.value() < 12;
  };
  for_random_games(60, HouseRules::choices, is_brief_race, [](Game game, Random& random) {
    game.strategies = {static_cast<Strategy>(random.between(0, 2)), Strategy::best};
    const Race solved = race(game);
    constexpr int games = 4000;
    const Race played = race(
        game,
        {.games = games, .seed = random(), .max_rounds = solved.distribution.back().round + 1});
    for (std::size_t seat = 0; seat < 2; ++seat) {
      const double win = solved.win[seat].value();
      EXPECT_NEAR(played.win[seat].value(), win,
                  5 * std::sqrt(std::abs(win * (1 - win)) / games) + 1e-3);
    }
  });
}

TEST(Strategies, TheBoundCoversDecisionsThatTheStartCannotReach) {
  const Game game = game_of("empty --squares 6 --dice d2 --pick 2 --effects 1:hold;2:hold");
  EXPECT_EQ(strategy(game).finish_probability.value(), 0);
  EXPECT_GT(strategy(game).error_bound, 0);
}

TEST(Strategies, ADieThatAlwaysRollsAgainHasItsBaseline) {
  Game game = game_of("empty --squares 9 --finish overshoot --roll-again 1,2");
  game.rules.dice = Dice("d6 or d2");
  EXPECT_THAT(strategy(game).baselines.back().mean, IsNear(1, 1e-12));
}

TEST(Strategies, ATieNeverStalls) {
  // Standing still keeps the chance of finishing, and is listed first.
  Game game = game_of("empty --squares 3 --effects 1:hold");
  game.rules.dice = Dice("0 or 1,3");
  const BestStrategy best = strategy(game, {.fractions = true});
  EXPECT_EQ(*best.finish_probability.exact(), Rational(1, 2));
  EXPECT_EQ(*best.mean_if_finished.exact(), 1);
  EXPECT_EQ(best.runs.front().choice, "1,3");
}

TEST(Strategies, TheSmallestChanceOfFinishingComesBeforeAnyTurns) {
  Game game = game_of("empty --squares 9 --dice d1 --effects 3:hold");
  game.effects[1] = "go 9:1e30, go 3:2 or go 4:1e30, go 3:1";
  const BestStrategy best = strategy(game, {.fractions = true});
  EXPECT_EQ(best.runs.front().choice, "go 4:1e30, go 3:1");
  EXPECT_THAT(best.mean_if_finished, IsNear(6, 1e-12));
  // In doubles those two chances tie, which is said, and the turns decide.
  Warnings warnings;
  EXPECT_THAT(strategy(game, {}, warnings.context()).mean_if_finished, IsNear(1, 1e-12));
  EXPECT_THAT(warnings.text, HasSubstr("equally good"));
  game.effects[1] = "go 9:1e11, go 3:2 or go 4:1e11, go 3:1";
  EXPECT_THAT(strategy(game).mean_if_finished, IsNear(6, 1e-12));
}

TEST(Strategies, APieceThatIsFreedChoosesAsIfAlone) {
  Game game = game_of("empty --squares 5 --effects 3:hold");
  game.rules.dice = Dice("d1 or 2:1");
  const Playthrough played = play(game, {.at = 3, .seed = 1});
  EXPECT_TRUE(played.stuck);
  game.strategies = {Strategy::fastest};
  EXPECT_EQ(race(game, {.at = {3, 3}}).total_turns.mean.value(), 1);
}

TEST(Strategies, TiesInALargeGameAreReportedAsTies) {
  Game game = game_of("empty --squares 6000 --finish overshoot");
  // Far from the finish, these differ by less than any double shows.
  game.rules.dice = Dice("1,3 or 1,2,3");
  const BestStrategy best = strategy(game);
  EXPECT_FALSE(best.is_proven);
  EXPECT_EQ(best.runs.front().choice, "1,3 = 1,2,3");
  EXPECT_LT(best.error_bound, 1e-9);
}

TEST(Strategies, NearTiesGoToTheFirstOptionAtEverySizeAndAreToldOf) {
  // Far from the finish the two differ by next to nothing, but d6 has by far the wider spread.
  for (const Square squares : {900, 2100}) {
    const auto spread_with = [&](const char* dice) {
      Game game{.squares = squares};
      game.rules.dice = Dice(dice);
      Warnings warnings;
      const BestStrategy best = strategy(game, {}, warnings.context());
      EXPECT_THAT(warnings.text, HasSubstr("tie to within a share of 1e-13"));
      EXPECT_EQ(best.runs.front().choice, boost::replace_all_copy(std::string(dice), "or", "="));
      // A game without choices, in which each square has the dice that are said to be played.
      Game fixed{.squares = squares};
      for (const auto& decision : best.decisions) {
        const auto played = std::ranges::find_if(decision.options, &BestStrategy::Option::is_best);
        fixed.dice_on.emplace(decision.square, played->name);
      }
      EXPECT_THAT(moments_of(game).stddev, IsNear(moments_of(fixed).stddev, 1e-9));
      return moments_of(game).stddev.value();
    };
    EXPECT_GT(spread_with("d6 or 3,4"), 1.1 * spread_with("3,4 or d6"));
  }
}

TEST(Strategies, ExactTiesNeedNoWarning) {
  Warnings warnings;
  EXPECT_TRUE(strategy(game_of("empty --squares 20 --pick 2"), {}, warnings.context()).is_proven);
  EXPECT_EQ(warnings.text, "");
}

TEST(Strategies, AnAstronomicalGameIsSettledInFractionsOrRefused) {
  // Nearly every game goes back to the start, so doubles see the same turns left on most squares.
  Game game = walled_board(400);
  game.rules.dice = Dice("d6 or d20");
  const BestStrategy best = strategy(game);
  EXPECT_THAT(best.mean, IsNear(strategy(game, {.fractions = true}).mean, 1e-9));
  for (const auto& baseline : best.baselines) EXPECT_LE(best.mean.value(), baseline.mean.value());
  Game larger = walled_board(5000);
  larger.rules = game.rules;
  EXPECT_THAT(refusal_of([&] { strategy(larger); }), HasSubstr("cannot be told apart"));
}

TEST(Strategies, SweepsAndDesignsFindItAnew) {
  Game game = game_of("empty --squares 14 --jumps 3:9,12:2,8:4 --optional-ladders");
  game.rules.dice = Dice("d4 or d2");
  const auto mean_of = [](const Game& variant) { return strategy(variant).mean; };
  for (const Vary vary : {Vary::add, Vary::remove}) {
    for (const Sweep::Row& row : sweep(game, {.vary = vary}).rows) {
      Game variant = game;
      if (std::erase(variant.jumps, row.jump.value()) == 0)
        variant.jumps.push_back(row.jump.value());
      EXPECT_THAT(row.mean, IsNear(mean_of(variant), 1e-12)) << row.label;
    }
  }
  const Design found = design(game_of("classic --pick 2"), {.mean = 12, .seed = 1});
  EXPECT_TRUE(found.reached);
  EXPECT_NEAR(mean_of(found.game).value(), 12, 0.001);
}

}  // namespace
}  // namespace ladders::testing

// Several pieces and paths, against the naive player and from one method to another.

#include <hwy/targets.h>

#include "ladders/front/api/teams.hpp"
#include "support/naive_teams.hpp"

namespace ladders::testing {
namespace {

Game played_by(Game game, std::vector<Strategy> strategies) {
  game.strategies = std::move(strategies);
  return game;
}

/// Each seat has any of the first so many of these.
Game with_any_strategies(const Game& game, std::size_t players, int kinds, Random& random) {
  constexpr std::array all{Strategy::first, Strategy::random, Strategy::greedy, Strategy::best,
                           Strategy::best};
  std::vector<Strategy> strategies(players);
  for (Strategy& strategy : strategies) strategy = all.at(random.between(0, kinds - 1));
  return played_by(game, strategies);
}

bool expect_naive_race(const Game& game, int players) {
  SCOPED_TRACE(::testing::PrintToString(game.strategies));
  const auto naive = NaiveTeams(game, players).solve();
  if (!naive) return false;
  const Race solved = race(game, {.players = players});
  EXPECT_FALSE(solved.sample || solved.length_sample);
  EXPECT_LE(solved.error_bound, 1e-10);
  for (int seat = 0; seat < players; ++seat)
    EXPECT_NEAR(solved.win[seat].value(), naive->win[seat], 1e-9);
  if (std::ranges::count(game.strategies, Strategy::best) == 0) {
    EXPECT_THAT(solved.total_turns.mean, IsNear(naive->turns, 1e-7));
  }
  return true;
}

TEST(Teams, TwoPlayersWinAsTheNaiveOnesDo) {
  for (const int pieces : {1, 2, 3}) {
    for_random_team_games(pieces == 3 ? 12 : 40, pieces, 2, [](const Game& game, Random& random) {
      return expect_naive_race(with_any_strategies(game, 2, 5, random), 2);
    });
  }
}

TEST(Teams, ThreePlayersWinAsTheNaiveOnesDo) {
  for (const int pieces : {1, 2}) {
    for_random_team_games(pieces == 1 ? 20 : 5, pieces, 3, [](const Game& game, Random& random) {
      return expect_naive_race(with_any_strategies(game, 3, 3, random), 3);
    });
  }
}

TEST(Teams, APlayerAloneTakesAsLongAsTheNaiveOne) {
  for_random_team_games(40, 3, 1, [](const Game& rules, Random& random) {
    const Game game = with_any_strategies(rules, 1, 5, random);
    const auto naive = NaiveTeams(game, 1).solve();
    if (!naive) return false;
    const Analysis exact = analyze(game);
    EXPECT_THAT(exact.moments->mean, IsNear(naive->turns, 1e-9));
    EXPECT_THAT(race(game, {.players = 1}).rounds.mean, IsNear(naive->turns, 1e-9));
    const Simulation sample = simulate(game, {.games = 4000, .seed = 1});
    EXPECT_NEAR(sample.length.mean, naive->turns,
                5 * exact.moments->stddev.value() / std::sqrt(4000) + 1e-9);
    for (std::size_t jump = 0; jump < sample.jumps.size(); ++jump) {
      const double uses = exact.jumps->at(jump).uses.value();
      EXPECT_NEAR(static_cast<double>(sample.jumps[jump].count) / 4000, uses, 0.1 * uses + 0.02);
    }
    return true;
  });
}

double lead(const TeamDuel& duel, const TeamPosition& position) {
  return duel.wins(position)[0].value() - duel.wins(position)[1].value();
}

TEST(Teams, TilesAgreeWithTheGraphInEveryPositionThatIsPlayed) {
  for_random_team_games(40, 3, 2, [](const Game& rules, Random& random) {
    Game game = with_any_strategies(rules, 2, 5, random);
    if (random.between(0, 3) == 0) game.strategies.back() = Strategy::fastest;
    Work work;
    TeamMatch match(Board(game), 2, false, work);
    std::vector<TeamSeat> seats;
    for (const Strategy strategy : game.strategies)
      seats.push_back(strategy == Strategy::best ? TeamSeat() : match.seat_for(strategy));
    const auto tiles = unless_too_large([&] {
      return solve_team_tiles(match.board(), match.numbering(), seats,
                              game.strategies[0] == game.strategies[1], {}, work);
    });
    if (!tiles) return false;
    const RankedTeamRace race(TeamRace(match.board(), seats), match.numbering());
    const auto graph = solve_team_graph(race, match.first(), false, work);
    const WithinReach reached(race, race.at_random(), match.first(), work);
    for (State state = 0; state < reached.size() && !::testing::Test::HasFailure(); ++state) {
      if (const TeamPosition position = reached.unrank(state); !position.rolled) {
        EXPECT_NEAR(lead(**tiles, position), lead(*graph, position), 1e-10);
      }
    }
    return true;
  });
}

TEST(Teams, PlayedRacesFollowTheRulesAndAgreeWithSolvedOnes) {
  for_random_team_games(25, 2, 2, [](const Game& rules, Random& random) {
    const Game game = with_any_strategies(rules, 2, 5, random);
    const NaiveTeams naive(game, 2);
    const auto figures = naive.solve();
    if (!figures) return false;
    const Race played = race(game, {.games = 4000, .seed = 1, .leads = true});
    EXPECT_NEAR(played.win[0].value(), figures->win[0], 0.035);

    const Playthrough one = play(game, {.players = 2, .seed = 1});
    NaiveTeams::State state = naive.new_game();
    for (const Playthrough::Move& move : one.moves) {
      EXPECT_EQ(move.seat, static_cast<int>(state.mover));
      const auto options = naive.moves(state, {move.roll, move.is_doubles});
      const bool has_moved = move.event != RollEvent::no_move && move.event != RollEvent::penalty;
      const auto taken =
          std::ranges::find(options, has_moved ? move.from : game.squares, &NaiveTeams::Move::from);
      if (taken == options.end()) {
        ADD_FAILURE() << "no such move in turn " << move.turn;
        break;
      }
      state = taken->after;
    }
    for (auto& pieces : state.pieces) std::ranges::reverse(pieces);
    EXPECT_EQ(one.pieces_at, state.pieces);
    return true;
  });
}

TEST(Teams, UrHasItsKnownChances) {
  const std::array chances{0.5300498395, 0.5185729075, 0.5162011022, 0.5161592336};
  for (int pieces = 1; pieces <= 4; ++pieces) {
    Game ur = Game::built_in("ur");
    ur.rules.pieces = pieces;
    const WinningStrategy solved = winning_strategy(ur, {.at = {0, 0}});
    EXPECT_NEAR(solved.win[0].value(), chances.at(pieces - 1), 6e-11);
    EXPECT_LE(solved.error_bound, 2e-11);
  }
}

TEST(Teams, EveryTeamHasItsOwnRank) {
  for (const char* const words : {"ur --pieces 4", "ludo --pieces 2", "classic --pieces 2"}) {
    const TeamBoard board(Board(game_of(words)), 1);
    const TeamNumbering numbering(board);
    for (std::uint64_t rank = 0; rank < numbering.size(); ++rank) {
      ASSERT_EQ(numbering.rank(numbering.unrank(rank)), rank);
      ASSERT_TRUE(rank == 0 || numbering.unrank(rank - 1) < numbering.unrank(rank));
    }
    EXPECT_TRUE(board.has_finished(numbering.unrank(numbering.size() - 1)));
  }
  // The sum of C(14, k) (8 - k) for k up to 7.
  EXPECT_EQ(TeamNumbering(TeamBoard(Board(Game::built_in("ur")), 1)).size(), 21'920);
}

TEST(Teams, ThreadsAndInstructionSetsChangeNoFigure) {
  for (const Strategy other : {Strategy::best, Strategy::random}) {
    const Game game = played_by(game_of("ur --pieces 3"), {Strategy::best, other});
    const auto solve = [&](int threads) {
      Work work({.threads = threads});
      TeamMatch match(Board(game), 2, false, work);
      return match.duel()->wins(match.first())[0].value();
    };
    const double wanted = solve(1);
    EXPECT_EQ(solve(5), wanted);
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
      hwy::SetSupportedTargetsForTest(target);
      if (other == Strategy::best) {
        EXPECT_EQ(solve(2), wanted) << hwy::TargetName(target);
      }
    }
    hwy::SetSupportedTargetsForTest(0);
  }
}

TEST(Teams, ARaceThatCanBeDrawnIsSolvedAndSampled) {
  const Game game = game_of("empty --squares 7 --dice 2d2 --pieces 2 --bump --safe 6");
  const Race solved = race(game);
  const double draws = 1 - solved.finish_probability.value();
  EXPECT_GT(draws, 0.01);
  EXPECT_EQ(solved.plays_for, SeatAims(2, PlaysFor::win));
  const Race played = race(game, {.games = 5000, .seed = 1});
  EXPECT_NEAR(static_cast<double>(played.sample->stuck) / 5000, draws, 0.03);
  EXPECT_EQ(played.sample->capped, 0);
  EXPECT_NEAR(winning_strategy(game, {.at = {0, 0}}).win[0].value(), solved.win[0].value(), 1e-10);
}

TEST(Teams, TheChancesOfTilesWithDrawsAreThoseOfTheirStrategy) {
  for_random_team_games(25, 2, 2, [](const Game& rules, Random& random) {
    Game game = with_any_strategies(rules, 2, 5, random);
    game.rules.dice = Dice("2,3");
    game.rules.finish = Finish::exact;
    game.rules.enter_on.clear();
    game.rules.enter_moves = false;
    game.safe = {game.squares - 1};
    const auto board = Board::if_sound(game);
    if (!board) return false;
    Work work;
    TeamMatch match(*board, 2, false, work);
    const Race followed = race(match, {});
    if (followed.finish_probability.value() > 0.999) return false;
    for (const Seat seat : {0, 1})
      EXPECT_NEAR(match.duel()->wins(match.first()).at(seat).value(), followed.win[seat].value(),
                  1e-10);
    EXPECT_LE(followed.error_bound, 1e-10);
    return true;
  });
}

TEST(Teams, PlayersWhoBlockEachOtherForEverDraw) {
  // The paths run against each other, and neither player can pass.
  Game game = game_of("empty --squares 5 --dice 0,1 --pieces 2 --guarded 2,3");
  game.paths = {"a1-a4", "a4-a1"};
  Work work;
  TeamMatch match(Board(game), 2, false, work);
  EXPECT_THROW(
      solve_team_tiles(match.board(), match.numbering(), std::vector<TeamSeat>(2), true, {}, work),
      TooLarge);
  const Race solved = race(game);
  EXPECT_EQ(solved.plays_for, SeatAims(2, PlaysFor::win));
  EXPECT_LT(solved.finish_probability.value(), 0.99);
  EXPECT_NEAR(race(game, {.games = 2000, .seed = 1}).win[0].value(), solved.win[0].value(), 0.04);
}

TEST(Teams, ATrapThatOnlyOnePlayerCanBeInMakesNoDraw) {
  // Square 8 is a trap until the other player bumps it.
  Work work;
  TeamMatch match(Board(game_of("empty --squares 9 --dice 2d2 --pieces 2 --bump")), 2, false, work);
  const std::vector<TeamSeat> seats(2);
  const auto tiles = solve_team_tiles(match.board(), match.numbering(), seats, true, {}, work);
  const auto graph = solve_team_graph({TeamRace(match.board(), seats), match.numbering()},
                                      match.first(), false, work);
  EXPECT_NEAR(tiles->wins(match.first())[0].value(), graph->wins(match.first())[0].value(), 1e-10);
}

TEST(Teams, FractionsAgreeWithDoubles) {
  const Game game = game_of("empty --squares 4 --dice d2 --pieces 2 --bump");
  const Race exact = race(game, {.fractions = true});
  ASSERT_NE(exact.win[0].exact(), nullptr);
  EXPECT_EQ(*exact.win[0].exact() + *exact.win[1].exact(), 1);
  EXPECT_NEAR(exact.win[0].value(), race(game).win[0].value(), 1e-10);
  EXPECT_EQ(*winning_strategy(game, {.fractions = true}).win[0].exact(), *exact.win[0].exact());
  EXPECT_THAT(analyze(game, {.fractions = true}).moments->mean,
              IsNear(moments_of(game).mean, 1e-13));
}

TEST(Teams, FastestInARaceOfOneIsBest) {
  const Game game = game_of("ur --pieces 3");
  Work work;
  TeamMatch match(Board(game), 1, false, work);
  LoneTeam racing(match, FastestTeam::seat_in_race(match.fastest(), match.board(), work));
  EXPECT_THAT(analyze(match, racing, {{Part::moments}}).moments->mean,
              IsNear(18.7285574134, 1e-11));
}

TEST(Teams, AHugeRaceIsPlayedInLittleMemory) {
  const Game game = game_of("empty --squares 10000 --pieces 16");
  EXPECT_EQ(race(game, {.players = 100, .games = 1, .seed = 1, .max_rounds = 512}).sample->capped,
            1);
}

TEST(Teams, ALongSolveSaysSoAtOnceAndCanBeCancelled) {
  if (physical_memory() < 3e9) GTEST_SKIP() << "it would be refused";
  Warnings warnings;
  Context context = warnings.context();
  context.threads = 2;
  context.progress = [](std::string_view task, double) { return task != "Finding how to win"; };
  EXPECT_THROW(race(Game::built_in("ur"), {}, context), Cancelled);
  EXPECT_THAT(warnings.text, HasSubstr("solving this race may take about"));
}

}  // namespace
}  // namespace ladders::testing

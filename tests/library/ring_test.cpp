#include "support/games.hpp"
#include "support/naive_chain.hpp"

namespace ladders::testing {
namespace {

using Place = std::pair<Square, bool>;

/// The same board as a ring, on which its finish is one more square and square 0 may be special.
Game as_ring(Game game, Random& random) {
  game.rules.finish = Finish::wrap;
  std::erase_if(game.effects, [](const auto& entry) { return entry.second == "hold"; });
  if (random.between(0, 3) == 0) game.effects[0] = "back 1, stay";
  if (!game.effects.contains(0) && random.between(0, 3) == 0)
    game.jumps.push_back({0, game.squares});
  ++game.squares;
  return game;
}

void for_random_rings(int count, const std::function<void(const Game&, Random&)>& check) {
  int sound = 0;
  for_random_games(count, HouseRules::special, [&](const Game& line, Random& random) {
    const Game ring = as_ring(line, random);
    if (const auto refusal = refusal_of([&] { show(ring); }); refusal != "(accepted)") {
      EXPECT_THAT(refusal, ::testing::ContainsRegex("form a loop|could never end|could go round"));
      return;
    }
    SCOPED_TRACE(ring.to_toml());
    ++sound;
    check(ring, random);
  });
  EXPECT_GT(sound, count / 2);
}

/// By place, the shares of turns and of rolls.
std::map<Place, std::pair<double, double>> by_place(const LongRun& long_run) {
  std::map<Place, std::pair<double, double>> shares;
  for (const auto& row : long_run.shares)
    shares[{row.square, row.in_jail}] = {row.turns.value(), row.rolls.value()};
  return shares;
}

bool has_one_closed_class(const Game& ring) {
  return std::ranges::count(analyze(markov_chain(ring)).classes, true,
                            &ChainAnalysis::Class::closed) == 1;
}

TEST(Rings, TheLongRunIsThatOfTheNaivePlayer) {
  for_random_rings(150, [](const Game& ring, Random& random) {
    const LongRun found = analyze(ring, {.fractions = random.between(0, 1) == 0}).long_run.value();
    const NaiveChain naive(ring);
    std::map<Place, std::pair<double, double>> expected;
    double rolls = 0;
    for (const auto& [spot, share] : naive.long_run()) {
      expected[{spot.square, spot.jail > 0}].first += share;
      rolls += share * naive.turns.at(spot).rolls;
      for (const auto& [place, ends] : naive.turns.at(spot).roll_ends)
        expected[place].second += share * ends;
    }
    EXPECT_THAT(found.rolls_per_turn, IsNear(rolls, 1e-9));
    auto shares = by_place(found);
    for (const auto& [place, share] : shares) EXPECT_GT(expected[place].second, 0) << place.first;
    const bool is_one_class = has_one_closed_class(ring);
    for (const auto& [place, share] : expected) {
      EXPECT_NEAR(shares[place].first, share.first, 1e-9) << place.first;
      if (is_one_class) {
        EXPECT_NEAR(shares[place].second, share.second / rolls, 1e-9) << place.first;
      }
    }
  });
}

TEST(Rings, DoublesAreWithinTheirBoundOfFractions) {
  for_random_rings(80, [](const Game& ring, Random&) {
    const Analysis rounded = analyze(ring);
    const auto exact = analyze(ring, {.fractions = true}).long_run->shares;
    ASSERT_EQ(rounded.long_run->shares.size(), exact.size());
    EXPECT_LT(rounded.error_bound, 1e-10);
    Rational turns;
    Rational rolls;
    for (std::size_t i = 0; i < exact.size(); ++i) {
      EXPECT_THAT(rounded.long_run->shares[i].turns, IsNear(exact[i].turns, rounded.error_bound));
      EXPECT_THAT(rounded.long_run->shares[i].rolls, IsNear(exact[i].rolls, rounded.error_bound));
      turns += *exact[i].turns.exact();
      rolls += *exact[i].rolls.exact();
    }
    EXPECT_EQ(turns, 1);
    EXPECT_EQ(rolls, 1);
  });
}

TEST(Rings, PositionsAreThoseOfTheNaivePlayer) {
  for_random_rings(60, [](const Game& ring, Random& random) {
    const NaiveChain naive(ring);
    const int turns = random.between(0, 4);
    std::map<Spot, double> spots{{naive.home, 1}};
    for (int turn = 0; turn < turns; ++turn) {
      for (const auto& [spot, chance] : std::exchange(spots, {})) {
        for (const auto& [to, step] : naive.turns.at(spot).ends) spots[to] += chance * step;
      }
    }
    std::map<Square, double> chances;
    std::map<Square, double> jailed;
    for (const auto& [spot, chance] : spots) {
      chances[spot.square] += chance;
      jailed[spot.square] += spot.jail > 0 ? chance : 0;
    }
    const Position found = position(ring, {.turn = turns});
    ASSERT_EQ(std::ssize(found.squares), ring.squares);
    for (const auto& row : found.squares) {
      EXPECT_NEAR(row.probability.value(), chances[row.square], 1e-12);
      EXPECT_NEAR(row.in_jail.value(), jailed[row.square], 1e-12);
    }
    for (const auto& [spot, share] : naive.long_run()) chances[spot.square] -= share;
    double distance = 0;
    for (const auto& [square, difference] : chances) distance += std::abs(difference) / 2;
    EXPECT_NEAR(found.distances.back().distance.value(), distance, 1e-9);
  });
}

TEST(Rings, SamplesComeNearTheLongRunOnAnyNumberOfThreads) {
  const Game ring = game_of("monopoly --jail-turns 3 --effects 20:miss\t2");
  const SimulateOptions options{.games = 20, .seed = 1, .max_turns = 20'000};
  const Simulation sample = simulate(ring, options);
  const auto played = by_place(*sample.long_run);
  for (const auto& [place, share] : by_place(*sample.exact->long_run)) {
    EXPECT_NEAR(played.at(place).first, share.first, 0.003);
    EXPECT_NEAR(played.at(place).second, share.second, 0.003);
  }
  EXPECT_NEAR(sample.long_run->rolls_per_turn.value(),
              sample.exact->long_run->rolls_per_turn.value(), 0.005);
  EXPECT_EQ(by_place(*simulate(ring, options, {.threads = 1}).long_run), played);
}

TEST(Rings, ChanceMayDecideWhichPartThePieceKeepsTo) {
  // From 0 it goes to 1 or 2 for ever, and on 2 a turn has two rolls on average.
  const Game ring{.squares = 3,
                  .rules = {.finish = Finish::wrap, .roll_again = {6}},
                  .dice_on = {{0, Dice("1,2,2")}, {1, Dice("3:1")}, {2, Dice("3,6")}}};
  const LongRun found = analyze(ring, {.fractions = true}).long_run.value();
  ASSERT_EQ(found.shares.size(), 2U);
  EXPECT_EQ(*found.shares[1].turns.exact(), fraction("2/3"));
  EXPECT_EQ(*found.shares[1].rolls.exact(), fraction("2/3"));
  EXPECT_EQ(*found.rolls_per_turn.exact(), fraction("5/3"));
}

}  // namespace
}  // namespace ladders::testing

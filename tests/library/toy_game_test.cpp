// The general algorithms, on a game that has no board.

#include <gtest/gtest.h>

#include "ladders/markov/long_run/absorption.hpp"
#include "ladders/process/draw_search.hpp"
#include "ladders/process/play_out.hpp"
#include "ladders/process/policy_iteration.hpp"
#include "ladders/process/sampler.hpp"
#include "ladders/process/solved_duel.hpp"
#include "ladders/process/within_reach.hpp"
#include "ladders/solving/simulation/random.hpp"

namespace ladders {
namespace {

/// Players take turns to draw from one heap of up to 9 beans, and whoever takes the last one wins.
/// A pinch gets 0 or 2 beans, as likely. A grab gets 2, or one time in three 3. Too many are put
/// back, so a single bean stays for ever.
class Beans {
 public:
  struct Position {
    int left = 0;
    Seat mover = 0;
    auto operator<=>(const Position&) const = default;  // NOLINT(modernize-use-nullptr)
  };
  static constexpr std::uint32_t pinch = 0;
  static constexpr std::uint32_t grab = 1;

  explicit Beans(std::size_t players) : players_(players) {
    using Entries = std::vector<Lotteries::Entry>;
    lotteries_.add(Entries{{0, Rational(1, 2)}, {2, Rational(1, 2)}});
    lotteries_.add(Entries{{2, Rational(2, 3)}, {3, Rational(1, 3)}});
    lotteries_.group_from(pinch);
  }

  const Lotteries& lotteries() const { return lotteries_; }
  std::size_t seats() const { return players_; }
  static std::optional<Seat> winner(Position heap) {
    return heap.left == 0 ? std::optional(heap.mover) : std::nullopt;
  }
  static Seat mover(Position heap) { return heap.mover; }
  static bool begins_turn(Position) { return true; }
  std::span<const Action> legal_actions(Position) const { return lotteries_.actions(); }
  /// Tells how many were taken.
  int apply(Position& heap, OutcomeId outcome) const {
    const int drawn = std::array{0, 2, 2, 3}.at(outcome);
    const int taken = drawn <= heap.left ? drawn : 0;
    heap.left -= taken;
    if (heap.left > 0) heap.mover = (heap.mover + 1) % players_;
    return taken;
  }

  std::size_t size() const { return 9 * players_; }
  std::size_t rank(Position heap) const { return (9 - heap.left) * players_ + heap.mover; }
  Position unrank(std::uint64_t rank) const {
    return {9 - static_cast<int>(rank / players_), rank % players_};
  }

 private:
  std::size_t players_;
  Lotteries lotteries_;
};

/// Both players take either option, as likely: 0 beans a quarter of the time, 2 seven times in
/// twelve, and 3 once in six.
PolicyTable at_random(const Beans& game) {
  return {std::vector<std::uint32_t>(game.size(), 2), {Plan{Beans::pinch, 2}}};
}

// By hand, with w(n) the mover's chance and l(n) the other's, from n beans:
//   w(2) = 7/12 + 5/12 l(2),  l(2) = 5/12 w(2)                 so 12/17 and 5/17
//   w(4) = 7/12 l(2) + 1/4 l(4),  l(4) = 7/12 w(2) + 1/4 w(4)  so 224/765 and 371/765
const std::array<Rational, 2> wins_from_four{Rational(224, 765), Rational(371, 765)};

TEST(ToyGame, IsExploredIntoAChain) {
  const Beans game(2);
  const PolicyTable table = at_random(game);
  const TabularPolicy policy(game, table);
  Work work;
  const WithinReach reached(game, policy, {4, 0}, work);
  EXPECT_EQ(reached.size(), 6);  // 4, 2 or 1 beans, for either mover

  const Chain chain = chain_of(reached, policy);
  const Reachability reach(chain, std::array<State, 2>{6, 7});
  SolvedChain solved(chain, work);
  const auto arrivals = Absorption<Rational>(solved, reach, reached.rank({4, 0})).arrivals();
  EXPECT_EQ(arrivals[6], wins_from_four[0]);
  EXPECT_EQ(arrivals[7], wins_from_four[1]);
}

TEST(ToyGame, HasItsDrawsFound) {
  const Beans game(2);
  const PolicyTable pinching{std::vector(game.size(), Beans::pinch)};
  const PolicyTable grabbing{std::vector(game.size(), Beans::grab)};
  Work work;
  for (int left = 1; left <= 9; ++left) {
    std::int64_t steps = 1000;
    EXPECT_EQ(DrawSearch(game, TabularPolicy(game, pinching), 100, work).proves_draw({left}, steps),
              left % 2 == 1);
    EXPECT_EQ(DrawSearch(game, TabularPolicy(game, grabbing), 100, work).proves_draw({left}, steps),
              left == 1);
  }
  std::int64_t too_few = 3;
  EXPECT_FALSE(
      DrawSearch(game, TabularPolicy(game, pinching), 100, work).proves_draw({9}, too_few));
}

TEST(ToyGame, IsPlayedOut) {
  struct Referee {
    DrawSearch<Beans, TabularPolicy<Beans>> search;
    std::array<int, 2> wins{};
    int draws = 0;
    int beans = 0;

    bool stops(const Playout<Beans>& played) {
      std::int64_t steps = 1000;
      const bool is_drawn = search.proves_draw(played.position, steps);
      draws += is_drawn ? 1 : 0;
      return is_drawn;
    }
    void record(int taken) { beans += taken; }
    void record_win(const Playout<Beans>& played) { ++wins.at((played.turns - 1) % 2); }
  };
  const Beans game(2);
  const PolicyTable table = at_random(game);
  const TabularPolicy policy(game, table);
  const OutcomeSampler sampler(policy.lotteries());
  Work work;
  Random random(1);
  Referee referee{{game, policy, 100, work}};
  constexpr int games = 20'000;
  for (int i = 0; i < games; ++i) {
    Playout<Beans> played{{4, 0}};
    play_out(game, policy, sampler.with(random), referee, played, work);
  }
  for (const Seat seat : {0, 1})
    EXPECT_NEAR(referee.wins.at(seat), games * wins_from_four.at(seat).to_double(), 300);
  EXPECT_EQ(referee.wins[0] + referee.wins[1] + referee.draws, games);
  EXPECT_EQ(referee.beans, 4 * games - referee.draws);
}

TEST(ToyGame, HasItsBestPlayFound) {
  const Beans game(1);
  Work work;
  for (const bool fractions : {false, true}) {
    const auto [table, proof] = find_best_play(ChoiceGraph(game), fractions, work);
    EXPECT_TRUE(proof.is_complete);
    const auto best_with = [&, &actions = table.actions](int left) {
      return actions.at(game.rank({left}));
    };
    // From 2 both are sure to win, and a grab is quicker. From 3 only a grab can win. From 4 and
    // from 6 a grab may leave a single bean, or 3.
    EXPECT_EQ(best_with(2), Beans::grab);
    EXPECT_EQ(best_with(3), Beans::grab);
    EXPECT_EQ(best_with(4), Beans::pinch);
    EXPECT_EQ(best_with(6), Beans::pinch);
  }
}

// By hand, with a draw as a half. From 2 a grab scores s = 2/3 + 1/3 (1 - s), so 3/4. From 3 it
// wins one time in three, and otherwise draws. From 4 a grab scores 1/3, and a pinch s = 1/2 (1 -
// s) + 1/8, so 5/12.
TEST(ToyGame, IsPlayedToWin) {
  const Beans game(2);
  Work work;
  auto exact =
      solve_duel<Rational>(game, lowest_bounds(game.size()), sweep_positions<Beans>, 1000, work);
  auto rounded =
      solve_duel<double>(game, lowest_bounds(game.size()), sweep_positions<Beans>, 1000, work);
  const std::array scores{Rational(1, 2), Rational(3, 4), Rational(2, 3), Rational(5, 12)};
  for (int left = 1; left <= 4; ++left) {
    const std::size_t rank = game.rank({left, 1});
    EXPECT_EQ(exact.scores.mover[rank], scores.at(left - 1));
    EXPECT_NEAR(rounded.scores.mover[rank], scores.at(left - 1).to_double(), rounded.error);
  }
  EXPECT_LT(rounded.error, 1e-10);
  EXPECT_EQ(rounded.table(game, work), exact.table(game, work));
  EXPECT_EQ(exact.table(game, work).actions[game.rank({4})], Beans::pinch);
  EXPECT_EQ(exact.wins().mover[game.rank({3})], Rational(1, 3));
}

}  // namespace
}  // namespace ladders

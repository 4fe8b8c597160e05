// Playing to win, against every other way to play.

#include <hwy/targets.h>

#include <set>

#include "ladders/solving/strategy/playing_to_win.hpp"
#include "support/games.hpp"
#include "support/naive_player.hpp"
#include "support/naive_solver.hpp"
#include "support/race.hpp"

namespace ladders::testing {
namespace {

/// A race of two by the naive player, in which an option is a whole way to play one turn.
class NaiveDuel {
 public:
  explicit NaiveDuel(const Game& game) : game_(game) {
    const Square home = NaivePlayer(game).home();
    number_of({{home, home}, 0});
    for (std::size_t next = 0; next < positions_.size() && is_small(); ++next) add_turns(next);
  }

  bool is_small() const {
    return positions_.size() <= 20 && strategies_[0] * strategies_[1] <= 300;
  }
  bool leaves_both_a_choice() const { return strategies_[0] > 1 && strategies_[1] > 1; }

  /// The most that a seat can be sure to score, over all its strategies and all the other's.
  double surest_score(std::size_t seat) const {
    std::vector<std::size_t> taken(positions_.size());
    double surest = 0;
    do {
      double least = 1;
      do {
        least = std::min(least, (1 + (seat == 0 ? 1 : -1) * lead_of_first(taken)) / 2);
      } while (next_strategy(1 - seat, taken));
      surest = std::max(surest, least);
    } while (next_strategy(seat, taken));
    return surest;
  }

 private:
  using Position = std::pair<std::vector<Spot>, std::size_t>;
  struct Turn {
    double wins = 0;
    /// By the number of the next position.
    std::map<std::size_t, double> ends;
    auto operator<=>(const Turn&) const = default;  // NOLINT(modernize-use-nullptr)
  };

  std::size_t number_of(const Position& position) {
    const auto known = std::ranges::find(positions_, position);
    if (known != positions_.end()) return known - positions_.begin();
    positions_.push_back(position);
    return positions_.size() - 1;
  }

  void add_turns(std::size_t number) {
    const auto [pieces, seat] = positions_[number];
    // By decision, the option that is taken and how many there are.
    std::map<std::string, std::pair<std::size_t, std::size_t>> digits;
    const auto note = [&](const std::string& decision, std::size_t options) {
      return NaivePlayer::take_any(decision, digits[decision].second = options);
    };
    NaivePlayer(game_, note).race_turn(pieces, seat);
    if (digits.size() > 4) return void(strategies_[0] = infinity);
    const NaivePlayer naive(game_, [&](const std::string& decision, std::size_t options) {
      std::vector<double> chances(options);
      chances[digits[decision].first] = 1;
      return chances;
    });
    std::set<Turn> turns;
    do {
      Turn turn;
      for (const auto& [after, chance] : naive.race_turn(pieces, seat))
        (after[seat].square == game_.squares ? turn.wins
                                             : turn.ends[number_of({after, 1 - seat})]) += chance;
      turns.insert(turn);
    } while (std::ranges::any_of(digits, [](auto& entry) {
      auto& [taken, options] = entry.second;
      return options > 0 && (taken = (taken + 1) % options) != 0;
    }));
    turns_.emplace_back(turns.begin(), turns.end());
    strategies_.at(seat) *= static_cast<double>(turns.size());
  }

  bool next_strategy(std::size_t seat, std::vector<std::size_t>& taken) const {
    for (std::size_t i = 0; i < taken.size(); ++i) {
      if (positions_[i].second == seat && (taken[i] = (taken[i] + 1) % turns_[i].size()) != 0)
        return true;
    }
    return false;
  }

  /// The first seat's chance of winning, less the second's.
  double lead_of_first(const std::vector<std::size_t>& taken) const {
    const std::size_t size = taken.size();
    std::vector<bool> can_end(size);
    std::vector steps(size, std::vector<double>(size));
    std::vector<double> leads(size);
    for (std::size_t pass = 0; pass < size; ++pass) {
      for (std::size_t i = 0; i < size; ++i) {
        const Turn& turn = turns_[i][taken[i]];
        const auto ends_later = [&](const auto& end) { return can_end[end.first]; };
        if (can_end[i] || (turn.wins == 0 && std::ranges::none_of(turn.ends, ends_later))) continue;
        can_end[i] = true;
        leads[i] = positions_[i].second == 0 ? turn.wins : -turn.wins;
        for (const auto& [end, chance] : turn.ends) steps[i][end] = chance;
      }
    }
    return solve_naively(steps, leads).front();
  }

  Game game_;
  std::vector<Position> positions_;
  /// By position.
  std::vector<std::vector<Turn>> turns_;
  /// By seat, how many it has.
  std::array<double, 2> strategies_{1, 1};
};

double score_of_first(const Race& race) {
  return (1 + race.win[0].value() - race.win[1].value()) / 2;
}

TEST(Duels, NoStrategyOfEitherSeatDoesBetter) {
  const auto is_tiny = [](const Game& game) {
    // The naive player cannot see, in mid-turn, that the other piece has been moved.
    const bool meets_in_mid_turn = has_bonus_rolls(game) && game.rules.occupied != Occupied::share;
    if (game.squares > 4 || meets_in_mid_turn || !can_be_raced(game)) return false;
    const NaiveDuel naive(game);
    return naive.is_small() && naive.leaves_both_a_choice();
  };
  int draws = 0;
  const auto check = [&](const Game& game, Random&) {
    const NaiveDuel naive(game);
    const Race solved = race(game);
    EXPECT_NEAR(score_of_first(solved), naive.surest_score(0), 1e-9);
    EXPECT_NEAR(score_of_first(solved), 1 - naive.surest_score(1), 1e-9);
    draws += solved.finish_probability.value() < 1 ? 1 : 0;
  };
  for_random_games(100, HouseRules::choices, is_tiny, check);
  for_random_games(10, HouseRules::luck, is_tiny, check);
  EXPECT_GE(draws, 3);
}

TEST(Duels, MeetTheOptimalityEquationsInFractions) {
  const Game game = game_of("empty --squares 6 --jumps 1:4,5:2 --bump --dice d2\tor\t1,3,3");
  const NaivePlayer naive(game);
  std::map<std::pair<Square, Square>, Rational> wins;
  for (const Square mover : {0, 2, 3, 4}) {
    for (const Square other : {0, 2, 3, 4})
      wins[{mover, other}] =
          *winning_strategy(game, {.at = {mover, other}, .fractions = true}).win[0].exact();
  }
  for (const auto& [squares, win] : wins) {
    const auto [mover, other] = squares;
    Rational best;
    for (const Dice& dice : game.rules.dice.options()) {
      Rational sum;
      for (const auto& [value, chance] : dice.faces()) {
        const Square end = naive.roll({mover, mover}, value).front().square;
        sum += chance * (end == game.squares ? 1 : 1 - wins.at({end == other ? 0 : other, end}));
      }
      best = std::max(best, sum);
    }
    EXPECT_EQ(win, best) << mover << " against " << other;
  }
}

TEST(Duels, SweepsByRowsAgreeWithThoseByPositions) {
  const auto check = [](const Game& game, Random&) {
    Work work;
    const RaceOfTwo race(PlayedBoard(Board(game)), {}, work);
    const auto by_positions =
        iterate_values(race, lowest_bounds(race.size()), sweep_positions<RaceOfTwo>, 1e5, work);
    const auto by_rows = solve_race_of_two<double>(race, work);
    EXPECT_THAT(by_rows.scores.mover,
                ::testing::Pointwise(::testing::DoubleNear(1e-10), by_positions.bounds.mover));
  };
  for_random_games(100, HouseRules::choices, can_be_raced, check);
  for_random_games(20, HouseRules::luck, can_be_raced, check);
}

TEST(Duels, OnALongBoardTheSolvedScoreIsThatOfTheStrategy) {
  const Game game = game_of(
      "empty --squares 210 --jumps 50:120,190:150 --optional-ladders --bump --dice d6\tor\td12");
  const Race followed = race(game);
  EXPECT_LE(followed.error_bound, 1e-10);
  EXPECT_NEAR(followed.win[0].value(), winning_strategy(game, {.at = {0, 0}}).win[0].value(),
              1e-10);
}

TEST(Duels, AreTheSameOnAnyThreadsAndInstructions) {
  const Game game = game_of("pig --squares 23 --jumps 17:4 --bump");
  const auto solved = [&](int threads) {
    const Race found = race(game, {}, {.threads = threads});
    const Race played = race(game, {.games = 5000, .seed = 1}, {.threads = threads});
    return std::array{found.win[0].value(), found.error_bound, played.win[0].value()};
  };
  const auto wanted = solved(1);
  for (const auto target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    EXPECT_EQ(solved(2), wanted) << hwy::TargetName(target);
  }
  hwy::SetSupportedTargetsForTest(0);
}

}  // namespace
}  // namespace ladders::testing

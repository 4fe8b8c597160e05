#include <map>

#include "ladders/base/words/names.hpp"
#include "ladders/base/words/words.hpp"
#include "ladders/markov/long_run/reward_sum.hpp"
#include "ladders/solving/analysis/long_run.hpp"

namespace ladders {
namespace {

/// What each square pays, and under `jail_square` any jail.
std::map<Square, Rational> rewards_by_square(const Game& ring, const Rewards& rewards) {
  std::map<std::string, std::vector<Square>> named;
  for (const auto& [square, caption] : ring.captions)
    named[lowercase(with_single_spaces(caption))].push_back(square);
  if (has_jail(ring)) named["jail"] = named["in jail"] = {jail_square};
  const auto squares_of = [&](const std::string& name) {
    if (const auto number = parse_whole(name)) {
      require_between("a square", *number, 0, last_square(ring));
      return std::vector{static_cast<Square>(*number)};
    }
    const auto found = named.find(lowercase(with_single_spaces(name)));
    if (found == named.end())
      fail("there is no square {}; give its number{}", in_quotes(name),
           ring.captions.empty() ? "" : ", or its whole caption");
    return found->second;
  };
  std::map<Square, Rational> by_square;
  for (const auto& [name, reward] : rewards) {
    for (const Square square : squares_of(name)) {
      if (!by_square.emplace(square, reward).second)
        fail("square {} has two rewards; keep one", square_name(square));
    }
  }
  return by_square;
}

}  // namespace

LongRun::Reward reward_on_ring(const Game& ring, const LongRun& long_run, double error,
                               const Rewards& rewards) {
  const auto by_square =
      at_place(mention("rewards"), [&] { return rewards_by_square(ring, rewards); });
  return in_fractions_or_doubles(long_run.rolls_per_turn.exact() != nullptr, [&]<class T>() {
    RewardSum<T> of_turns;
    RewardSum<T> of_rolls;
    for (const LongRun::Share& row : long_run.shares) {
      const auto reward =
          by_square.find(row.in_jail && by_square.contains(jail_square) ? jail_square : row.square);
      if (reward == by_square.end()) continue;
      of_turns.add(from_number<T>(row.turns), reward->second);
      of_rolls.add(from_number<T>(row.rolls), reward->second);
    }
    const Estimate<Number> per_turn = of_turns.total(error);
    const Estimate<Number> per_roll = of_rolls.total(error);
    return LongRun::Reward{per_turn.value, per_roll.value,
                           std::max(per_turn.error, per_roll.error)};
  });
}

}  // namespace ladders

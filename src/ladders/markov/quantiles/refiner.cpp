#include "ladders/markov/quantiles/refiner.hpp"

#include <algorithm>
#include <map>

#include "ladders/base/numbers/exact_algebra.hpp"
#include "ladders/base/words/words.hpp"
#include "ladders/markov/evolution/evolution.hpp"

namespace ladders {
namespace {

/// By start, walks in fractions that can reach `turn`, and be read so many times, within the
/// budget; or else none.
std::map<State, Evolution<Rational>> exact_walks(SolvedChain& solved, const Reachability& reach,
                                                 std::span<const State> starts, std::int64_t turn,
                                                 std::int64_t readings, double budget) {
  constexpr double least_cost_of_a_fraction = 20;
  const auto turns = static_cast<double>(turn);
  std::map<State, Evolution<Rational>> walks;
  if (least_cost_of_a_fraction * turns * static_cast<double>(solved.chain().edges.size()) > budget)
    return {};
  try {
    for (const State start : starts) {
      const auto& walk = walks.try_emplace(start, solved, start, reach.goals()).first->second;
      const double cost =
          walk.stepping_cost(turns) + static_cast<double>(readings) * walk.reading_cost(turns);
      if (cost * static_cast<double>(walks.size()) > budget) return {};
    }
  } catch (const TooLarge&) {
    return {};
  }
  return walks;
}

}  // namespace

QuantileRefiner::QuantileRefiner(SolvedChain& solved, const Reachability& reach,
                                 std::vector<State> starts, double budget)
    : solved_(solved),
      chain_(solved.chain()),
      reach_(reach),
      starts_(std::move(starts)),
      budget_(budget),
      work_(solved.work()) {}

const std::vector<State>& QuantileRefiner::live_states() {
  if (!live_) {
    const Flags reached = reachable_from(chain_, starts_);
    live_ = states_in(both(both(reach_.live(), reached), chain_.begins_turn));
  }
  return *live_;
}

double QuantileRefiner::squaring_cost(double turn) {
  constexpr double cost_of_a_ball = 15;
  if (!has_exact_algebra()) return infinity;
  const double levels = std::log2(std::min<double>({turn, tail_from_, 1.0 * limits::turn}) + 2) + 4;
  return cost_of_a_ball * levels * std::pow(live_states().size() + 10, 3);
}

double QuantileRefiner::budget_for_fractions(TurnRange range) {
  // Without exact algebra, fractions are some ten times slower than their costs say.
  return std::min(budget_,
                  has_exact_algebra() ? squaring_cost(static_cast<double>(range.last)) + 1e9 : 2e8);
}

BallPowers* QuantileRefiner::powers(TurnRange range, double likely_turn) {
  if (!powers_ && squaring_cost(range.is_bounded() ? static_cast<double>(range.last)
                                                   : likely_turn) <= budget_) {
    powers_ = BallPowers::of(chain_, live_states(), reach_.goal, work_);
  }
  return powers_.get();
}

std::optional<std::int64_t> QuantileRefiner::exact_quantile(const Rational& share,
                                                            TurnRange range) {
  auto walks = exact_walks(solved_, reach_, starts_, turns_of_seat(0, starts_.size(), range.last),
                           3 * (range.last - range.first + 1), budget_for_fractions(range));
  if (walks.empty()) return std::nullopt;
  // By start, the chances of not having finished before the latest round, and after it.
  std::map<State, std::array<Rational, 2>> unfinished;
  for (std::int64_t turn = range.first; turn < range.last; ++turn) {
    const std::int64_t round = turns_of_seat(0, starts_.size(), turn);
    for (auto& [start, walk] : walks) {
      if (walk.turn() == round && unfinished.contains(start)) continue;
      walk.advance_to(round - 1);
      const Rational before = walk.unfinished();
      walk.advance_to(round);
      unfinished[start] = {before, walk.unfinished()};
    }
    Rational open = 1;
    for (std::size_t seat = 0; seat < starts_.size(); ++seat)
      open *=
          unfinished[starts_[seat]].at(turns_of_seat(seat, starts_.size(), turn) == round ? 1 : 0);
    if (1 - open >= share) return turn;
    work_.poll();
  }
  return range.last;
}

TurnRange QuantileRefiner::quantile(const Rational& share, TurnRange range, double likely_turn) {
  if (range.first == range.last) return range;
  if (const auto turn = exact_quantile(share, range)) return {*turn, *turn};
  BallPowers* const squares = powers(range, likely_turn);
  if (squares == nullptr) return range;
  range = squares->quantile(starts_, share, range);
  const auto turn = range.first == range.last ? std::nullopt : exact_quantile(share, range);
  return turn ? TurnRange{*turn, *turn} : range;
}

std::optional<std::int64_t> QuantileRefiner::exact_mode(TurnRange range) {
  auto walks = exact_walks(solved_, reach_, starts_, range.last, range.last - range.first + 1,
                           budget_for_fractions(range));
  if (walks.empty()) return std::nullopt;
  Evolution<Rational>& walk = walks.begin()->second;
  std::int64_t mode = range.first;
  Rational peak;
  for (std::int64_t turn = range.first; turn <= range.last; ++turn) {
    work_.poll();
    walk.advance_to(turn);
    if (Rational chance = walk.just_finished(); chance > peak) {
      peak = std::move(chance);
      mode = turn;
    }
  }
  return mode;
}

TurnRange QuantileRefiner::mode(TurnRange range, double likely_turn) {
  if (range.first == range.last) return range;
  if (const auto turn = exact_mode(range)) return {*turn, *turn};
  BallPowers* const squares = powers(range, likely_turn);
  if (squares == nullptr) return range;
  const TurnRange found = squares->mode(starts_.front());
  range = {std::max(range.first, found.first), std::min(range.last, found.last)};
  const auto turn = range.first == range.last ? std::nullopt : exact_mode(range);
  return turn ? TurnRange{*turn, *turn} : range;
}

void require_bounded(std::string_view figure, TurnRange range) {
  if (range.first >= TurnRange::beyond)
    fail<PastTheLastTurn>("{} is past {:.0e} turns", figure, static_cast<double>(limits::turn));
  if (!range.is_bounded()) fail<TooLarge>("{} needs stepping through too many turns", figure);
  if (static_cast<double>(range.last - range.first) >
      1 + useless_error * static_cast<double>(range.first))
    fail<TooLarge>("{} is too close to call between {} and {} turns", figure, grouped(range.first),
                   grouped(range.last));
}

std::int64_t reported_turn(std::string_view figure, TurnRange range, Work& work) {
  require_bounded(figure, range);
  if (!range.is_decided()) {
    work.warn(fmt::format("{} is too close to call, and is only proven to be from {} to {} turns",
                          figure, grouped(range.first), grouped(range.last)));
  }
  return range.middle();
}

}  // namespace ladders

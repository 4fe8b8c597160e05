#include "ladders/markov/evolution/close_calls.hpp"

#include <algorithm>
#include <map>

#include "ladders/base/words/words.hpp"
#include "ladders/markov/evolution/evolution.hpp"
#include "ladders/markov/evolution/powers.hpp"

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

CloseCalls::CloseCalls(SolvedChain& solved, const Reachability& reach, std::vector<State> starts,
                       double budget)
    : solved_(solved),
      chain_(solved.chain()),
      reach_(reach),
      starts_(std::move(starts)),
      budget_(budget),
      work_(solved.work()) {}

CloseCalls::~CloseCalls() = default;

const std::vector<State>& CloseCalls::live_states() {
  if (!live_) {
    const Flags reached = reachable_from(chain_, starts_);
    live_ = states_in(both(both(reach_.live(), reached), chain_.begins_turn));
  }
  return *live_;
}

double CloseCalls::squaring_cost(double turn) {
  return Powers::cost(live_states().size(), std::min(turn, tail_from_));
}

Powers* CloseCalls::powers(TurnRange range, double likely_turn) {
  if (!powers_ && squaring_cost(range.is_bounded() ? static_cast<double>(range.last)
                                                   : likely_turn) <= budget_) {
    powers_ = std::make_unique<Powers>(chain_, live_states(), reach_.goal, work_);
  }
  return powers_.get();
}

std::int64_t CloseCalls::turns_of_seat(std::size_t seat, std::int64_t turn) const {
  return (turn + std::ssize(starts_) - 1 - static_cast<std::int64_t>(seat)) / std::ssize(starts_);
}

std::optional<std::int64_t> CloseCalls::exact_quantile(const Rational& share, TurnRange range) {
  const double budget = std::min(budget_, squaring_cost(static_cast<double>(range.last)) + 1e9);
  auto walks = exact_walks(solved_, reach_, starts_, turns_of_seat(0, range.last),
                           3 * (range.last - range.first + 1), budget);
  if (walks.empty()) return std::nullopt;
  // By start, the chances of not having finished before the latest round, and after it.
  std::map<State, std::array<Rational, 2>> unfinished;
  for (std::int64_t turn = range.first; turn < range.last; ++turn) {
    const std::int64_t round = turns_of_seat(0, turn);
    for (auto& [start, walk] : walks) {
      if (walk.turn() == round && unfinished.contains(start)) continue;
      walk.advance_to(round - 1);
      const Rational before = walk.unfinished();
      walk.advance_to(round);
      unfinished[start] = {before, walk.unfinished()};
    }
    Rational open = 1;
    for (std::size_t seat = 0; seat < starts_.size(); ++seat)
      open *= unfinished[starts_[seat]].at(turns_of_seat(seat, turn) == round ? 1 : 0);
    if (1 - open >= share) return turn;
    work_.poll();
  }
  return range.last;
}

TurnRange CloseCalls::quantile(const Rational& share, TurnRange range, double likely_turn) {
  if (range.first == range.last) return range;
  if (const auto turn = exact_quantile(share, range)) return {*turn, *turn};
  Powers* const squares = powers(range, likely_turn);
  if (squares == nullptr) return range;
  Ball allowed;
  arb_set_fmpq(allowed, raw(1 - share), BallMatrix::bits);
  const auto open = [&](std::int64_t turn) {
    std::map<std::pair<State, std::int64_t>, ulong> alike;
    for (std::size_t seat = 0; seat < starts_.size(); ++seat)
      ++alike[{starts_[seat], turns_of_seat(seat, turn)}];
    Ball product;
    arb_one(product);
    for (const auto& [piece, count] : alike) {
      Ball chance = squares->unfinished(piece.first, piece.second);
      arb_pow_ui(chance, chance, count, BallMatrix::bits);
      arb_mul(product, product, chance, BallMatrix::bits);
    }
    return product;
  };
  range.first = first_turn_when(range, [&](auto turn) { return arb_gt(open(turn), allowed) == 0; });
  range.last = first_turn_when(range, [&](auto turn) { return arb_le(open(turn), allowed) != 0; });
  const auto turn = range.first == range.last ? std::nullopt : exact_quantile(share, range);
  return turn ? TurnRange{*turn, *turn} : range;
}

std::optional<std::int64_t> CloseCalls::exact_mode(TurnRange range) {
  const double budget = std::min(budget_, squaring_cost(static_cast<double>(range.last)) + 1e9);
  auto walks =
      exact_walks(solved_, reach_, starts_, range.last, range.last - range.first + 1, budget);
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

TurnRange CloseCalls::mode(TurnRange range, double likely_turn) {
  if (range.first == range.last) return range;
  if (const auto turn = exact_mode(range)) return {*turn, *turn};
  Powers* const squares = powers(range, likely_turn);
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

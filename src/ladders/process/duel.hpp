#pragma once

// A process of two players who each play to win. A player scores 1 for a win and 0 for a loss. Play
// that never ends is a draw, in which each scores a half.

#include <algorithm>

#include "ladders/process/process.hpp"

namespace ladders {

/// Figures are kept as the mover sees them, so two positions may share a rank if they differ only
/// in which seat is which. A seat whose strategy is given has that as its one legal action.
template <class P>
concept Duel = Indexed<P> && requires(const P& process, typename P::Position position) {
  { process.mover(position) } -> std::convertible_to<Seat>;
};

/// A figure for each player of a position, such as a lower bound on the expected score.
template <class T>
struct Sides {
  T mover{};
  T other{};
};

/// The same for each rank.
template <class T>
struct SidesByRank {
  std::vector<T> mover;
  std::vector<T> other;

  SidesByRank(std::size_t size, const T& value) {
    for (std::vector<T>* side : {&mover, &other}) {
      reserve_large(*side, size);
      side->assign(size, value);
    }
  }
  Sides<T> operator[](std::uint64_t rank) const { return {mover[rank], other[rank]}; }
  /// Raises either figure that is lower, and says whether one was.
  bool raise(std::uint64_t rank, const Sides<T>& to) {
    const bool is_raised = mover[rank] < to.mover || other[rank] < to.other;
    mover[rank] = std::max(mover[rank], to.mover);
    other[rank] = std::max(other[rank], to.other);
    return is_raised;
  }
};

/// The figures after an outcome, as the one who moved sees them. `won` are those of a winner and of
/// a loser.
template <Duel P, class T>
[[gnu::always_inline]] inline Sides<T> sides_after(const P& process,
                                                   const typename P::Position& position,
                                                   OutcomeId outcome, const SidesByRank<T>& figures,
                                                   const Sides<T>& won = {T{1}, T{0}}) {
  auto next = position;
  process.apply(next, process.lotteries().legal_outcome(outcome));
  const auto winner = process.winner(next);
  const Sides<T> sides = winner ? won : figures[process.rank(next)];
  const bool is_same = winner.value_or(process.mover(next)) == process.mover(position);
  return is_same ? sides : Sides<T>{sides.other, sides.mover};
}

/// Whether a player who is sure of `best` would provenly score less by an option with these bounds.
template <class T>
bool is_worse(const Sides<T>& option, const T& best) {
  if constexpr (is_exact<T>) {
    return option.mover < best;
  } else {
    return option.mover < best && 1 - option.other < best - 4 * roundoff;
  }
}

/// Looks one step ahead, from lower bounds on both players' scores to new ones. The process must
/// outlive it. For one thread at a time.
template <Duel P, class T>
class Lookahead {
 public:
  using Position = typename P::Position;

  explicit Lookahead(const P& process) : process_(process) {
    for (const Action& action : process.lotteries().actions()) {
      // Each chance is made smaller by more than all the roundings of a step can add, so that a
      // lower bound stays one.
      const double rounding = (2.0 * action.outcome_count + 6) * roundoff;
      for (const Rational& chance : process.lotteries().probabilities(action)) {
        weights_.push_back(from_rational<T>(chance));
        if constexpr (!is_exact<T>) weights_.back() *= 1 - rounding;
      }
    }
  }

  const P& process() const { return process_; }
  /// By outcome.
  const std::vector<T>& weights() const { return weights_; }

  [[gnu::always_inline]] Sides<T> of_option(const Position& position, const Action& option,
                                            const SidesByRank<T>& bounds) {
    if (option.throws > 1) return of_pick(position, option, bounds);
    Sides<T> sum;
    for (OutcomeId outcome = option.first_outcome; outcome < option.end_outcome(); ++outcome) {
      const Sides<T> next = sides_after(process_, position, outcome, bounds);
      add_product(sum.mover, weights_[outcome], next.mover);
      add_product(sum.other, weights_[outcome], next.other);
    }
    return sum;
  }

  /// The mover is sure of what the best option gives, and the other of what the worst leaves.
  Sides<T> of_position(const Position& position, const SidesByRank<T>& bounds) {
    Sides<T> sure{T{0}, T{1}};
    for (const Action& option : process_.legal_actions(position)) {
      const Sides<T> sides = of_option(position, option, bounds);
      sure = {std::max(sure.mover, sides.mover), std::min(sure.other, sides.other)};
    }
    return sure;
  }

 private:
  [[gnu::noinline]] Sides<T> of_pick(const Position& position, const Action& roll,
                                     const SidesByRank<T>& bounds) {
    faces_.clear();
    for (OutcomeId outcome = roll.first_outcome; outcome < roll.end_outcome(); ++outcome)
      faces_.emplace_back(sides_after(process_, position, outcome, bounds), outcome);
    // The faces are put in order from the one that the mover wants least.
    const auto mean_of_picked = [&](T Sides<T>::*side, const auto& order) {
      std::ranges::sort(faces_, order, [&](const auto& face) { return face.first.*side; });
      T sum{};
      T worse{};
      for (const auto& [sides, outcome] : faces_) {
        add_product(sum, chance_of_being_picked(weights_[outcome], worse, roll.throws),
                    sides.*side);
        worse += weights_[outcome];
      }
      return sum;
    };
    return {mean_of_picked(&Sides<T>::mover, std::less()),
            mean_of_picked(&Sides<T>::other, std::greater())};
  }

  const P& process_;
  std::vector<T> weights_;
  std::vector<std::pair<Sides<T>, OutcomeId>> faces_;
};

}  // namespace ladders

#include "ladders/analysis/shape.hpp"

#include <array>
#include <cmath>

#include "ladders/base/limits.hpp"
#include "ladders/base/words.hpp"
#include "ladders/chain/absorption.hpp"
#include "ladders/chain/evolution.hpp"

namespace ladders {
namespace {

constexpr std::array<int, 5> percents{25, 50, 75, 90, 99};

/// Compares probabilities, and remembers whether rounding could have changed an answer.
template <class T>
class Referee {
 public:
  /// Below, at or above zero as `a` is below, at or above `b`. A close call counts as a tie.
  int compare(const T& a, const T& b, std::int64_t turn) {
    if constexpr (!is_exact<T>) {
      const double slack = 16 * roundoff * (64 + static_cast<double>(turn));
      if (std::abs(a - b) <= slack * std::max(a, b)) {
        in_doubt_ = true;
        return 0;
      }
    }
    return a < b ? -1 : b < a ? 1 : 0;
  }
  bool in_doubt() const { return in_doubt_; }

 private:
  bool in_doubt_ = false;
};

/// Follows the distribution of the length, and picks out its mode and quantiles.
template <class T>
class ShapeSearch {
 public:
  ShapeSearch(const Model& model, T finish_probability)
      : model_(model), finish_probability_(std::move(finish_probability)) {}

  /// Takes in the current turn, and says whether later ones could still matter.
  bool observe(const Evolution<T>& evolution, const Vector<T>& can_finish) {
    const auto turn = evolution.turn();
    if (const T chance = evolution.just_finished(); !is_zero(chance)) {
      Referee<T> referee;
      const int order = referee.compare(chance, peak_, turn);
      if (order > 0) {
        peak_ = chance;
        mode_ = turn;
      }
      if (order >= 0) mode_referee_ = referee;
      const T over = evolution.finished();
      while (reached_.size() < percents.size() && referee_.compare(over, next_share(), turn) >= 0)
        reached_.push_back(turn);
    }
    if (turn % 8 != 0) return true;
    const T live = model_.is_certain() ? evolution.unfinished() : evolution.weighted(can_finish);
    return !is_zero(live) && (peak_ < live || quantile_may_follow(turn));
  }

  bool in_doubt() const { return referee_.in_doubt() || mode_referee_.in_doubt() || !mode_; }

  Shape result(TurnCount min) const {
    Shape shape{.min = min,
                .max = most_turns(model_.chain(), model_.start, model_.game.finish()),
                .mode = mode_};
    for (std::size_t i = 0; i < percents.size(); ++i) {
      const TurnCount turns = i < reached_.size() ? TurnCount(reached_[i]) : std::nullopt;
      if (percents[i] == 50) {
        shape.median = turns;
      } else {
        shape.quantiles.push_back({percents[i] / 100.0, turns});
      }
    }
    return shape;
  }

 private:
  T next_share() const { return from_rational<T>(Rational(percents[reached_.size()], 100)); }

  bool quantile_may_follow(std::int64_t turn) {
    if (reached_.size() == percents.size()) return false;
    // A share equal to the chance of finishing is reached only if no game repeats a state.
    const int order = referee_.compare(finish_probability_, next_share(), 0);
    return order > 0 || (order == 0 && turn <= model_.chain().size());
  }

  const Model& model_;
  T finish_probability_;
  T peak_{};
  TurnCount mode_;
  std::vector<std::int64_t> reached_;
  Referee<T> referee_;
  Referee<T> mode_referee_;
};

template <class T>
ShapeSearch<T> search_shape(const Model& model, double horizon, double budget, Work& work) {
  const auto give_up = [&] {
    fail<TooLarge>("the mode and the quantiles need stepping through {} turns",
                   std::isfinite(horizon) ? fmt::format("some {:.2g}", horizon) : "over 1e308");
  };
  if (!(horizon * static_cast<double>(model.chain().edges.size()) <= budget)) give_up();
  T finish_probability{1};
  if constexpr (is_exact<T>) {
    finish_probability = Absorption<T>(model.chain(), model.fate, model.start, work).probability();
  } else {
    finish_probability = in_arithmetic(false, [&]<class U>() {
      return to_double(Absorption<U>(model.chain(), model.fate, model.start, work).probability());
    });
  }
  // Mass this far below the chance of finishing cannot move a mode or a quantile.
  const double negligible =
      std::max(1e-35 * to_double(finish_probability), std::numeric_limits<double>::min());
  Evolution<T> evolution(model.chain(), model.start, {model.game.finish()}, work, negligible);
  if (evolution.stepping_cost(horizon) > budget) give_up();
  const auto can_finish = Vector<T>::indicator(model.fate.can_finish);
  ShapeSearch<T> search(model, finish_probability);
  for (; search.observe(evolution, can_finish); evolution.advance()) {
    if (evolution.turn() % 16 != 0) continue;
    const auto turn = static_cast<double>(evolution.turn());
    work.progress("Finding the quantiles", std::min(turn / horizon, 1.0));
    if (evolution.stepping_cost(turn) > 2 * budget) give_up();
  }
  return search;
}

}  // namespace

Shape find_shape(const Model& model, bool fractions, double horizon, double budget, Work& work) {
  const TurnCount min = fewest_turns(model.chain(), model.start, model.game.finish());
  if (!min) return ShapeSearch<double>(model, 0).result(min);
  if (fractions) return search_shape<Rational>(model, horizon, budget, work).result(min);
  const auto search = search_shape<double>(model, horizon, budget, work);
  if (search.in_doubt()) {
    constexpr double tie_break_budget = 2e9;
    try {
      return search_shape<Rational>(model, horizon, tie_break_budget, work).result(min);
    } catch (const TooLarge&) {
      work.warn(
          "the mode or a quantile is too close to call in floating point, and may be off by some "
          "turns; --fractions decides it exactly");
    }
  }
  return search.result(min);
}

}  // namespace ladders

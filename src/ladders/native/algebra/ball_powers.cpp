#include "ladders/markov/quantiles/ball_powers.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <deque>
#include <map>

#include "ladders/markov/evolution/sparse_matrix.hpp"
#include "ladders/native/algebra/ball_matrix.hpp"

namespace ladders {
namespace {

class Powers : public BallPowers {
 public:
  Powers(const Chain& chain, std::vector<State> live, const Flags& goals, Work& work);

  TurnRange quantile(std::span<const State> starts, const Rational& share,
                     TurnRange range) override;
  TurnRange mode(State start) override;

 private:
  class ModeSearch;
  /// For 2^k turns.
  struct Level {
    BallMatrix matrix;
    /// By state, the chance of reaching a goal within them, and at most that of doing so in any
    /// one.
    BallMatrix within;
    BallMatrix peak;
  };

  /// The chance that a walk from `start` has not reached a goal by this turn.
  Ball unfinished(State start, std::int64_t turn);
  /// The same, if the walk's tail is geometric to all digits after 2^k turns.
  std::optional<Ball> unfinished_by_tail(State start, std::size_t k, std::int64_t turn);
  const Level& level(std::size_t k);
  /// A row for a walk that is on that state.
  BallMatrix unit_row(State state) const;

  std::vector<State> live_;
  Work& work_;
  std::deque<Level> levels_;
};

Powers::Powers(const Chain& chain, std::vector<State> live, const Flags& goals, Work& work)
    : live_(std::move(live)), work_(work) {
  const auto rows = turn_rows<Rational>(chain, live_, work);
  BallMatrix matrix(live_.size(), live_.size());
  BallMatrix finishing(live_.size(), 1);
  for (State row = 0; row < live_.size(); ++row) {
    Rational into_goals;
    for (auto k = rows.row_begin[row]; k < rows.row_begin[row + 1]; ++k) {
      const Rational chance = rows.parts[k] / rows.scale;
      if (goals[rows.columns[k]]) into_goals += chance;
      if (const auto column = std::ranges::lower_bound(live_, rows.columns[k]);
          column != live_.end() && *column == rows.columns[k]) {
        arb_set_fmpq(matrix(row, column - live_.begin()), raw(chance), BallMatrix::bits);
      }
    }
    arb_set_fmpq(finishing(row, 0), raw(into_goals), BallMatrix::bits);
  }
  levels_.push_back({std::move(matrix), finishing, finishing});
}

const Powers::Level& Powers::level(std::size_t k) {
  while (levels_.size() <= k) {
    work_.progress("Squaring the matrix", -1);
    const Level& half = levels_.back();
    Level whole{half.matrix * half.matrix, half.matrix * half.within, half.matrix * half.peak};
    for (std::size_t row = 0; row < live_.size(); ++row) {
      arb_add(whole.within(row, 0), whole.within(row, 0), half.within(row, 0), BallMatrix::bits);
      arb_max(whole.peak(row, 0), whole.peak(row, 0), half.peak(row, 0), BallMatrix::bits);
    }
    levels_.push_back(std::move(whole));
  }
  return levels_[k];
}

BallMatrix Powers::unit_row(State state) const {
  BallMatrix row(1, live_.size());
  const auto found = std::ranges::lower_bound(live_, state);
  if (found != live_.end() && *found == state) arb_one(row(0, found - live_.begin()));
  return row;
}

std::optional<Ball> Powers::unfinished_by_tail(State start, std::size_t k, std::int64_t turn) {
  constexpr slong bits = BallMatrix::bits;
  const BallMatrix first = unit_row(start);
  const BallMatrix row = first * level(k).matrix;
  const BallMatrix next = row * level(0).matrix;
  // If each state's chance shrinks by a factor within one ball, so it does in every later turn.
  std::optional<Ball> factor;
  for (std::size_t i = 0; i < live_.size(); ++i) {
    if (arb_is_zero(row(0, i)) != 0 && arb_is_zero(next(0, i)) != 0) continue;
    Ball ratio;
    arb_div(ratio, next(0, i), row(0, i), bits);
    if (factor) arb_union(ratio, ratio, *factor, bits);
    factor = std::move(ratio);
  }
  // A turn must move the chance by far more than the factor's doubt does over all the turns.
  const auto turn_bits = static_cast<slong>(std::bit_width(static_cast<std::uint64_t>(turn)));
  if (!factor || mag_cmp_2exp_si(&(*factor)->rad, -2 * turn_bits - 24) > 0) return std::nullopt;

  // With f the chance of the next turn and s the factor, m turns add f (1 - s^m) / (1 - s).
  Ball chance;
  Ball shrunk;
  arb_pow_ui(shrunk, *factor, turn - (std::int64_t{1} << k), bits);
  arb_sub_ui(shrunk, shrunk, 1, bits);
  arb_sub_ui(*factor, *factor, 1, bits);
  arb_div(chance, shrunk, *factor, bits);
  arb_mul(chance, chance, (row * level(0).within)(0, 0), bits);
  arb_add(chance, chance, (first * level(k).within)(0, 0), bits);
  arb_neg(chance, chance);
  arb_add_ui(chance, chance, 1, bits);
  if (mag_cmp_2exp_si(&chance->rad, -turn_bits - 20) > 0) return std::nullopt;
  return chance;
}

Ball Powers::unfinished(State start, std::int64_t turn) {
  // Each further squaring is dear, so the tail is tried before it.
  for (std::size_t k = levels_.size() - 1; turn >> (k + 1) != 0; ++k) {
    if (auto chance = unfinished_by_tail(start, k, turn)) return std::move(*chance);
  }
  BallMatrix row = unit_row(start);
  Ball chance;
  arb_one(chance);
  for (std::size_t k = 0; turn >> k != 0; ++k) {
    if ((turn >> k & 1) == 0) continue;
    arb_sub(chance, chance, (row * level(k).within)(0, 0), BallMatrix::bits);
    row = row * level(k).matrix;
  }
  return chance;
}

TurnRange Powers::quantile(std::span<const State> starts, const Rational& share, TurnRange range) {
  Ball allowed;
  arb_set_fmpq(allowed, raw(1 - share), BallMatrix::bits);
  const auto open = [&](std::int64_t turn) {
    std::map<std::pair<State, std::int64_t>, ulong> alike;
    for (std::size_t seat = 0; seat < starts.size(); ++seat)
      ++alike[{starts[seat], turns_of_seat(seat, starts.size(), turn)}];
    Ball product;
    arb_one(product);
    for (const auto& [piece, count] : alike) {
      Ball chance = unfinished(piece.first, piece.second);
      arb_pow_ui(chance, chance, count, BallMatrix::bits);
      arb_mul(product, product, chance, BallMatrix::bits);
    }
    return product;
  };
  range.first = first_turn_when(range, [&](auto turn) { return arb_gt(open(turn), allowed) == 0; });
  range.last = first_turn_when(range, [&](auto turn) { return arb_le(open(turn), allowed) != 0; });
  return range;
}

/// Branch and bound over runs of 2^k turns, the most promising first.
class Powers::ModeSearch {
 public:
  ModeSearch(Powers& powers, State start) : powers_(powers) {
    // The rows are x, x (Q - I) and x (Q - I)^2. Times the chances of finishing, they give that of
    // this turn, its slope and its curvature.
    BallMatrix rows(3, powers.live_.size());
    BallMatrix row = powers.unit_row(start);
    for (std::size_t order = 0; order < rows.rows(); ++order) {
      for (std::size_t i = 0; i < rows.columns(); ++i) arb_set(rows(order, i), row(0, i));
      row = row * powers.level(0).matrix - row;
    }
    // Runs of 1, 1, 2, 4 and so on turns, until what is left is less than the best so far.
    consider({rows, 1, 0});
    for (std::size_t k = 0;; ++k) {
      const Run run{rows * powers.level(k).matrix, (std::int64_t{1} << k) + 1, k};
      if (run.first_turn >= TurnRange::beyond) {
        is_cut_short_ = true;
        return;
      }
      Ball left;
      for (std::size_t i = 0; i < rows.columns(); ++i)
        arb_add(left, left, run.rows(0, i), BallMatrix::bits);
      if (arb_le(left, best_) != 0) return;
      consider(run);
      if (falls_for_ever(run)) return;
    }
  }

  TurnRange run() {
    constexpr int most_splits = 3000;
    for (int split = 0; split < most_splits && !open_.empty(); ++split) {
      powers_.work_.poll();
      Run run = std::move(open_.extract(std::prev(open_.end())).mapped());
      if (arb_lt(highest(run), best_) != 0) continue;
      const std::size_t half = run.level - 1;
      consider({run.rows * powers_.level(half).matrix, run.first_turn + (std::int64_t{1} << half),
                half});
      consider({std::move(run.rows), run.first_turn, half});
    }
    TurnRange range{TurnRange::beyond, is_cut_short_ ? TurnRange::beyond : 0};
    const auto include = [&](const Ball& bound, std::int64_t first, std::int64_t last) {
      if (arb_lt(bound, best_) == 0)
        range = {std::min(range.first, first), std::max(range.last, last)};
    };
    for (const auto& [turn, chance] : peaks_) include(chance, turn, turn);
    for (const auto& [promise, run] : open_)
      include(highest(run), run.first_turn, run.first_turn + (std::int64_t{1} << run.level) - 1);
    return range;
  }

 private:
  struct Run {
    /// Before its first turn.
    BallMatrix rows;
    std::int64_t first_turn;
    std::size_t level;
  };

  /// If no state gains in one turn, none ever will.
  static bool falls_for_ever(const Run& run) {
    for (std::size_t i = 0; i < run.rows.columns(); ++i) {
      if (arb_is_nonpositive(run.rows(1, i)) == 0) return false;
    }
    return true;
  }

  /// Bounds the modulus, in any turn of the run, of the chance or of one of its differences.
  Ball highest(const Run& run, std::size_t order = 0) const {
    Ball bound;
    Ball size;
    for (std::size_t i = 0; i < run.rows.columns(); ++i) {
      arb_abs(size, run.rows(order, i));
      arb_addmul(bound, size, powers_.level(run.level).peak(i, 0), BallMatrix::bits);
    }
    return bound;
  }

  void consider(Run run) {
    const BallMatrix at_first = run.rows * powers_.level(0).within;
    if (arf_cmp(&at_first(0, 0)->mid, &best_->mid) > 0) arb_set(best_, at_first(0, 0));
    // The slope keeps its sign throughout if the curvature cannot undo it.
    Ball slope;
    Ball bend = highest(run, 2);
    arb_mul_2exp_si(bend, bend, static_cast<slong>(run.level));
    arb_set(slope, at_first(1, 0));
    arb_add_error(slope, bend);
    if (arb_is_positive(slope) != 0) return;
    if (run.level == 0 || arb_is_nonpositive(slope) != 0 || falls_for_ever(run)) {
      arb_set(peaks_[run.first_turn], at_first(0, 0));
    } else if (const Ball bound = highest(run); arb_is_zero(bound) == 0) {
      Magnitude size;
      arb_get_mag(size, bound);
      const double promise =
          static_cast<double>(fmpz_get_si(&size->exp)) + std::log2(static_cast<double>(size->man));
      open_.emplace(promise, std::move(run));
    }
  }

  Powers& powers_;
  Ball best_;
  /// Turns that begin a falling run, with their chances.
  std::map<std::int64_t, Ball> peaks_;
  /// By the logarithm of their bounds.
  std::multimap<double, Run> open_;
  bool is_cut_short_ = false;
};

TurnRange Powers::mode(State start) { return ModeSearch(*this, start).run(); }

}  // namespace

std::unique_ptr<BallPowers> BallPowers::of(const Chain& chain, const std::vector<State>& live,
                                           const Flags& goals, Work& work) {
  return std::make_unique<Powers>(chain, live, goals, work);
}

}  // namespace ladders

#include "ladders/solving/tiles/solve_stage.hpp"

#include <Eigen/Cholesky>
#include <cmath>

#include "ladders/base/words/message.hpp"

namespace ladders {
namespace {

/// Sweeps a guess towards the figures. It proves nothing, so it is free to extrapolate.
template <class T>
class Guesser {
 public:
  /// It uses the first two sizes of the scratch. `report` is told each sweep's greatest change.
  Guesser(const StageSweep& sweep, const StageFigures<T>& figures, const FigureArray& scratch,
          std::function<void(double)> report)
      : sweep_(sweep), figures_(figures), report_(std::move(report)) {
    for (std::size_t place = 0; place < sweeps_in_a_cycle; ++place)
      changes_.at(place) = scratch.data<float>() + place * sweep.size();
  }

  /// Until no figure changes by more than this, or rounding keeps the changes from falling.
  void settle(double change) {
    constexpr double rounding_noise = 200 * std::numeric_limits<T>::epsilon();
    double least = infinity;
    for (std::size_t place = 0;; place = (place + 1) % sweeps_in_a_cycle) {
      const ChangeSums sums = sweep_.sweep(figures_, std::span(changes_).first(place + 1));
      report_(sums.greatest);
      // Floats go on to the end of a cycle, as its leap is lost once they are left.
      if (sums.greatest <= (std::same_as<T, double> ? change : 0)) return;
      for (std::size_t other = 0; other <= place; ++other)
        products_(static_cast<int>(place), static_cast<int>(other)) = sums.products.at(other);
      if (place + 1 < sweeps_in_a_cycle) continue;
      // Plain sweeps never lead away from the answer, so they go on alone after a poor leap.
      if (sums.greatest < least) {
        least = sums.greatest;
        extrapolate();
        if (least <= change) return;
      } else if (least < rounding_noise) {
        return;
      }
    }
  }

 private:
  using Matrix = Eigen::Matrix<double, sweeps_in_a_cycle, sweeps_in_a_cycle>;
  using Column = Eigen::Matrix<double, sweeps_in_a_cycle, 1>;

  /// Reduced rank extrapolation: it takes the mean of the cycle's figures whose changes, with the
  /// same weights, sum to the least. Each of those figures is the last, less the later changes.
  void extrapolate() {
    Column weights = (products_ / products_(0, 0)).ldlt().solve(Column::Ones());
    weights /= weights.sum();
    if (!weights.allFinite()) return;
    std::array<T, sweeps_in_a_cycle> taken_back{};
    for (int place = 1; place < weights.size(); ++place)
      taken_back.at(place) = weights.head(place).sum();
    sweep_.rewrite(figures_.before, figures_.after, [&](std::size_t first, std::size_t count) {
      const auto size = static_cast<Eigen::Index>(count);
      Eigen::Map<Eigen::ArrayX<T>> figures(figures_.before + first, size);
      for (std::size_t place = 1; place < sweeps_in_a_cycle; ++place)
        figures -= taken_back.at(place) *
                   Eigen::Map<Eigen::ArrayXf>(changes_.at(place) + first, size).cast<T>();
      figures = figures.max(-1).min(1);
    });
  }

  const StageSweep& sweep_;
  const StageFigures<T>& figures_;
  std::function<void(double)> report_;
  CycleChanges changes_{};
  /// Only the lower half is filled in.
  Matrix products_ = Matrix::Zero();
};

template <class T>
void clear_figures(const StageSweep& sweep, const StageFigures<T>& figures) {
  sweep.rewrite(figures.before, figures.after, [&](std::size_t first, std::size_t count) {
    std::fill_n(figures.before + first, count, 0);
  });
}

/// A sweep takes as long as its bytes take to move, so the first digits are found in floats.
void guess_in_floats(const StageSweep& sweep, const StageFigures<double>& figures,
                     const FigureArray& scratch, const std::function<void(double)>& report) {
  constexpr double last_change = 1e-4;
  StageFigures<float> rough{.before = scratch.data<float>() + sweeps_in_a_cycle * sweep.size(),
                            .after = reinterpret_cast<float*>(figures.after),
                            .constants = {figures.constants.begin(), figures.constants.end()}};
  float* end = rough.before + sweep.size();
  for (std::size_t array = 0; array < figures.later.size(); ++array) {
    rough.later.push_back(end);
    end = std::copy_n(figures.later[array], sweep.plan().later_arrays()[array].size, end);
  }
  clear_figures(sweep, rough);
  Guesser<float>(sweep, rough, scratch, report).settle(last_change);
  sweep.rewrite(figures.before, figures.after, [&](std::size_t first, std::size_t count) {
    std::copy_n(rough.before + first, count, figures.before + first);
  });
}

/// Whether the true figures are within `margin` of the guess.
///
/// Let the guess less the margin be above them by m > 0 at most, at some position. A sweep keeps
/// order, and does not widen a gap, so no number of sweeps could raise it there. If they raise it
/// everywhere, it is therefore a lower bound; and likewise from above.
bool verify(const StageSweep& sweep, const StageFigures<double>& guess, double margin,
            const FigureArray& scratch) {
  constexpr int most_idle_sweeps = 3;
  StageFigures<double> lower = guess;
  StageFigures<double> upper = guess;
  lower.before = scratch.data();
  upper.before = lower.before + sweep.size();
  lower.after = upper.before + sweep.size();
  const auto shift = [&](double* before, double* after, double by) {
    sweep.rewrite(before, after, [&](std::size_t first, std::size_t count) {
      std::transform(guess.before + first, guess.before + first + count, before + first,
                     [by](double figure) { return figure + by; });
    });
  };
  shift(lower.before, upper.after, -margin);
  shift(upper.before, lower.after, margin);
  std::size_t fewest = std::numeric_limits<std::size_t>::max();
  for (int idle = 0; fewest > 0 && idle < most_idle_sweeps;) {
    const std::size_t outside = sweep.sweep_bounds(lower, upper, guess.before, margin);
    idle = outside < fewest ? 0 : idle + 1;
    fewest = std::min(fewest, outside);
  }
  sweep.rewrite(guess.before, guess.after, [](std::size_t, std::size_t) {});
  return fewest == 0;
}

}  // namespace

double solve_stage(const StageSweep& sweep, const StageFigures<double>& figures, double goal,
                   const FigureArray& scratch, const std::function<void(double done)>& report) {
  constexpr double figures_in_a_minute = 5e9;
  double sweeps_left =
      std::max(400.0, figures_in_a_minute / (static_cast<double>(sweep.size()) + 1e5));
  double done = 0;
  const auto count_sweep = [&](double change) {
    if (--sweeps_left < 0) fail<EndlessPlay>("this race can last very long");
    // The proof takes the last quarter.
    done = std::max(done, 0.75 * std::min(std::log(change) / std::log(goal), 1.0));
    report(done);
  };
  // Floats could not tell a guide's ties.
  figures.guide != nullptr ? clear_figures(sweep, figures)
                           : guess_in_floats(sweep, figures, scratch, count_sweep);
  Guesser<double> guesser(sweep, figures, scratch, count_sweep);
  constexpr double step = 16;
  constexpr double widest_margin = 1e-10;
  const double least_change = 8 * sweep.rounding();
  double margin = goal;
  for (double change = goal / 5;; change /= step) {
    guesser.settle(std::max(change, least_change));
    if (verify(sweep, figures, margin, scratch)) return margin;
    if (change > least_change) continue;
    // In a long game the roundings add up to more than the goal.
    if (margin >= widest_margin) fail<EndlessPlay>("this race could go on for ever");
    margin = std::min(margin * step, widest_margin);
  }
}

}  // namespace ladders

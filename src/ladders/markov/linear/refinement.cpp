#include "ladders/markov/linear/refinement.hpp"

#include <algorithm>
#include <cmath>

#include "ladders/markov/linear/accuracy.hpp"

namespace ladders {
namespace {

/// Turns residuals into bounds. (I - Q)^-1 has no negative entry, so if (I - Q) y >= f for some y,
/// and the residual is at most c f, the error is at most c y. Three choices of y are tried in turn.
class ErrorProof {
 public:
  ErrorProof(const Equations& equations, const RoughSolve& rough, const std::vector<double>& given,
             const SolveRequest& request)
      : equations_(equations), rough_(rough), given_(given), request_(request) {}

  /// Of each entry of `x`, relative to that entry.
  double bound(const std::vector<double>& x, const Residual& residual) {
    x_ = &x;
    residual_ = &residual;
    floor_ = request_.negligible > 0 ? request_.negligible * std::ranges::max(x) : 0;
    // y = x, for which f is b less the residual.
    double best = largest_ratio([&](State i) { return residual.largest(i); },
                                [&](State i) { return given_[i] - residual.largest(i); });
    // y = the expected steps, for which f = 1.
    if (const auto* steps = request_.transposed ? nullptr : request_.steps;
        steps != nullptr && best > request_.enough) {
      best = std::min(best, by_vector(steps->parts, [&](State) { return 1 - steps->error; }));
    }
    // y = (I - Q)^-1 times the flow through each state, which takes a solve. It cannot do better
    // than the residual's share of that flow.
    if (best > request_.enough && 4 * backward_error(x, residual, floor_) < std::min(best, 1e-2)) {
      if (made_to_measure_.empty()) make_to_measure();
      best = std::min(best, by_vector(made_to_measure_, [&](State i) { return image_[i]; }));
    }
    return relative_to_truth(best);
  }

  /// The largest share of the flow through a state that is unaccounted for.
  double backward_error(const std::vector<double>& x, const Residual& residual,
                        double floor) const {
    return largest_ratio([&](State i) { return residual.largest(i); },
                         [&](State i) { return std::max(x[i], floor) * equations_.diagonal(i); });
  }

 private:
  /// Over the states inside. Infinite if a positive top has no positive bottom.
  template <class Top, class Bottom>
  double largest_ratio(const Top& top, const Bottom& bottom) const {
    double largest = 0;
    for (State i = 0; i < given_.size(); ++i) {
      if (!equations_.inside()[i]) continue;
      const double above = top(i);
      const double below = bottom(i);
      if (above <= largest * below && below >= 0) continue;
      if (!(below > 0) || !std::isfinite(above)) return infinity;
      largest = above / below;
    }
    return largest;
  }

  template <class Image>
  double by_vector(const std::vector<double>& y, const Image& image) const {
    const auto& x = *x_;
    const double multiple = largest_ratio([&](State i) { return residual_->largest(i); }, image);
    // Entries of zero are exact if none of them has a residual, as then nothing feeds them.
    const auto top = [&](State i) {
      return floor_ == 0 && x[i] == 0 && residual_->largest(i) == 0 ? 0 : std::abs(y[i]);
    };
    return multiple * largest_ratio(top, [&](State i) { return std::max(x[i], floor_); });
  }

  void make_to_measure() {
    std::vector<double> scale(given_.size());
    image_.assign(given_.size(), 0);
    for (State i = 0; i < given_.size(); ++i) {
      if (!equations_.inside()[i]) continue;
      scale[i] = std::max((*x_)[i], floor_);
      image_[i] = scale[i] * equations_.diagonal(i);
    }
    made_to_measure_ = rough_(image_, scale);
    Residual missed(image_);
    equations_.subtract(missed, made_to_measure_, request_.transposed);
    for (State i = 0; i < given_.size(); ++i) image_[i] -= missed.largest(i);
  }

  const Equations& equations_;
  const RoughSolve& rough_;
  const std::vector<double>& given_;
  const SolveRequest& request_;
  const std::vector<double>* x_ = nullptr;
  const Residual* residual_ = nullptr;
  double floor_ = 0;
  std::vector<double> made_to_measure_;
  /// At most (I - Q) times that vector.
  std::vector<double> image_;
};

}  // namespace

void refine(const Equations& equations, const RoughSolve& rough, const std::vector<double>& given,
            const SolveRequest& request, Solution<double>& solution) {
  constexpr int most_rounds = 16;
  // An iteration knows nothing of entries far below the largest. Each round sees further down.
  constexpr double first_sight = 1e-8;
  constexpr double gain_in_sight = 1e-5;
  const double error_of_method = solution.error;
  const bool came_with_a_bound = std::isfinite(error_of_method);
  double sight = first_sight;
  ErrorProof proof(equations, rough, given, request);
  for (int round = 0; round < most_rounds; ++round, sight *= gain_in_sight) {
    std::vector<double>& x = solution.parts;
    Residual residual(given);
    equations.subtract(residual, x, request.transposed);
    // A correction costs less than a proof where the method is direct, and all but always helps.
    if (round == 0 && (!came_with_a_bound || request.enough > finest_error))
      solution.error = std::min(solution.error, proof.bound(x, residual));
    if (solution.error <= request.enough) return;

    std::vector<double> scale;
    if (!came_with_a_bound) {
      const double floor = std::max(sight, request.negligible) * std::ranges::max(x);
      constexpr double settled = 1e-2;
      const bool is_stalled = proof.backward_error(x, residual, floor) > settled;
      const bool is_too_stiff =
          std::isinf(solution.error) && round > 0 && proof.backward_error(x, residual, 0) < 1e-10;
      if (is_stalled || is_too_stiff) return;
      for (const double value : x) scale.push_back(std::max(value, floor));
    }

    // The residual of x + d is that of d with x's residual as the right side. Taken so, it is free
    // of the rounding of x + d, which is then only one rounding in each entry.
    std::vector<double> corrected = rough(residual.values, scale);
    if (came_with_a_bound) {
      // A direct solve errs by no more than if its right side were off by its own bound.
      for (double& value : residual.values) value *= error_of_method;
    } else {
      equations.subtract(residual, corrected, request.transposed);
    }
    bool is_clamped = false;
    for (State i = 0; i < x.size(); ++i) {
      corrected[i] += x[i];
      is_clamped = is_clamped || corrected[i] < 0;
      corrected[i] = std::max(corrected[i], 0.0);
    }
    const double error = is_clamped ? infinity : proof.bound(corrected, residual) + roundoff;
    const double before = solution.error;
    if (error > before) return;
    x = std::move(corrected);
    solution.error = error;
    // After a direct solve, one correction gains all that there is to gain.
    const bool is_spent = came_with_a_bound || before < 10 * error;
    if (error <= request.enough || is_spent) return;
  }
}

}  // namespace ladders

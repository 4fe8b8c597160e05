#include "ladders/markov/linear/gmres.hpp"

#include <algorithm>

#include <Eigen/Core>
#include <Eigen/Jacobi>

#include "ladders/base/numbers/scalar.hpp"

namespace ladders {
namespace {

using Column = Eigen::Map<Eigen::VectorXd>;

Column as_column(std::vector<double>& values) { return {values.data(), std::ssize(values)}; }

/// Adds to `solution` the best correction in a Krylov space of `residual`, and takes its cost off
/// the budget. Says whether that brought the residual down to `wanted`, or to what rounding allows.
bool improve(const LinearMap& map, std::vector<double> residual, double wanted, GmresLimits& limits,
             std::vector<double>& solution, Work& work) {
  constexpr std::size_t basis_entries = 40'000'000;
  const auto most =
      static_cast<Eigen::Index>(std::clamp<std::size_t>(basis_entries / solution.size(), 40, 400));
  const double known_norm = as_column(solution).norm();
  Eigen::MatrixXd triangle = Eigen::MatrixXd::Zero(most + 1, most);
  Eigen::VectorXd right = Eigen::VectorXd::Zero(most + 1);
  Eigen::VectorXd shares;
  std::vector<Eigen::JacobiRotation<double>> rotations;
  std::vector<std::vector<double>> basis;

  double length = as_column(residual).norm();
  right[0] = length;
  bool converged = false;
  for (Eigen::Index k = 0; k < most && !converged && length > 0 && limits.budget > 0; ++k) {
    work.poll();
    limits.budget -= limits.map_cost + static_cast<double>(k * solution.size());
    // Arnoldi: w = (I - M) v_k, less its parts h_ik along v_0 ... v_k; then v_k+1 = w / |w|.
    as_column(residual) /= length;
    basis.push_back(std::move(residual));
    residual = map(basis.back());
    auto next = as_column(residual);
    next = as_column(basis.back()) - next;
    auto column = triangle.col(k);
    for (Eigen::Index i = 0; i <= k; ++i) {
      column[i] = next.dot(as_column(basis[i]));
      next -= column[i] * as_column(basis[i]);
    }
    length = next.norm();
    column[k + 1] = length;
    // The best correction V y minimises |b e_0 - H y|. Rotations make H triangular, and leave the
    // residual's length in the last entry of the right side.
    for (Eigen::Index i = 0; i < k; ++i) column.applyOnTheLeft(i, i + 1, rotations[i].adjoint());
    rotations.emplace_back().makeGivens(column[k], column[k + 1]);
    column.applyOnTheLeft(k, k + 1, rotations[k].adjoint());
    right.applyOnTheLeft(k, k + 1, rotations[k].adjoint());
    shares = triangle.topLeftCorner(k + 1, k + 1)
                 .triangularView<Eigen::Upper>()
                 .solve(right.head(k + 1));
    const double floor = std::max(wanted, 16 * roundoff * std::max(known_norm, shares.norm()));
    converged = std::abs(right[k + 1]) <= floor;

    // Near the floor, the basis loses its orthogonality and the gains stop dead; a restart mends
    // it.
    if (std::abs(right[k + 1]) < 1e4 * floor && std::abs(rotations[k].s()) > 0.995) break;
  }
  for (Eigen::Index i = 0; i < shares.size(); ++i)
    as_column(solution) += shares[i] * as_column(basis[i]);
  return converged;
}

}  // namespace

std::vector<double> approach_fixed_point(const LinearMap& map, const std::vector<double>& constant,
                                         GmresLimits& limits, Work& work) {
  constexpr int most_restarts = 60;
  constexpr double least_gain = 0.9;
  std::vector<double> solution(constant.size());
  std::vector<double> residual = constant;
  const double constant_norm = as_column(residual).norm();
  double last_norm = constant_norm;
  for (int restart = 0; restart < most_restarts && last_norm > 0; ++restart) {
    if (improve(map, std::move(residual), limits.tolerance * constant_norm, limits, solution, work))
      break;
    // r = c + M x - x.
    residual = map(solution);
    for (std::size_t i = 0; i < residual.size(); ++i) residual[i] += constant[i] - solution[i];
    const double norm = as_column(residual).norm();
    if (!(norm < least_gain * last_norm)) break;
    last_norm = norm;
  }
  return solution;
}

}  // namespace ladders

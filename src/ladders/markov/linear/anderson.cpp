#include "ladders/markov/linear/anderson.hpp"

#include <Eigen/Cholesky>

namespace ladders {

Eigen::VectorXd Anderson::next(const Eigen::VectorXd& x, const Eigen::VectorXd& mapped) {
  const Eigen::VectorXd residual = mapped - x;
  Eigen::VectorXd mixed = mapped;
  if (last_mapped_.size() == 0) {
    mapped_changes_ = residual_changes_ = Eigen::MatrixXd::Zero(x.size(), memory);
  } else if (const double size = (residual - last_residual_).norm(); size > 0) {
    const int column = changes_++ % memory;
    // Columns of length 1 keep the normal equations well scaled as the residuals fall.
    mapped_changes_.col(column) = (mapped - last_mapped_) / size;
    residual_changes_.col(column) = (residual - last_residual_) / size;
    Eigen::VectorXd towards(memory);
    for (int other = 0; other < memory; ++other) {
      products_(other, column) = products_(column, other) =
          residual_changes_.col(other).dot(residual_changes_.col(column));
      towards(other) = residual_changes_.col(other).dot(residual);
    }
    constexpr double ridge = 1e-10;
    const Eigen::MatrixXd normal = products_ + ridge * Eigen::MatrixXd::Identity(memory, memory);
    const Eigen::VectorXd shares = normal.ldlt().solve(towards);
    for (int other = 0; other < memory; ++other)
      mixed -= shares(other) * mapped_changes_.col(other);
  }
  last_mapped_ = mapped;
  last_residual_ = residual;
  return mixed;
}

}  // namespace ladders

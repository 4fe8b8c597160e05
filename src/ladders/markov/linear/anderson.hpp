#pragma once

#include <Eigen/Core>

namespace ladders {

/// Anderson acceleration of an iteration x <- f(x). Each next x is the mix of the last few f(x)
/// whose residuals f(x) - x would mix to the least. It proves nothing, and may not converge.
class Anderson {
 public:
  /// Gives the next x, from the present one and f of it.
  Eigen::VectorXd next(const Eigen::VectorXd& x, const Eigen::VectorXd& mapped);

 private:
  static constexpr int memory = 6;

  Eigen::VectorXd last_mapped_;
  Eigen::VectorXd last_residual_;
  /// The latest changes of those two, a column each, and the inner products of the second.
  Eigen::MatrixXd mapped_changes_;
  Eigen::MatrixXd residual_changes_;
  Eigen::MatrixXd products_ = Eigen::MatrixXd::Zero(memory, memory);
  int changes_ = 0;
};

}  // namespace ladders

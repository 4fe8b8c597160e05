#pragma once

#include "ladders/chain/ordering.hpp"

namespace ladders {

/// Solves systems whose elimination would fill up. The short edges are eliminated, which is cheap,
/// and GMRES finds the values at the ends of the long ones. With every back edge counted as long,
/// that is a Gauss-Seidel sweep as preconditioner.
class Iteration {
 public:
  Iteration(const Chain& chain, const std::vector<double>& weights, const Flags& inside,
            const BackEdges& back, Work& work);

  /// Approximates (I - Q)^-1 b, or b (I - Q)^-1. The caller must check the residual.
  std::vector<double> solve(const std::vector<double>& given, bool transposed, Work& work) const;
  double solve_cost() const;

 private:
  struct LongEdge {
    State from;
    /// Index in `ends_`.
    std::uint32_t end;
    double probability;
  };

  /// Adds what the long edges carry to `values`, and solves for the short ones.
  void sweep(const std::vector<double>& at_ends, std::vector<double>& values,
             bool transposed) const;
  /// What a solution makes the long edges carry.
  std::vector<double> carried(const std::vector<double>& values, bool transposed) const;

  std::optional<Elimination<double>> short_edges_;
  std::vector<LongEdge> long_edges_;
  std::vector<State> ends_;
};

}  // namespace ladders

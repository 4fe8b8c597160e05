#pragma once

#include "ladders/markov/linear/elimination_plan.hpp"
#include "ladders/markov/linear/residual.hpp"
#include "ladders/markov/linear/solver.hpp"

namespace ladders {

/// Solves systems whose elimination would fill up. The short edges are eliminated, which is cheap,
/// and GMRES finds the values at the ends of the long ones. With every back edge counted as long,
/// that is a Gauss-Seidel sweep as preconditioner.
class IterativeSolver : public Solver<double> {
 public:
  /// A run of GMRES gives up after `budget` multiplications.
  IterativeSolver(const Chain& chain, const Flags& inside, const BackEdges& back, double budget,
                  Work& work);

  Solution<double> solve(const Vector<double>& given, const SolveRequest& request) const override;
  double solve_cost() const override;

 private:
  struct LongEdge {
    State from;
    /// Index in `ends_`.
    std::uint32_t end;
    double probability;
  };

  struct Run {
    std::vector<double> values;
    bool is_cut_short = false;
  };

  /// One run of GMRES, which measures each value against its `scale`, if there are any.
  Run approximate(const std::vector<double>& given, const std::vector<double>& scale,
                  bool transposed) const;
  /// Adds what the long edges carry to `values`, and solves for the short ones: everywhere, or only
  /// as far as `carried` needs.
  void sweep(const std::vector<double>& at_ends, std::vector<double>& values, bool transposed,
             bool everywhere) const;
  /// What a solution makes the long edges carry.
  std::vector<double> carried(const std::vector<double>& values, bool transposed) const;

  Equations equations_;
  double budget_;
  Work& work_;
  std::optional<Factors<double>> short_edges_;
  std::vector<LongEdge> long_edges_;
  std::vector<State> ends_;
  std::vector<State> needed_for_ends_;
};

}  // namespace ladders

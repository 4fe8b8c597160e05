#include "ladders/markov/linear/iteration.hpp"

#include <algorithm>

#include "ladders/markov/linear/gmres.hpp"
#include "ladders/markov/linear/refinement.hpp"

namespace ladders {
namespace {

/// The longest back edge worth eliminating: none, unless a narrow band holds a good share of them.
State worthwhile_reach(const BackEdges& back) {
  constexpr double narrow_band = 12;
  constexpr double good_share = 0.25;
  for (State reach = 4096; reach >= 16 && back.share_within(reach) >= good_share; reach /= 4) {
    if (back.width(reach) <= narrow_band) return reach;
  }
  return 0;
}

}  // namespace

IterativeSolver::IterativeSolver(const Chain& chain, const Flags& inside, const BackEdges& back,
                                 double budget, Work& work)
    : equations_(chain, inside, work), budget_(budget), work_(work) {
  const auto weights = chain.weights.as<double>();
  const State band = worthwhile_reach(back);
  const auto edges = static_cast<double>(chain.edges.size());
  Reach reach;
  // A long edge ahead can fill a row with all the band that it passes. The last choice never fills.
  for (const Reach choice :
       {Reach{.back = band}, Reach{.back = band, .ahead = band}, Reach{.back = 0}}) {
    reach = choice;
    short_edges_ = RowElimination<double>::factor(chain, weights, inside, reach, infinity,
                                                  6 * edges + 2.0 * chain.size(), work);
    if (short_edges_) break;
  }

  std::vector<std::uint32_t> end_of(chain.size(), no_state);
  for (State from = 0; from < chain.size(); ++from) {
    for (const Edge edge : chain.row(from)) {
      if (!reach.cuts(from, edge.to) || !inside[from] || !inside[edge.to]) continue;
      if (end_of[edge.to] == no_state) {
        end_of[edge.to] = static_cast<std::uint32_t>(ends_.size());
        ends_.push_back(edge.to);
      }
      long_edges_.push_back({from, end_of[edge.to], weights[edge.weight]});
    }
  }
  needed_for_ends_ = short_edges_->places_needed_for(ends_);
}

void IterativeSolver::sweep(const std::vector<double>& at_ends, std::vector<double>& values,
                            bool transposed, bool everywhere) const {
  if (transposed) {
    for (std::size_t end = 0; end < at_ends.size(); ++end) values[ends_[end]] += at_ends[end];
  } else {
    for (const LongEdge& edge : long_edges_)
      values[edge.from] += edge.probability * at_ends[edge.end];
  }
  short_edges_->solve(values, transposed,
                      std::span(needed_for_ends_).first(everywhere ? 0 : needed_for_ends_.size()));
}

std::vector<double> IterativeSolver::carried(const std::vector<double>& values,
                                             bool transposed) const {
  std::vector<double> at_ends(ends_.size());
  if (transposed) {
    for (const LongEdge& edge : long_edges_)
      at_ends[edge.end] += edge.probability * values[edge.from];
  } else {
    for (std::size_t end = 0; end < ends_.size(); ++end) at_ends[end] = values[ends_[end]];
  }
  return at_ends;
}

IterativeSolver::Run IterativeSolver::approximate(const std::vector<double>& given,
                                                  const std::vector<double>& scale,
                                                  bool transposed) const {
  // GMRES works on the values at the ends, each divided by its scale.
  std::vector<double> units(ends_.size(), 1);
  for (std::size_t end = 0; end < ends_.size() && !scale.empty(); ++end) {
    const double unit = scale[ends_[end]] * (transposed ? equations_.diagonal(ends_[end]) : 1);
    if (std::isnormal(unit)) units[end] = unit;
  }
  std::vector<double> values = given;
  const auto sweep_with = [&](std::vector<double> at_ends, bool everywhere) {
    for (std::size_t end = 0; end < ends_.size(); ++end) at_ends[end] *= units[end];
    sweep(at_ends, values, transposed, everywhere);
    at_ends = carried(values, transposed);
    for (std::size_t end = 0; end < ends_.size(); ++end) at_ends[end] /= units[end];
    return at_ends;
  };
  const auto first_trip = sweep_with(std::vector<double>(ends_.size()), false);
  const LinearMap round_trip = [&](const std::vector<double>& at_ends) {
    std::ranges::fill(values, 0);
    return sweep_with(at_ends, false);
  };
  // Corrections and proofs need fewer digits than the solution itself.
  GmresLimits limits{scale.empty() ? 1e-13 : 1e-8, 2 * short_edges_->solve_cost(), budget_};
  const auto at_ends = approach_fixed_point(round_trip, first_trip, limits, work_);
  values = given;
  sweep_with(at_ends, true);
  return {std::move(values), limits.budget <= 0};
}

Solution<double> IterativeSolver::solve(const Vector<double>& given,
                                        const SolveRequest& request) const {
  const RoughSolve rough = [&](const std::vector<double>& b, const std::vector<double>& scale) {
    return approximate(b, scale, request.transposed).values;
  };
  Run first = request.guess.empty() ? approximate(given.parts, {}, request.transposed)
                                    : Run{{request.guess.begin(), request.guess.end()}};
  Solution<double> solution;
  solution.parts = std::move(first.values);
  solution.error = infinity;
  for (double& value : solution.parts) value = std::max(value, 0.0);
  // One longer run would gain more than corrections that are each cut short in their turn.
  if (std::isfinite(request.enough) && !first.is_cut_short)
    refine(equations_, rough, given.parts, request, solution);
  return solution;
}

double IterativeSolver::solve_cost() const {
  constexpr double typical_sweeps = 60;
  return typical_sweeps * short_edges_->solve_cost();
}

}  // namespace ladders

#include "ladders/chain/iteration.hpp"

#include <algorithm>

#include "ladders/chain/gmres.hpp"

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

Iteration::Iteration(const Chain& chain, const std::vector<double>& weights, const Flags& inside,
                     const BackEdges& back, Work& work) {
  const State band = worthwhile_reach(back);
  const auto edges = static_cast<double>(chain.edges.size());
  Reach reach;
  // A long edge ahead can fill a row with all the band that it passes. The last choice never fills.
  for (const Reach choice :
       {Reach{.back = band}, Reach{.back = band, .ahead = band}, Reach{.back = 0}}) {
    reach = choice;
    short_edges_ = Elimination<double>::factor(
        chain, weights, inside, {.reach = reach, .max_entries = 6 * edges + 2.0 * chain.size()},
        work);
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
}

void Iteration::sweep(const std::vector<double>& at_ends, std::vector<double>& values,
                      bool transposed) const {
  if (transposed) {
    for (std::size_t end = 0; end < at_ends.size(); ++end) values[ends_[end]] += at_ends[end];
    short_edges_->solve_transposed(values);
  } else {
    for (const LongEdge& edge : long_edges_)
      values[edge.from] += edge.probability * at_ends[edge.end];
    short_edges_->solve(values);
  }
}

std::vector<double> Iteration::carried(const std::vector<double>& values, bool transposed) const {
  std::vector<double> at_ends(ends_.size());
  if (transposed) {
    for (const LongEdge& edge : long_edges_)
      at_ends[edge.end] += edge.probability * values[edge.from];
  } else {
    for (std::size_t end = 0; end < ends_.size(); ++end) at_ends[end] = values[ends_[end]];
  }
  return at_ends;
}

std::vector<double> Iteration::solve(const std::vector<double>& given, bool transposed,
                                     Work& work) const {
  std::vector<double> values = given;
  sweep(std::vector<double>(ends_.size()), values, transposed);
  const LinearMap round_trip = [&](const std::vector<double>& at_ends) {
    std::ranges::fill(values, 0);
    sweep(at_ends, values, transposed);
    return carried(values, transposed);
  };
  const auto at_ends = approach_fixed_point(round_trip, carried(values, transposed), work);
  values = given;
  sweep(at_ends, values, transposed);
  for (double& value : values) value = std::max(value, 0.0);
  return values;
}

double Iteration::solve_cost() const {
  constexpr double typical_sweeps = 40;
  return typical_sweeps * short_edges_->solve_cost();
}

}  // namespace ladders

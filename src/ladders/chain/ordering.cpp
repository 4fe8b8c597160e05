#include "ladders/chain/ordering.hpp"

#include <algorithm>
#include <utility>

#include <Eigen/OrderingMethods>
#include <Eigen/SparseCore>

namespace ladders {

BackEdges::BackEdges(const Chain& chain, const Flags& inside) : chain_(chain) {
  for (State from = 0; from < chain.size(); ++from) {
    if (!inside[from]) continue;
    for (const Edge edge : chain.row(from)) {
      if (edge.to < from && inside[edge.to]) edges_.emplace_back(from, edge.to);
    }
  }
}

double BackEdges::width(State reach) const {
  // A state is in the reduced rows between itself and the highest state that leads to it.
  Flags counted(chain_.size());
  double entries = 0;
  for (auto edge = edges_.rbegin(); edge != edges_.rend(); ++edge) {
    const auto [from, to] = *edge;
    if (from - to <= reach && !std::exchange(counted[to], 1)) entries += from - to;
  }
  return entries / chain_.size();
}

double BackEdges::share_within(State reach) const {
  const auto within =
      std::ranges::count_if(edges_, [&](auto edge) { return edge.first - edge.second <= reach; });
  return static_cast<double>(within) / static_cast<double>(std::max<std::size_t>(edges_.size(), 1));
}

double BackEdges::elimination_work() const {
  const double row = width();
  return row * (static_cast<double>(chain_.edges.size()) + row * chain_.size());
}

bool suits_natural_order(const Chain& chain, const BackEdges& back) {
  constexpr double trifling_work = 3e7;
  constexpr double narrow_band = 40;
  const double width = back.width();
  return (width <= narrow_band && 3 * width * chain.size() <= EliminationPlan{}.max_entries) ||
         back.elimination_work() <= trifling_work;
}

std::vector<State> fill_reducing_places(const Chain& chain, const Flags& inside) {
  std::vector<Eigen::Triplet<float>> entries;
  for (State from = 0; from < chain.size(); ++from) {
    entries.emplace_back(from, from, 1);
    for (const Edge edge : chain.row(from)) {
      if (inside[from] && inside[edge.to]) entries.emplace_back(from, edge.to, 1);
    }
  }
  Eigen::SparseMatrix<float> pattern(chain.size(), chain.size());
  pattern.setFromTriplets(entries.begin(), entries.end());
  Eigen::AMDOrdering<int>::PermutationType order;
  Eigen::AMDOrdering<int>()(pattern, order);

  std::vector<State> place(chain.size());
  for (State step = 0; step < chain.size(); ++step)
    place[order.indices()[step]] = chain.size() - 1 - step;
  return place;
}

}  // namespace ladders

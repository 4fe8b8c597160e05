#include "ladders/markov/linear/back_edges.hpp"

#include <algorithm>
#include <numeric>

namespace ladders {

BackEdges::BackEdges(const Chain& chain, const Flags& inside) : chain_(chain) {
  constexpr State long_span = 256;
  for (State from = 0; from < chain.size(); ++from) {
    if (!inside[from]) continue;
    State farthest = from;
    for (const Edge edge : chain.row(from)) {
      // One comparison passes over the short edges ahead, which are most.
      if (edge.to - from <= long_span || !inside[edge.to]) continue;
      if (edge.to < from) edges_.emplace_back(from, edge.to);
      farthest = std::max(farthest, edge.to);
    }
    if (farthest > from) leaps_.emplace_back(from, farthest);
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

Fill BackEdges::fill() const {
  // A row passes through the states that it leads to, and then through the end of each back edge
  // that it has stepped over. Each pass adds one reduced row to it.
  const double row = width();
  constexpr double most_ends_under_a_short_edge = 256;
  const double share_of_ends = std::min(static_cast<double>(edges_.size()) / chain_.size(), 1.0);
  double passes = static_cast<double>(chain_.edges.size()) +
                  share_of_ends * std::min(row, most_ends_under_a_short_edge) * chain_.size() / 4;
  if (!leaps_.empty()) {
    std::vector<State> ends_up_to(chain_.size());
    for (const auto& [from, to] : edges_) ends_up_to[to] = 1;
    std::partial_sum(ends_up_to.begin(), ends_up_to.end(), ends_up_to.begin());
    for (const auto& [from, to] : leaps_) passes += ends_up_to[to] - ends_up_to[from];
  }
  return {.multiplications = passes * (row + 1), .entries = passes + row * chain_.size()};
}

}  // namespace ladders

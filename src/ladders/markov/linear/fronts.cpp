#include "ladders/markov/linear/fronts.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include <Eigen/OrderingMethods>
#include <Eigen/SparseCore>

namespace ladders {
namespace {

/// All states, by approximate minimum degree.
std::vector<State> fill_reducing_order(const Chain& chain, const Flags& inside) {
  std::vector<State> states(chain.size());
  std::iota(states.begin(), states.end(), 0);
  if (is_dense(chain)) return states;
  std::vector<Eigen::Triplet<float>> entries;
  entries.reserve(chain.edges.size() + chain.size());
  for (State from = 0; from < chain.size(); ++from) {
    entries.emplace_back(from, from, 1);
    for (const Edge edge : chain.row(from)) {
      if (inside[from] && inside[edge.to])
        entries.emplace_back(std::max(from, edge.to), std::min(from, edge.to), 1);
    }
  }
  Eigen::SparseMatrix<float> pattern(chain.size(), chain.size());
  pattern.setFromTriplets(entries.begin(), entries.end());
  Eigen::AMDOrdering<int>::PermutationType order;
  Eigen::AMDOrdering<int>()(pattern.selfadjointView<Eigen::Lower>(), order);
  for (State step = 0; step < chain.size(); ++step) states[step] = order.indices()[step];
  return states;
}

}  // namespace

std::optional<Fronts> Fronts::find(const Chain& chain, const Flags& inside, double max_entries,
                                   Work& work) {
  auto order = fill_reducing_order(chain, inside);
  const auto outside =
      std::stable_partition(order.begin(), order.end(), [&](State state) { return inside[state]; });
  Fronts found;
  found.step_of.resize(chain.size());
  for (State step = 0; step < chain.size(); ++step) found.step_of[order[step]] = step;
  found.file_links(chain, inside);
  if (!found.group_into_fronts(outside - order.begin(), max_entries, work)) return std::nullopt;
  return found;
}

void Fronts::file_links(const Chain& chain, const Flags& inside) {
  const auto for_each_link = [&](const auto& take) {
    for (State state = 0; state < chain.size(); ++state) {
      if (!inside[state]) continue;
      const State from = step_of[state];
      for (const Edge edge : chain.row(state)) {
        const State to = inside[edge.to] ? step_of[edge.to] : no_state;
        if (to != from) take(std::min(from, to), Link{std::max(from, to), edge.weight, from < to});
      }
    }
  };
  link_begin_.assign(chain.size() + 1, 0);
  for_each_link([&](State step, Link) { ++link_begin_[step]; });
  std::partial_sum(link_begin_.begin(), link_begin_.end(), link_begin_.begin());
  links_ = large_vector<Link>(link_begin_.back());
  for_each_link([&](State step, Link link) { links_[--link_begin_[step]] = link; });
}

bool Fronts::group_into_fronts(State steps, double max_entries, Work& work) {
  // Eliminating a state joins all that it touches: its own links, and the boundary of each front
  // of which it is the first boundary state.
  std::vector<std::vector<std::uint32_t>> waiting(steps);
  const auto for_each_touched = [&](State step, const auto& take) {
    for (const Link link : links(step)) {
      if (link.other != no_state) take(link.other);
    }
    for (const auto child : waiting[step]) std::ranges::for_each(fronts[child].boundary, take);
  };
  std::vector<std::uint32_t> front_of(steps, no_state);
  std::vector<State> counted_at(steps, no_state);

  for (State step = 0; step < steps;) {
    const auto index = static_cast<std::uint32_t>(fronts.size());
    Front front{.first = step};
    std::vector<State> members{step};
    front_of[step] = index;
    // The next state joins if that pads the block with few zeros, as larger blocks run faster.
    for (double zeros = 0; step < steps && front_of[step] == index; ++step, ++front.pivots) {
      for_each_touched(step, [&](State other) {
        if (front_of[other] != index && std::exchange(counted_at[other], step) != step)
          zeros += front.pivots;
      });
      if (zeros > 16 + 0.1 * front.pivots * static_cast<double>(members.size())) break;
      for_each_touched(step, [&](State other) {
        if (std::exchange(front_of[other], index) != index) members.push_back(other);
      });
      front.children.insert(front.children.end(), waiting[step].begin(), waiting[step].end());
    }
    std::ranges::sort(members);
    front.boundary.assign(members.begin() + front.pivots, members.end());
    if (!front.boundary.empty()) waiting[front.boundary.front()].push_back(index);

    const auto size = static_cast<double>(members.size());
    const auto rest = static_cast<double>(front.boundary.size());
    fill.entries += size * size - rest * rest;
    // Moving the boundary's block on to the next front takes as long as a dozen pivots.
    fill.multiplications += (size * size * size - rest * rest * rest) / 3 + 12 * rest * rest;
    if (fill.entries + rest * rest > max_entries) return false;
    fronts.push_back(std::move(front));
    if (index % 1024 == 0) work.poll();
  }
  return true;
}

}  // namespace ladders

#pragma once

#include <algorithm>
#include <unordered_map>

#include "ladders/process/explore.hpp"

namespace ladders {

/// An indexed process, cut down to the positions that can follow from some under a policy. They
/// keep their order, and are ranked without gaps.
template <Indexed P>
class WithinReach : public P {
 public:
  using Position = typename P::Position;

  /// `start` must not be won. Throws `TooLarge`.
  template <PolicyOf<P> Policy>
  WithinReach(const P& process, const Policy& policy, const Position& start, Work& work)
      : WithinReach(process, policy, std::array<std::uint64_t, 1>{process.rank(start)}, work) {}
  /// From the positions with these ranks.
  template <PolicyOf<P> Policy>
  WithinReach(const P& process, const Policy& policy, std::span<const std::uint64_t> starts,
              Work& work)
      : P(process) {
    const auto reach = [&](std::uint64_t rank) {
      if (new_ranks_.try_emplace(rank).second) old_ranks_.push_back(rank);
    };
    std::ranges::for_each(starts, reach);
    double edges = 0;
    for (std::size_t next = 0; next < old_ranks_.size(); ++next) {
      if (next % 4096 == 0) {
        work.progress("Listing the states", -1);
        require_transitions(edges);
      }
      for_each_successor(process, policy, unrank(next), [&](OutcomeId, const Position& after) {
        ++edges;
        if (!process.winner(after)) reach(P::rank(after));
      });
    }
    std::ranges::sort(old_ranks_);
    for (State rank = 0; rank < size(); ++rank) new_ranks_[old_ranks_[rank]] = rank;
  }

  State size() const { return static_cast<State>(old_ranks_.size()); }
  State rank(const Position& position) const { return new_ranks_.at(P::rank(position)); }
  Position unrank(std::uint64_t rank) const { return P::unrank(old_ranks_[rank]); }

 private:
  std::vector<std::uint64_t> old_ranks_;
  std::unordered_map<std::uint64_t, State> new_ranks_;
};

}  // namespace ladders

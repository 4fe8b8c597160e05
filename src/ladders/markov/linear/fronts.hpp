#pragma once

#include <optional>

#include "ladders/base/work/work.hpp"
#include "ladders/markov/linear/back_edges.hpp"

namespace ladders {

/// An order of elimination that keeps the fill low, and the dense blocks in which it can be carried
/// out (the multifrontal method). It depends on the chain's graph alone, taken as undirected.
/// States are known here by the step at which they are eliminated.
struct Fronts {
  /// An edge, filed under whichever of its two states is eliminated first.
  struct Link {
    /// The other state; `no_state` if the edge leaves the system.
    State other;
    std::uint32_t weight : 31;
    std::uint32_t is_outgoing : 1;
  };

  /// A run of states that are eliminated together, with the later states that they touch.
  struct Front {
    State first = 0;
    State pivots = 0;
    /// In rising order.
    std::vector<State> boundary;
    /// The earlier fronts whose boundaries this one takes over.
    std::vector<std::uint32_t> children;
  };

  /// By state, the step that eliminates it. Those outside the system come last.
  std::vector<State> step_of;
  std::vector<Front> fronts;
  Fill fill{0, 0};

  /// Nothing if the factors would have over `max_entries` entries.
  static std::optional<Fronts> find(const Chain& chain, const Flags& inside, double max_entries,
                                    Work& work);

  std::span<const Link> links(State step) const {
    return {links_.data() + link_begin_[step], links_.data() + link_begin_[step + 1]};
  }

 private:
  void file_links(const Chain& chain, const Flags& inside);
  bool group_into_fronts(State steps, double max_entries, Work& work);

  std::vector<Link> links_;
  std::vector<std::uint32_t> link_begin_;
};

/// Whether a chain has so many edges that no order of elimination is much better than another.
inline bool is_dense(const Chain& chain) {
  return 16.0 * static_cast<double>(chain.edges.size()) > 1.0 * chain.size() * chain.size();
}

}  // namespace ladders

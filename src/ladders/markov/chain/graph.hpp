#pragma once

// What is certain, possible or impossible is decided here, on the graph, with no arithmetic.

#include <algorithm>
#include <optional>
#include <span>

#include "ladders/markov/chain/chain.hpp"

namespace ladders {

/// The communicating classes, numbered so that no edge leads to a class with a higher number.
struct Classes {
  std::vector<std::uint32_t> of_state;
  Flags closed;

  explicit Classes(const Chain& chain);
  std::uint32_t count() const { return static_cast<std::uint32_t>(closed.size()); }
  /// In rising order.
  std::span<const State> members(std::uint32_t index) const {
    return {members_.data() + begin_[index], members_.data() + begin_[index + 1]};
  }
  /// The states that are in no closed class.
  Flags transient() const;
  /// All classes, in the order of their first states.
  std::vector<std::uint32_t> in_state_order() const;

 private:
  std::vector<State> members_;
  std::vector<std::uint32_t> begin_;
};

/// A walk within a class passes through its phases in turn, one in each turn.
struct Periods {
  /// By class, in turns; 0 for a state that is never returned to.
  std::vector<std::uint32_t> of_class;
  /// By state, below the period of its class.
  std::vector<std::uint32_t> phase;

  Periods(const Chain& chain, const Classes& classes);
};

Flags reachable_from(const Chain& chain, std::span<const State> starts);
inline Flags reachable_from(const Chain& chain, State start) {
  return reachable_from(chain, std::span(&start, 1));
}
/// The marked states, and those that can reach one.
Flags leading_to(const Chain& chain, Flags marked);

/// For each state, what becomes of a walk from it, given a set of absorbing goals.
struct Reachability {
  Flags goal;
  /// In no closed class, so that every walk leaves them in the end.
  Flags transient;
  Flags can_finish;
  Flags must_finish;

  Reachability(const Chain& chain, std::span<const State> goals);
  std::vector<State> goals() const { return states_in(goal); }
  /// The states from which a goal may yet be reached.
  Flags live() const { return both(transient, can_finish); }
  bool always_finishes() const { return std::ranges::find(can_finish, 0) == can_finish.end(); }
};

/// The indices in `Chain::edges` of a walk that enters the fewest `counted` states; nothing
/// if there is none.
std::optional<std::vector<std::uint32_t>> shortest_walk(const Chain& chain, State from, State to,
                                                        const Flags& counted);
std::optional<std::int64_t> fewest_turns(const Chain& chain, State from, State to);
/// Nothing if there is no walk, or if one can go round a loop that ends a turn.
std::optional<std::int64_t> most_turns(const Chain& chain, State from, State to);
/// Whether every walk among these states comes to an absorbing one without repeating a state.
bool settles_for_certain(const Chain& chain, const Flags& reached);

}  // namespace ladders

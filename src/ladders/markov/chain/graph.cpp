#include "ladders/markov/chain/graph.hpp"

#include <algorithm>
#include <deque>
#include <numeric>
#include <span>
#include <utility>

namespace ladders {
namespace {

/// Tarjan's algorithm with its own stack, as a chain may be millions of states deep.
/// Returns the number of classes.
std::uint32_t number_classes(const Chain& chain, std::vector<std::uint32_t>& class_of) {
  struct Visit {
    State state;
    std::uint32_t next_edge;
    std::uint32_t lowest;
  };
  std::vector<std::uint32_t> order(chain.size(), no_state);
  std::vector<State> open;
  std::vector<Visit> path;
  std::uint32_t visited = 0;
  std::uint32_t count = 0;
  const auto enter = [&](State state) {
    order[state] = visited++;
    open.push_back(state);
    path.push_back({state, chain.row_begin[state], order[state]});
  };
  for (State root = 0; root < chain.size(); ++root) {
    if (order[root] == no_state) enter(root);
    while (!path.empty()) {
      Visit& visit = path.back();
      if (visit.next_edge < chain.row_begin[visit.state + 1]) {
        const State to = chain.edges[visit.next_edge++].to;
        if (order[to] == no_state) {
          enter(to);
        } else if (class_of[to] == no_state) {
          visit.lowest = std::min(visit.lowest, order[to]);
        }
        continue;
      }
      const Visit done = visit;
      path.pop_back();
      if (done.lowest < order[done.state]) {
        path.back().lowest = std::min(path.back().lowest, done.lowest);
        continue;
      }
      for (; class_of[done.state] == no_state; open.pop_back()) class_of[open.back()] = count;
      ++count;
    }
  }
  return count;
}

/// Marks states that lead to a marked one, in a few passes from the last state down. That settles
/// nearly every game at a fraction of the cost of finding classes. Says whether all are marked.
bool sweep_reaches_all(const Chain& chain, Flags& marked) {
  constexpr int most_passes = 8;
  for (int pass = 0; pass < most_passes; ++pass) {
    bool all = true;
    for (State state = chain.size(); state-- > 0;) {
      if (marked[state]) continue;
      marked[state] =
          std::ranges::any_of(chain.row(state), [&](Edge edge) { return marked[edge.to] != 0; });
      all = all && marked[state];
    }
    if (all) return true;
  }
  return false;
}

/// Marks every state that can reach a marked one.
void spread_backwards(const Chain& chain, const Classes& classes, Flags& marked) {
  for (std::uint32_t index = 0; index < classes.count(); ++index) {
    const auto members = classes.members(index);
    const bool reaches = std::ranges::any_of(members, [&](State state) {
      return marked[state] ||
             std::ranges::any_of(chain.row(state), [&](Edge edge) { return marked[edge.to] != 0; });
    });
    for (const State state : members) marked[state] = reaches;
  }
}

/// Calls `follow(from, edge index)` for each edge out of each state found; it says whether the
/// edge finds a new state.
template <class Follow>
void breadth_first(const Chain& chain, State start, const Follow& follow) {
  for (std::deque<State> queue{start}; !queue.empty(); queue.pop_front()) {
    const State from = queue.front();
    for (auto index = chain.row_begin[from]; index < chain.row_begin[from + 1]; ++index) {
      if (follow(from, index)) queue.push_back(chain.edges[index].to);
    }
  }
}

}  // namespace

Classes::Classes(const Chain& chain) : of_state(chain.size(), no_state), members_(chain.size()) {
  closed.assign(number_classes(chain, of_state), 1);
  begin_.assign(count() + 1, 0);
  for (State state = 0; state < chain.size(); ++state) {
    ++begin_[of_state[state]];
    for (const Edge edge : chain.row(state)) {
      if (of_state[edge.to] != of_state[state]) closed[of_state[state]] = 0;
    }
  }
  std::partial_sum(begin_.begin(), begin_.end(), begin_.begin());
  for (State state = chain.size(); state-- > 0;) members_[--begin_[of_state[state]]] = state;
}

Flags Classes::transient() const {
  Flags flags;
  for (const auto index : of_state) flags.push_back(!closed[index]);
  return flags;
}

std::vector<std::uint32_t> Classes::in_state_order() const {
  std::vector<std::uint32_t> order;
  for (State state = 0; state < of_state.size(); ++state) {
    if (members(of_state[state]).front() == state) order.push_back(of_state[state]);
  }
  return order;
}

Periods::Periods(const Chain& chain, const Classes& classes)
    : of_class(classes.count()), phase(chain.size(), no_state) {
  for (std::uint32_t index = 0; index < classes.count(); ++index) {
    std::uint32_t& period = of_class[index];
    const auto members = classes.members(index);
    phase[members.front()] = 0;
    // The period divides the difference between the turns of any two walks to a state.
    breadth_first(chain, members.front(), [&](State from, std::uint32_t edge) {
      const State to = chain.edges[edge].to;
      if (classes.of_state[to] != index) return false;
      const std::int64_t turns = std::int64_t{phase[from]} + chain.begins_turn[to];
      const bool is_new = phase[to] == no_state;
      if (is_new) phase[to] = turns;
      if (period != 1) period = std::gcd<std::int64_t>(period, turns - phase[to]);
      return is_new;
    });
    for (const State state : members) phase[state] %= std::max(period, 1U);
  }
}

Flags leading_to(const Chain& chain, Flags marked) {
  spread_backwards(chain, Classes(chain), marked);
  return marked;
}

Flags reachable_from(const Chain& chain, std::span<const State> starts) {
  Flags reached(chain.size());
  const auto is_new = [&](State state) { return std::exchange(reached[state], 1) == 0; };
  for (const State start : starts) {
    if (!is_new(start)) continue;
    breadth_first(chain, start,
                  [&](State, std::uint32_t edge) { return is_new(chain.edges[edge].to); });
  }
  return reached;
}

Reachability::Reachability(const Chain& chain, std::span<const State> goals) : goal(chain.size()) {
  for (const State state : goals) goal[state] = 1;
  can_finish = goal;
  if (sweep_reaches_all(chain, can_finish)) {
    transient = negated(goal);
    must_finish = can_finish;
    return;
  }
  const Classes classes(chain);
  spread_backwards(chain, classes, can_finish);
  Flags may_strand = negated(can_finish);
  spread_backwards(chain, classes, may_strand);
  must_finish = negated(std::move(may_strand));
  transient = classes.transient();
}

std::optional<std::vector<std::uint32_t>> shortest_walk(const Chain& chain, State from, State to,
                                                        const Flags& counted) {
  // The cost of a step belongs to the state entered, so the first path to find a state is a
  // cheapest one.
  std::vector<State> previous(chain.size(), no_state);
  previous[from] = from;
  for (std::deque<State> queue{from}; !queue.empty() && previous[to] == no_state;) {
    const State state = queue.front();
    queue.pop_front();
    for (const Edge edge : chain.row(state)) {
      if (previous[edge.to] != no_state) continue;
      previous[edge.to] = state;
      counted[edge.to] ? queue.push_back(edge.to) : queue.push_front(edge.to);
    }
  }
  if (previous[to] == no_state) return std::nullopt;
  std::vector<std::uint32_t> walk;
  for (State state = to; state != from; state = previous[state]) {
    const auto row = chain.row(previous[state]);
    walk.push_back(chain.row_begin[previous[state]] +
                   (std::ranges::find(row, state, &Edge::to) - row.begin()));
  }
  std::ranges::reverse(walk);
  return walk;
}

std::optional<std::int64_t> fewest_turns(const Chain& chain, State from, State to) {
  const auto walk = shortest_walk(chain, from, to, chain.begins_turn);
  if (!walk) return std::nullopt;
  return std::ranges::count_if(
      *walk, [&](std::uint32_t edge) { return chain.begins_turn[chain.edges[edge].to] != 0; });
}

std::optional<std::int64_t> most_turns(const Chain& chain, State from, State to) {
  constexpr std::int64_t never = -1;
  constexpr std::int64_t endless = std::numeric_limits<std::int32_t>::max();
  const Classes classes(chain);
  std::vector<std::int64_t> turns(classes.count(), never);
  turns[classes.of_state[to]] = 0;
  for (auto index = classes.of_state[to] + 1; index < classes.count(); ++index) {
    bool loops = false;
    for (const State state : classes.members(index)) {
      for (const Edge edge : chain.row(state)) {
        const auto next = classes.of_state[edge.to];
        loops = loops || (next == index && chain.begins_turn[edge.to]);
        if (next != index && turns[next] != never)
          turns[index] = std::max(turns[index], turns[next] + chain.begins_turn[edge.to]);
      }
    }
    if (loops && turns[index] != never) turns[index] = endless;
  }
  const auto most = turns[classes.of_state[from]];
  return most == never || most >= endless ? std::nullopt : std::optional(most);
}

bool settles_for_certain(const Chain& chain, const Flags& reached) {
  const Classes classes(chain);
  for (State state = 0; state < chain.size(); ++state) {
    const auto index = classes.of_state[state];
    if (!reached[state]) continue;
    if (classes.members(index).size() > 1) return false;
    const auto row = chain.row(state);
    if (!classes.closed[index] && std::ranges::find(row, state, &Edge::to) != row.end())
      return false;
  }
  return true;
}

}  // namespace ladders

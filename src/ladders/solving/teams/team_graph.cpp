#include "ladders/process/duel_graph.hpp"
#include "ladders/process/within_reach.hpp"
#include "ladders/solving/strategy/advice.hpp"
#include "ladders/solving/teams/team_duel.hpp"

namespace ladders {
namespace {

template <class T>
class GraphDuel final : public TeamDuel {
 public:
  GraphDuel(const RankedTeamRace& race, const TeamPosition& first, Work& work)
      : reached_(race, race.at_random(), first, work), graph_(reached_), solved_(solve(work)) {
    solved_.table(graph_, work);
    error = solved_.error;
    may_be_drawn = solved_.chances.has_value();
  }

  std::array<Number, 2> wins(const TeamPosition& position) const override {
    const Sides<T> sides =
        reached_.winner(position) ? Sides<T>{T{1}, T{0}} : solved_.wins()[reached_.rank(position)];
    std::array<Number, 2> found = reported_wins(solved_, sides);
    if (position.mover == 1) std::swap(found[0], found[1]);
    return found;
  }
  std::uint32_t best_moves(const TeamPosition& position, Face face,
                           const TeamMoves&) const override {
    return WinningPlay(graph_, solved_.scores).best_options(choice_after(position, face));
  }
  std::size_t choose(const TeamPosition& position, Face face, const TeamMoves&) const override {
    const State state = choice_after(position, face);
    return solved_.known_table->actions[state] - graph_.legal_actions(state).front().id;
  }

 private:
  SolvedDuel<T> solve(Work& work) const {
    const std::int64_t most =
        is_exact<T> ? limits::exact_duel_positions : limits::team_graph_states;
    if (graph_.size() > most) fail<TooLarge>("it has over {} positions and choices", grouped(most));
    // News travels furthest in a sweep from the end of the race, and a choice comes before its
    // roll.
    std::vector<std::pair<int, State>> order;
    for (State state = 0; state < graph_.size(); ++state) {
      const TeamPosition position = reached_.unrank(state);
      int progress = 0;
      for (const Team& team : position.teams()) progress += team.progress();
      order.emplace_back(2 * progress + (position.rolled ? 1 : 0), state);
    }
    std::ranges::sort(order, std::greater());
    const auto sweep = [&](Lookahead<DuelGraph, double>& lookahead, SidesByRank<double>& bounds) {
      for (const auto& [progress, state] : order)
        bounds.raise(state, lookahead.of_position(state, bounds));
    };
    constexpr double cost_of_a_state = 25;
    return solve_duel<T>(graph_, lowest_bounds(graph_.size()), sweep,
                         limits::duel_operations / (cost_of_a_state * graph_.size() + 1e4), work);
  }
  State choice_after(const TeamPosition& position, Face face) const {
    return reached_.rank(reached_.after(position, face));
  }

  WithinReach<RankedTeamRace> reached_;
  DuelGraph graph_;
  SolvedDuel<T> solved_;
};

}  // namespace

std::shared_ptr<const TeamDuel> solve_team_graph(const RankedTeamRace& race,
                                                 const TeamPosition& first, bool fractions,
                                                 Work& work) {
  return in_fractions_or_doubles(fractions, [&]<class T>() -> std::shared_ptr<const TeamDuel> {
    return std::make_shared<const GraphDuel<T>>(race, first, work);
  });
}

}  // namespace ladders

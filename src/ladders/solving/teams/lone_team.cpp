#include "ladders/solving/teams/lone_team.hpp"

#include "ladders/base/values/sorting.hpp"
#include "ladders/base/words/words.hpp"

namespace ladders {
namespace {

WithinReach<RankedTeamRace> reach_of(TeamMatch& match, const TeamSeat& seat) {
  if (match.numbering().count() > limits::lone_teams)
    fail<TooLarge>(
        "one player's pieces can stand in {:.3g} ways, and a game is solved for up to {}; use "
        "fewer `pieces`, or simulate it",
        match.numbering().count(), grouped(limits::lone_teams));
  const RankedTeamRace race(TeamRace(match.board(), {seat}), match.numbering());
  return {race, race, match.first(), match.work()};
}

}  // namespace

LoneTeam::LoneTeam(TeamMatch& match, const TeamSeat& seat)
    : board_(match.board()),
      race_(reach_of(match, seat)),
      chain_(chain_of(race_, race_, &match.work())),
      reach_(chain_, std::array{race_.size()}),
      start_(race_.rank(match.first())),
      solved_(chain_, match.work()) {}

Course LoneTeam::course() {
  Course course{solved_, reach_, start_};
  if (!race_.seat(0).is_random) return course;
  course.rolling_states = [this] {
    Flags rolling(chain_.size(), 1);
    for (State state = 0; state < race_.size(); ++state)
      rolling[state] = !race_.unrank(state).rolled;
    return rolling;
  };
  return course;
}

double LoneTeam::horizon(double tail) {
  return in_arithmetic(
      false, [&]<class T>() { return LengthEquations<T>(course()).length().horizon(tail); });
}

Flags LoneTeam::traps() const { return both(negated(reach_.transient), negated(reach_.goal)); }

std::vector<Square> LoneTeam::trap_squares() const {
  std::vector<Square> squares;
  for (const State state : states_in(traps())) {
    const Team team = race_.unrank(state).moving_team();
    std::ranges::remove_copy(team, std::back_inserter(squares), board_.last());
  }
  sort_uniquely(squares);
  return squares;
}

template <class T>
std::vector<EventFigures> LoneTeam::event_uses(LengthEquations<T>& solved) const {
  const Board& board = board_.board();
  const Flags trapped = traps();
  const std::vector<T> chances = chain_.weights.as<T>();
  std::vector<T> uses(board.event_count());
  std::vector<int> endless_uses(board.event_count());
  for (State state = 0; state < race_.size() && !uses.empty(); ++state) {
    if (state % 4096 == 0) solved_.work().poll();
    const TeamPosition position = race_.unrank(state);
    TeamPosition next;
    for (const Edge edge : chain_.row(state)) {
      const TeamStep step = race_.apply(next = position, edge.weight);
      if (step.move.route == nullptr) continue;
      board.for_each_event(board_.step_of(step.move.route->from, step.face), [&](int event) {
        if (trapped[state]) endless_uses[event] = 1;
        if (!trapped[state]) uses[event] += solved.walk().visits()[state] * chances[edge.weight];
      });
    }
  }
  solved.allow_for(solved.walk().visits().error +
                   roundoff_of<T> * static_cast<double>(chain_.edges.size()));
  board.jumps().credit_chained(uses);
  board.jumps().credit_chained(endless_uses);
  std::vector<EventFigures> figures;
  for (std::size_t event = 0; event < uses.size(); ++event)
    figures.push_back({endless_uses[event] > 0 ? infinity : to_number(uses[event])});
  return figures;
}

template std::vector<EventFigures> LoneTeam::event_uses(LengthEquations<double>&) const;
template std::vector<EventFigures> LoneTeam::event_uses(LengthEquations<Wide>&) const;
template std::vector<EventFigures> LoneTeam::event_uses(LengthEquations<Rational>&) const;

}  // namespace ladders

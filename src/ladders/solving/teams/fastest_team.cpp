#include "ladders/solving/teams/fastest_team.hpp"

#include <numeric>

#include "ladders/base/words/duration.hpp"
#include "ladders/base/words/names.hpp"
#include "ladders/process/appraisal.hpp"
#include "ladders/rules/teams/simple_strategies.hpp"

namespace ladders {
namespace {

TeamNumbering few_teams(const TeamBoard& board, Work& work) {
  TeamNumbering numbering(board);
  if (numbering.count() > limits::lone_teams)
    fail<TooLarge>(
        "one player's pieces can stand in {:.3g} ways, and the fastest strategy is found for up to "
        "{}; use fewer `pieces`, or play with `strategy=greedy`",
        numbering.count(), grouped(limits::lone_teams));
  constexpr double seconds_for_a_team = 6e-5;
  if (const double tens = std::floor(numbering.count() * seconds_for_a_team / 10); tens > 0)
    work.warn_of_time("finding the fastest strategy may take about " + duration_phrase(10 * tens));
  return numbering;
}

/// Moves that only change places tie all over a game of teams, which is no cause for a warning.
BestPlay find_best_play_quietly(const ChoiceGraph& graph, bool fractions, Work& work) {
  Context quiet = work.nested();
  quiet.warn = nullptr;
  Work part(quiet);
  return find_best_play(graph, fractions, part);
}

}  // namespace

class FastestTeam::Chooser final : public TeamChooser {
 public:
  explicit Chooser(std::shared_ptr<const FastestTeam> team) : team_(std::move(team)) {}

  std::size_t choose(const TeamPosition& position, Face face, const TeamMoves&) const override {
    const State state = team_->reached_.rank(team_->race_.after(position, face));
    return team_->best_.table.actions[state] - team_->graph_.legal_actions(state).front().id;
  }

 private:
  std::shared_ptr<const FastestTeam> team_;
};

FastestTeam::FastestTeam(const Board& board, bool fractions, Work& work)
    : board_(board, 1),
      numbering_(few_teams(board_, work)),
      race_(TeamRace(board_, {TeamSeat()}), numbering_),
      reached_(race_, race_.at_random(), every_start(), work),
      graph_(reached_),
      best_(find_best_play_quietly(graph_, fractions, work)) {}

std::vector<TurnPhase> FastestTeam::phases() const {
  std::vector<TurnPhase> all(1);
  for (int streak = 0; streak < board_.streaks() && has_bonus_rolls(board_.game()); ++streak)
    all.push_back({true, streak});
  return all;
}

std::vector<std::uint64_t> FastestTeam::every_start() const {
  std::vector<std::uint64_t> ranks;
  for (std::uint64_t team = 0; team + 1 < numbering_.size(); ++team) {
    TeamPosition position = board_.position_of(std::array{numbering_.unrank(team)});
    for (const TurnPhase phase : phases()) {
      position.phase = phase;
      ranks.push_back(race_.rank(position));
    }
  }
  return ranks;
}

State FastestTeam::state_of(const Team& team, TurnPhase phase) const {
  TeamPosition position = board_.position_of(std::array{team});
  position.phase = phase;
  return state_in_chain(reached_, position);
}

template <class Use>
auto FastestTeam::appraise(bool fractions, Work& work, const Use& use) const {
  const Chain chain = chain_of(graph_, TabularPolicy(graph_, best_.table), &work);
  const Reachability reach(chain, std::array{graph_.finish()});
  return in_arithmetic(fractions, [&]<class T>() {
    SolvedChain solved(chain, work);
    Absorption<T> walk(solved, reach, 0);
    Appraisal<T> appraisal(graph_, chain, reach, walk);
    return use(appraisal);
  });
}

TeamSeat FastestTeam::lone_seat(std::shared_ptr<const FastestTeam> team) {
  return {std::make_shared<const Chooser>(std::move(team))};
}

TeamSeat FastestTeam::seat_in_race(std::shared_ptr<const FastestTeam> team, const TeamBoard& board,
                                   Work& work) {
  // Each team and phase gets its place in the order from the worst to the best.
  const std::vector<TurnPhase> phases = team->phases();
  std::vector<std::pair<double, double>> worth;
  team->appraise(false, work, [&](const auto& appraisal) {
    worth.clear();
    for (std::uint64_t rank = 0; rank < team->numbering_.size(); ++rank) {
      for (const TurnPhase phase : phases) {
        const auto ahead =
            appraisal.prospect_from(team->state_of(team->numbering_.unrank(rank), phase));
        // Chances that differ only by rounding are made the same.
        constexpr double grain = 1e11;
        worth.emplace_back(ahead.is_sure ? grain + 1 : std::round(grain * to_double(ahead.chance)),
                           -to_double(ahead.turns));
      }
    }
    return 0;
  });
  std::vector<std::uint32_t> order(worth.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](std::uint32_t index) { return worth[index]; });
  std::vector<std::uint32_t> places(worth.size());
  for (std::size_t i = 1; i < order.size(); ++i) {
    const auto [chance, turns] = worth[order[i]];
    const auto [worse_chance, worse_turns] = worth[order[i - 1]];
    const bool ties = chance == worse_chance && turns - worse_turns <= -turns * tie_tolerance;
    places[order[i]] = places[order[i - 1]] + (ties ? 0 : 1);
  }
  return seat_by_merit(board, [team = std::move(team), places = std::move(places),
                               count = phases.size()](const MeritChooser::Prospect& move) {
    Team moved = move.team;
    moved.move(move.route.from, move.route.to);
    const TeamMove alone{&move.route, false};
    const TurnPhase phase = team->board_.phase_after(move.phase, move.face, &alone);
    return places[team->numbering_.rank(moved) * count + phase.number()];
  });
}

std::function<double(const TeamPosition&)> FastestTeam::turns_left(Work& work) const {
  std::vector<double> turns = appraise(false, work, [&](const auto& appraisal) {
    std::vector<double> means(graph_.finish());
    for (State state = 0; state < means.size(); ++state) {
      const auto ahead = appraisal.prospect_from(state);
      means[state] = ahead.is_sure ? to_double(ahead.turns) : infinity;
    }
    return means;
  });
  return [this, turns = std::move(turns)](const TeamPosition& position) {
    return turns[state_in_chain(reached_, position)];
  };
}

std::vector<BestStrategy::Decision> FastestTeam::decisions(const TeamPosition& position,
                                                           std::span<const Face> faces,
                                                           bool fractions, Work& work) const {
  return appraise(fractions, work, [&]<class T>(Appraisal<T>& appraisal) {
    std::vector<BestStrategy::Decision> found;
    for (const Face face : faces) {
      BestStrategy::Decision decision{
          position.moving_team()[0], Moment::rolled, {board_.faces()[face].shown}};
      const TeamMoves moves = board_.moves(position, face);
      const State state = state_in_chain(reached_, race_.after(position, face));
      Ranking<T> ranking{{{0, appraisal.prospect_from(state)}}};
      if (moves.size() > 1) appraisal.rank_options(state, ranking);
      decision.options.resize(moves.size());
      bool is_best = true;
      for (const auto& entry : std::span(ranking.entries).first(moves.size())) {
        is_best = is_best && (entry.is_tied || &entry == ranking.entries.data());
        const T chance = appraisal.chance_of(entry.prospect);
        decision.options[entry.place] = {
            square_name(moves[entry.place].route->from),
            to_number(entry.prospect.is_sure ? T{1} : chance),
            T{} < chance ? to_number(appraisal.mean_of(entry.prospect)) : undefined, is_best};
      }
      if (moves.size() > 1 && !ranking.entries[1].is_tied) {
        const auto& best = decision.options[ranking.entries[0].place];
        const auto& next = decision.options[ranking.entries[1].place];
        decision.gain.chance = best.finish_probability.value() - next.finish_probability.value();
        if (decision.gain.chance == 0)
          decision.gain.turns = next.turns.value() - best.turns.value();
      }
      found.push_back(std::move(decision));
    }
    return found;
  });
}

}  // namespace ladders

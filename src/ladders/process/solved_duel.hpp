#pragma once

// The one solver for any duel.

#include "ladders/base/words/words.hpp"
#include "ladders/base/work/limits.hpp"
#include "ladders/markov/long_run/absorption.hpp"
#include "ladders/process/explore.hpp"
#include "ladders/process/seated_duel.hpp"
#include "ladders/process/value_iteration.hpp"
#include "ladders/process/winning_play.hpp"

namespace ladders {

/// Whether following a table leaves some position from which nobody can win.
template <Duel P>
bool has_draws(const P& process, const PolicyTable& table, Work& work) {
  const TabularPolicy policy(process, table);
  Flags can_be_won(process.size());
  for (bool has_marked = true; std::exchange(has_marked, false);) {
    work.poll();
    for (std::uint64_t rank = process.size(); rank-- > 0;) {
      if (can_be_won[rank]) continue;
      for_each_successor(process, policy, process.unrank(rank), [&](OutcomeId, const auto& next) {
        if (process.winner(next) || can_be_won[process.rank(next)]) can_be_won[rank] = 1;
      });
      has_marked = has_marked || can_be_won[rank];
    }
  }
  return std::ranges::count(can_be_won, 0) > 0;
}

/// What comes of following a table, from each position.
template <class T>
struct DuelChances {
  SidesByRank<T> wins;
  /// Bounds their absolute error.
  double error = 0;
  /// By rank, whether nobody can win.
  Flags is_drawn;
  /// Whether some turn could go on for ever.
  bool has_endless_turn = false;

  template <Duel P>
  DuelChances(const P& process, const PolicyTable& table, Work& work)
      : wins(process.size(), T{}), is_drawn(process.size()) {
    const SeatedDuel seated(process, table);
    const Chain chain = chain_of(seated, seated, &work);
    const Reachability reach(chain, std::array{static_cast<State>(seated.size())});
    SolvedChain solved(chain, work, {.may_underflow = true, .goal = 1e-11});
    Absorption<T> walk(solved, reach, 0);
    // These are the first seat's chances, which moves in one of each two states.
    const Solution<T>& chances = walk.finish_chances();
    for (State rank = 0; rank < process.size(); ++rank) {
      wins.raise(rank, {chances[2 * rank], chances[2 * rank + 1]});
      is_drawn[rank] = !reach.can_finish[2 * rank] && !reach.can_finish[2 * rank + 1];
    }
    error = walk.chance_error();
    has_endless_turn = std::ranges::count(leading_to(chain, chain.begins_turn), 0) > 0;
  }
};

/// A duel in which both play to win.
template <class T>
struct SolvedDuel {
  /// Lower bounds on the expected scores. In fractions, they are the scores.
  SidesByRank<T> scores;
  /// Bounds the absolute error of those, and of `wins`.
  double error = 0;
  /// Only if there may be draws.
  std::optional<DuelChances<T>> chances;

  /// Advice seldom needs it, so it is read from the scores only when it is asked for.
  std::optional<PolicyTable> known_table;

  /// Of the duel that was solved. Throws `TooLarge`.
  template <Duel P>
  PolicyTable& table(const P& process, Work& work) {
    if (!known_table) known_table = WinningPlay(process, scores).table(work);
    return *known_table;
  }
  const SidesByRank<T>& wins() const { return chances ? chances->wins : scores; }
};

/// Works out a table's exact scores and takes the best options by those, until that changes
/// nothing. They are then the duel's scores, as neither looking ahead nor stalling raises any.
template <Duel P>
SolvedDuel<Rational> improve_exactly(const P& process, PolicyTable table, Work& work) {
  constexpr int most_rounds = 30;
  Lookahead<P, Rational> lookahead(process);
  for (int round = 0; round < most_rounds; ++round) {
    DuelChances<Rational> chances(process, table, work);
    SidesByRank<Rational> scores(process.size(), 0);
    for (std::uint64_t rank = 0; rank < process.size(); ++rank) {
      const Rational score = (1 + chances.wins.mover[rank] - chances.wins.other[rank]) / 2;
      scores.raise(rank, {score, 1 - score});
    }
    bool is_beaten = false;
    for (std::uint64_t rank = 0; rank < process.size() && !is_beaten; ++rank)
      is_beaten = scores.mover[rank] < lookahead.of_position(process.unrank(rank), scores).mover;
    const bool may_be_drawn = std::ranges::count(chances.is_drawn, 1) > 0;
    is_beaten = is_beaten || raise_to_draws(lookahead, scores, work).has_raised;
    PolicyTable better = WinningPlay(process, scores).table(work);
    if (!is_beaten && better == table)
      return {std::move(scores), 0, may_be_drawn ? std::optional(std::move(chances)) : std::nullopt,
              std::move(table)};
    table = std::move(better);
  }
  fail<TooLarge>("the way to win this race was not found in fractions");
}

/// In doubles or in fractions. `bounds`, `sweep` and `most_sweeps` are as in `iterate_values`.
/// Throws `TooLarge`.
template <class T, Duel P, class Sweep>
SolvedDuel<T> solve_duel(const P& process, SidesByRank<double> bounds, Sweep sweep,
                         double most_sweeps, Work& work) {
  ScoreBounds found = iterate_values(process, std::move(bounds), sweep, most_sweeps, work);
  if (!is_exact<T> && found.gap > widest_settled_gap)
    fail<TooLarge>("this race lasts too long for the way to win it to be found");
  if constexpr (is_exact<T>) {
    return improve_exactly(process, WinningPlay(process, found.bounds).table(work), work);
  } else {
    SolvedDuel<T> solved{std::move(found.bounds), found.gap};
    if (found.counts_draws && has_draws(process, solved.table(process, work), work))
      solved.error += solved.chances.emplace(process, solved.table(process, work), work).error;
    return solved;
  }
}

}  // namespace ladders

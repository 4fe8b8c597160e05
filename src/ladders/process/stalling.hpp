#pragma once

#include "ladders/base/work/work.hpp"
#include "ladders/process/duel.hpp"

namespace ladders {

struct Stalling {
  bool has_raised = false;
  /// Over all positions.
  int passes = 0;
};

/// Looking ahead never finds the half that a player scores by keeping a game from ending. This
/// raises the bounds to it, as far as they are proven.
///
/// To beat a player who is sure of less than a half, the other needs a path to a win on which no
/// option gives that player more. So the player is sure of the least, over those paths, of the most
/// that an option on the path gives; and of a half if there is no path. docs/methods.md has the
/// proof.
template <Duel P, class T>
Stalling raise_to_draws(Lookahead<P, T>& lookahead, SidesByRank<T>& bounds, Work& work) {
  const P& process = lookahead.process();
  const T half = T{1} / T{2};
  SidesByRank<T> sure(process.size(), half);
  const auto lower = [&](std::uint64_t rank) {
    const auto position = process.unrank(rank);
    Sides<T> found{T{0}, half};
    for (const Action& option : process.legal_actions(position)) {
      Sides<T> least{half, half};
      for (OutcomeId outcome = option.first_outcome; outcome < option.end_outcome(); ++outcome) {
        const Sides<T> next = sides_after(process, position, outcome, sure);
        least = {std::min(least.mover, next.mover), std::min(least.other, next.other)};
      }
      const Sides<T> given = lookahead.of_option(position, option, bounds);
      found = {std::max({found.mover, given.mover, least.mover}),
               std::min(found.other, std::max(given.other, least.other))};
    }
    found.mover = std::min(found.mover, half);
    const bool is_lower = found.mover < sure.mover[rank] || found.other < sure.other[rank];
    sure.mover[rank] = found.mover;
    sure.other[rank] = found.other;
    return is_lower;
  };
  Stalling stalling;
  for (bool has_lowered = true; has_lowered; ++stalling.passes) {
    work.poll();
    has_lowered = false;
    for (std::uint64_t rank = process.size(); rank-- > 0;) has_lowered |= lower(rank);
  }
  for (std::uint64_t rank = 0; rank < process.size(); ++rank)
    stalling.has_raised |= bounds.raise(rank, sure[rank]);
  return stalling;
}

}  // namespace ladders

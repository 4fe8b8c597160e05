#include "ladders/solving/search/estimate.hpp"

#include "ladders/markov/evolution/evolution.hpp"
#include "ladders/solving/analysis/solved_game.hpp"
#include "ladders/solving/strategy/best_policy.hpp"

namespace ladders {
namespace {

/// A very long game is a wait for one lucky run, and so all but memoryless: the first of n pieces
/// waits an nth as long.
Figures if_memoryless(const Price& alone, const Goals& goals) {
  const double earliest = goals.players * std::max(alone.mean - alone.stddev, 0.0);
  const double share = goals.quantile ? goals.quantile->share : 0;
  return {earliest + alone.stddev, alone.stddev, earliest - std::log1p(-share) * alone.stddev};
}

/// By turn of all players, the chance that one of them has finished, until it is at least `enough`.
std::vector<double> over_by_turn(SolvedGame& game, int players, double enough) {
  constexpr double negligible = 1e-30;
  Evolution<double> piece(game.chain(), game.model().start, {game.model().finish()}, negligible);
  double open = piece.unfinished();
  std::vector<double> over{1 - open};
  while (over.back() < enough) {
    game.work().poll();
    const double before = piece.unfinished();
    piece.advance();
    const double survives_turn = piece.unfinished() / before;
    for (int seat = 0; seat < players; ++seat) over.push_back(1 - (open *= survives_turn));
  }
  return over;
}

Figures follow_pieces(SolvedGame& game, const Price& alone, const Goals& goals) {
  const double share = goals.quantile ? goals.quantile->share : 0;
  const auto over = over_by_turn(game, goals.players, goals.players > 1 ? 1 - 1e-10 : share);
  const double quantile = turns_until(share, over);
  if (goals.players == 1) return {alone.mean, alone.stddev, quantile};
  // E[T] = sum of P(T > t), and E[T^2] = sum of (2t + 1) P(T > t)
  double mean = 0;
  double mean_square = 0;
  for (std::size_t turn = 0; turn < over.size(); ++turn) {
    mean += 1 - over[turn];
    mean_square += static_cast<double>(2 * turn + 1) * (1 - over[turn]);
  }
  return {mean, std::sqrt(std::max(mean_square - mean * mean, 0.0)), quantile};
}

}  // namespace

Estimated estimate(const Game& game, const Goals& goals, Work& work) {
  const auto board = board_if_sound(game, false, work, Ties::trusted);
  if (!board) return {};
  SolvedGame solved(*board, work);
  if (!solved.model().is_certain()) return {};
  const Summary summary = summarize(solved, false);
  const Price alone{summary.mean.value(), summary.stddev.value()};
  if (goals.is_of_moments()) return {alone, {alone.mean, alone.stddev}};
  constexpr double widest_followed = 2000;
  return {alone, alone.stddev <= widest_followed ? follow_pieces(solved, alone, goals)
                                                 : if_memoryless(alone, goals)};
}

Extrapolation::Extrapolation(const Estimated& known, const Goals& goals)
    : is_exact_(goals.is_of_moments()), players_(goals.players) {
  const bool is_telling = std::isfinite(known.alone.stddev) && known.alone.stddev > 0;
  const Price alone = is_telling ? known.alone : Price{1, 1};
  const Figures figures = is_telling ? known.figures : if_memoryless(alone, goals);
  const double whole = players_ * alone.mean;
  per_stddev_ = {(figures.mean - whole) / alone.stddev, figures.stddev / alone.stddev,
                 (figures.quantile - whole) / alone.stddev};
}

}  // namespace ladders

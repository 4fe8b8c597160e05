#pragma once

#include <memory>

#include "ladders/markov/chain/graph.hpp"
#include "ladders/markov/long_run/solved_chain.hpp"
#include "ladders/markov/quantiles/ball_powers.hpp"

namespace ladders {

/// Decides a quantile or a mode that doubles have left open: in fractions if it comes early enough,
/// and by squaring in ball arithmetic if the chain is small enough. Otherwise a range stays as it
/// is. Several `starts` are pieces that move in turn, and turns are then those of all of them.
class QuantileRefiner {
 public:
  /// Each answer may take `budget` multiplications.
  QuantileRefiner(SolvedChain& solved, const Reachability& reach, std::vector<State> starts,
                  double budget);

  /// Says that the tail is geometric from about this turn, so that few squarings reach any turn.
  void expect_tail_from(std::int64_t turn) { tail_from_ = static_cast<double>(turn); }
  /// What it takes to reach a turn by squaring, whatever the range; infinite without exact algebra.
  double squaring_cost(double turn);
  /// The first turn by which some piece has finished with a chance of `share`. Where the range has
  /// no end, `likely_turn` says about where to expect it.
  TurnRange quantile(const Rational& share, TurnRange range, double likely_turn);
  /// For one piece.
  TurnRange mode(TurnRange range, double likely_turn);

 private:
  std::optional<std::int64_t> exact_quantile(const Rational& share, TurnRange range);
  std::optional<std::int64_t> exact_mode(TurnRange range);
  double budget_for_fractions(TurnRange range);
  /// Null if squaring costs too much.
  BallPowers* powers(TurnRange range, double likely_turn);
  const std::vector<State>& live_states();

  SolvedChain& solved_;
  const Chain& chain_;
  const Reachability& reach_;
  std::vector<State> starts_;
  double budget_;
  Work& work_;
  double tail_from_ = infinity;
  std::optional<std::vector<State>> live_;
  std::unique_ptr<BallPowers> powers_;
};

/// A figure that no budget would bring within the turns that are counted.
class PastTheLastTurn : public TooLarge {
 public:
  using TooLarge::TooLarge;
};

/// Throws `TooLarge`, naming the figure, if its range has no end or is too wide to be of use.
void require_bounded(std::string_view figure, TurnRange range);
/// The turn to give for such a range, with a warning unless it is decided.
std::int64_t reported_turn(std::string_view figure, TurnRange range, Work& work);

}  // namespace ladders

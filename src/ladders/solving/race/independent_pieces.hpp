#pragma once

#include <map>

#include "ladders/markov/evolution/evolution.hpp"
#include "ladders/solving/analysis/solved_game.hpp"

namespace ladders {

/// A sum of geometric sequences, each `size` times exp(`log_ratio` m) for m = 0, 1, 2 and so on.
class GeometricSum {
 public:
  struct Term {
    Extended size;
    Extended log_ratio;
  };

  explicit GeometricSum(std::vector<Term> terms);
  /// Terms whose ratios agree to a relative `tolerance` are merged.
  GeometricSum times(const GeometricSum& other, double tolerance) const;
  const std::vector<Term>& terms() const { return terms_; }

 private:
  std::vector<Term> terms_;
};

/// The pieces of a race in which none affects another, each distinct start followed once: by
/// stepping, and from its geometric tail once all have one.
class IndependentPieces {
 public:
  /// No solve may take over `max_work` multiplications.
  IndependentPieces(SolvedGame& game, const std::vector<Square>& seats, double max_work);

  /// Has the rounds that are stepped from now on add to `rolls`, given those of a turn by state.
  void count_rolls(Solution<double> in_a_turn) { rolls_in_a_turn_ = std::move(in_a_turn); }
  /// The expected rolls of all seats in those rounds.
  Extended rolls() const { return rolls_; }
  /// The expected rolls of a seat's next turn, if it has one.
  double rolls_in_next_turn(std::size_t seat) const;

  /// Plays a round, and gives each seat's chance of winning in it.
  std::vector<double> play_round();
  std::int64_t round() const { return round_; }
  /// Bounds the chance that the race has no winner yet and will have one.
  double open() const { return open_; }
  /// Bounds the relative error of each chance so far.
  double error() const;
  double stepping_cost(double rounds) const;

  /// Looks at the pieces. If the rest of the race follows in closed form, gives for each seat its
  /// chance of winning in each of the rounds that follow the present one.
  std::optional<std::vector<GeometricSum>> find_tails();
  /// From then on, the chance that nobody has won after so many turns of all players, with a bound.
  Estimate<Extended> nobody_has_won(std::int64_t total_turns) const;

 private:
  struct PieceWalk {
    Evolution<double> evolution;
    bool is_certain;
    double just_finished = 0;
    double unfinished = 1;
    double live = 1;
    /// The expected rolls of its latest turn, counting none if it had finished.
    double rolls = 0;
    /// From the round in which the tails were found: m turns later, `never` + `later` s^m are not
    /// finished, where s is the tail's share that survives a turn.
    Tail tail;
    Extended never = 0;
    Extended later = 0;

    PieceWalk(SolvedGame& game, State state);
    Extended finishing_after(std::int64_t turns) const;
  };

  /// Nothing if the pieces decay at too many different rates.
  std::optional<std::vector<GeometricSum>> later_wins() const;

  const Model& model_;
  Vector<double> can_finish_;
  std::optional<Solution<double>> rolls_in_a_turn_;
  Extended rolls_ = 0;
  TailWatch watch_;
  std::map<State, PieceWalk> walks_;
  std::vector<const PieceWalk*> seats_;
  std::int64_t round_ = 0;
  std::optional<std::int64_t> round_of_tails_;
  double open_ = 1;
};

}  // namespace ladders

#include "ladders/solving/strategy/guessed_bounds.hpp"

#include <numeric>

#include "ladders/markov/linear/anderson.hpp"
#include "ladders/process/value_iteration.hpp"

namespace ladders {
namespace {

class Guess {
 public:
  Guess(const RaceOfTwo& race, RowSweep& sweep, SidesByRank<double>& bounds, int most_sweeps,
        Work& work)
      : lookahead_(race), sweep_(sweep), bounds_(bounds), most_sweeps_(most_sweeps), work_(work) {
    for (std::uint64_t first = 0; first < race.size(); first += race.columns()) {
      if (!race.begins_turn(race.unrank(first))) continue;
      for (std::uint64_t column = 0; column < race.columns(); ++column)
        ranks_.push_back(first + column);
    }
    scores_ = Eigen::VectorXd::Constant(std::ssize(ranks_), 0.5);
  }

  /// Says whether the scores have stopped changing.
  bool make() {
    constexpr double settled_change = 3e-14;
    Anderson anderson;
    Eigen::VectorXd swept(scores_.size());
    for (int sweeps = 0; sweeps < most_sweeps_; ++sweeps) {
      work_.progress("Finding how to win", -1);
      set_bounds(0);
      sweep_.estimate(lookahead_, bounds_);
      for (Eigen::Index i = 0; i < swept.size(); ++i) swept(i) = bounds_.mover[ranks_[i]];
      if ((swept - scores_).cwiseAbs().maxCoeff() <= settled_change) return true;
      scores_ = anderson.next(scores_, swept);
    }
    return false;
  }

  /// No sweep can raise the bound that is furthest above its score. So if each of the guessed ones
  /// is raised, none was above.
  bool verify() {
    constexpr double margin = 1.5e-12;
    forget();
    set_bounds(margin);
    std::vector<Eigen::Index> unraised(ranks_.size());
    std::iota(unraised.begin(), unraised.end(), 0);
    const auto is_proven = [](double guessed, double now) {
      return now > guessed || guessed == next_to_nothing;
    };
    for (int sweeps = 0; sweeps < most_sweeps_ && !unraised.empty(); ++sweeps) {
      work_.poll();
      sweep_(lookahead_, bounds_);
      std::erase_if(unraised, [&](Eigen::Index i) {
        const Sides<double> guessed = below(scores_(i), margin);
        const Sides<double> now = bounds_[ranks_[i]];
        return is_proven(guessed.mover, now.mover) && is_proven(guessed.other, now.other);
      });
    }
    return unraised.empty();
  }

  void forget() {
    std::ranges::fill(bounds_.mover, next_to_nothing);
    std::ranges::fill(bounds_.other, next_to_nothing);
    sweep_.reload(bounds_);
  }

 private:
  static Sides<double> below(double score, double margin) {
    return {std::max(score - margin, next_to_nothing),
            std::max(1 - score - margin, next_to_nothing)};
  }

  void set_bounds(double margin) {
    for (Eigen::Index i = 0; i < scores_.size(); ++i) {
      const Sides<double> sides = below(scores_(i), margin);
      bounds_.mover[ranks_[i]] = sides.mover;
      bounds_.other[ranks_[i]] = sides.other;
    }
    sweep_.reload(bounds_);
  }

  RowSweep::Ahead lookahead_;
  RowSweep& sweep_;
  SidesByRank<double>& bounds_;
  int most_sweeps_;
  Work& work_;
  /// Of the positions between turns, which are all that is guessed; and the mover's scores there.
  std::vector<std::uint64_t> ranks_;
  Eigen::VectorXd scores_;
};

}  // namespace

bool is_worth_a_guess(const RaceOfTwo& race, const RowSweep& sweep) {
  constexpr double cost_of_a_guessed_score = 30;
  return sweep.cost() >= cost_of_a_guessed_score * race.layers() * race.columns() * race.columns();
}

void guess_and_verify(const RaceOfTwo& race, RowSweep& sweep, SidesByRank<double>& bounds,
                      double most_sweeps, Work& work) {
  // A guess that is to settle at all does so in about as many sweeps as a game has rounds.
  const double patience = std::min(100.0 + race.columns(), most_sweeps / 2);
  Guess guess(race, sweep, bounds, static_cast<int>(patience), work);
  if (!guess.make() || !guess.verify()) guess.forget();
}

}  // namespace ladders

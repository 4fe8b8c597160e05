#pragma once

#include <optional>

#include "ladders/markov/evolution/steady_state.hpp"
#include "ladders/markov/evolution/stepper.hpp"

namespace ladders {

/// The distribution of a walk, turn by turn. What reaches one of the absorbing `goals` is taken off
/// and counted, so that both small arrivals and small remainders keep their digits.
template <class T>
class Evolution {
 public:
  /// Doubles below `negligible` are dropped.
  Evolution(SolvedChain& solved, State start, std::vector<State> goals,
            double negligible = std::numeric_limits<double>::min());

  /// Begins again, at turn 0.
  void restart(State start);
  /// From now on, `at` is only asked of these transient states, which makes far turns easier.
  void follow_only(Flags states) { followed_ = std::move(states); }

  void advance();
  /// Goes on to a later turn in the cheapest way: by stepping, by squaring the matrix, or at once
  /// when the walk has settled.
  void advance_to(std::int64_t turn);
  /// The same without squaring. Says whether it got there within `budget` multiplications.
  bool walk_to(std::int64_t turn, double budget);

  /// About how many multiplications it takes to step through this many turns from the start.
  double stepping_cost(double turns) const;
  /// The same for reading one chance in that turn, as a fraction is then put in lowest terms.
  double reading_cost(double turn) const;
  /// Throws `TooLarge`, naming `option` (a `mention`), if reaching `turn` is past a limit; or, if
  /// the walk may yet settle soon, has `advance_to` throw when it does not. `stops` results are
  /// kept; `settled_by` says, if asked, by about which turn nothing moves any more.
  void require_affordable(std::string_view option, std::int64_t turn, double stops,
                          const std::function<double()>& settled_by);

  std::int64_t turn() const { return turn_; }
  /// The chances of reaching a goal in this very turn, by this turn, and not yet.
  T just_finished() const { return just_finished_ / scale_; }
  T finished() const;
  T unfinished() const;
  /// The chance of being on a state that is not a goal.
  T at(State state) const { return mass_.parts[state] / scale_; }
  /// The sum of each state's chance times its weight.
  T weighted(const Vector<T>& weights) const;
  /// Bounds the relative error of each of those, as long as the walk has only been stepped.
  double stepping_error() const { return error_of_a_turn_ * static_cast<double>(steps_ + 1); }
  /// Bounds the relative error that leaps along a settled walk have added.
  double leaping_error() const { return leaping_error_; }
  /// What a watch can prove of the rest of a walk in doubles.
  std::optional<Tail> tail(TailWatch& watch) const;

 private:
  /// Puts the expected rolls from each state in the middle of the coming turn beside the mass.
  void add_bonus_rolls();
  void collect_finished();
  /// Steps once, and says whether that changed nothing.
  bool advance_and_compare();
  /// These two leave `just_finished_` wrong until the next step.
  void leap_if_settled(std::int64_t turns);
  void leap_by_squaring(std::int64_t turns);
  double cost_of_squaring(std::int64_t turns);

  SolvedChain& solved_;
  const Chain& chain_;
  State start_;
  std::vector<State> goals_;
  Work& work_;
  double negligible_;
  Stepper<T> stepper_;
  /// The states in the middle of a turn, and the steps to them, unless `stepper_` takes whole
  /// turns.
  System<T>* within_turn_ = nullptr;
  SparseMatrix<T> into_turn_;
  double error_of_a_turn_ = 0;
  Mass<T> mass_;
  Mass<T> spare_;
  T scale_{1};
  T just_finished_{};
  T finished_{};
  std::int64_t turn_ = 0;
  /// The turns that were stepped, and not leapt over.
  std::int64_t steps_ = 0;

  std::optional<Flags> followed_;
  std::optional<SteadyState> steady_state_;
  double leaping_error_ = 0;
  /// The states within reach that begin a turn, once squaring has been considered.
  std::vector<State> resting_;
  double turns_until_settled_ = infinity;
  /// Why a far turn is refused unless the walk settles soon.
  std::string refusal_;
};

}  // namespace ladders

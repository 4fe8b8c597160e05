#pragma once

#include <optional>

#include "ladders/chain/stepper.hpp"
#include "ladders/chain/system.hpp"

namespace ladders {

/// The distribution of a walk, turn by turn. What reaches one of the absorbing `goals` is taken off
/// and counted, so that both small arrivals and small remainders keep their digits.
template <class T>
class Evolution {
 public:
  /// Doubles below `negligible` are dropped.
  Evolution(const Chain& chain, State start, std::vector<State> goals, Work& work,
            double negligible = std::numeric_limits<double>::min());

  void advance();
  /// Goes on to a later turn, by squaring the matrix where that is cheaper than stepping.
  void advance_to(std::int64_t turn);

  /// About how many multiplications it takes to step through this many turns from the start.
  double stepping_cost(double turns) const;
  /// Throws `TooLarge`, naming `option`, if reaching `turn` is past a limit. `stops` results are
  /// kept; `settled_by` says, if asked, by about which turn nothing moves any more.
  void require_affordable(std::string_view option, std::int64_t turn, double stops,
                          const std::function<double()>& settled_by) const;

  std::int64_t turn() const { return turn_; }
  /// The chances of reaching a goal in this very turn, by this turn, and not yet.
  T just_finished() const { return just_finished_ / scale_; }
  T finished() const;
  T unfinished() const;
  /// The chance of being on a state that is not a goal.
  T at(State state) const { return mass_.parts[state] / scale_; }
  /// The sum of each state's chance times its weight.
  T weighted(const Vector<T>& weights) const;

 private:
  void play_out_turn();
  void collect_finished();
  void leap(std::int64_t turns);

  const Chain& chain_;
  State start_;
  std::vector<State> goals_;
  Work& work_;
  double negligible_;
  Stepper<T> stepper_;
  /// The states in the middle of a turn, where `stepper_` makes single steps and not whole turns.
  std::optional<System<T>> within_turn_;
  Mass<T> mass_;
  Mass<T> spare_;
  T scale_{1};
  T just_finished_{};
  T finished_{};
  std::int64_t turn_ = 0;
};

}  // namespace ladders

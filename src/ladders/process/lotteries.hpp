#pragma once

#include <span>
#include <vector>

#include "ladders/process/plan.hpp"

namespace ladders {

/// The number of one way in which chance can fall. Only the game knows what it means.
using OutcomeId = std::uint32_t;

/// Something that a player can do, such as to roll the dice: a lottery over some outcomes.
struct Action {
  /// Its place in `Lotteries::actions`.
  std::uint32_t id;
  /// Its outcomes have the numbers from this one on.
  OutcomeId first_outcome;
  std::uint32_t outcome_count;
  /// If it is the first option of a decision, how many there are. The others follow it.
  std::uint32_t options = 1;
  /// How often the lottery is drawn. Of several results, the player picks the one that counts.
  int throws = 1;

  OutcomeId end_outcome() const { return first_outcome + outcome_count; }
};

/// Every action of a game, with the exact chance of each outcome. The game's own actions are the
/// legal ones. After them, a policy may add actions that stand for its plans.
class Lotteries {
 public:
  struct Entry {
    /// Outcomes with the same label do the same, as a 3 does on any die.
    int label;
    Rational probability;
  };

  /// Adds a legal action, and gives its id. The labels rise, and the probabilities sum to 1.
  std::uint32_t add(std::span<const Entry> entries, int throws = 1);
  /// Makes the actions from `first` on the options of one decision.
  void group_from(std::uint32_t first) { actions_[first].options = action_count() - first; }
  /// Adds an action with the chances that following a plan comes to, and gives its id.
  std::uint32_t add(const Plan& plan);

  std::span<const Action> actions() const { return actions_; }
  std::uint32_t action_count() const { return static_cast<std::uint32_t>(actions_.size()); }
  std::span<const Action> legal_actions() const {
    return actions().first(actions_.size() - plans_.size());
  }
  std::span<const Action> options_from(std::uint32_t first) const {
    return {&actions_[first], actions_[first].options};
  }
  /// Null for a legal action.
  const Plan* plan_of(const Action& action) const {
    return action.id < first_plan_ ? nullptr : &plans_[action.id - first_plan_];
  }

  /// By outcome, its chance once its action is taken.
  std::span<const Rational> probabilities() const { return probabilities_; }
  std::span<const Rational> probabilities(const Action& action) const {
    return probabilities().subspan(action.first_outcome, action.outcome_count);
  }
  /// The outcome of a legal action for which any outcome stands.
  OutcomeId legal_outcome(OutcomeId outcome) const { return legal_outcomes_[outcome]; }

 private:
  std::vector<Action> actions_;
  std::uint32_t first_plan_ = 0;
  std::vector<Plan> plans_;
  /// By outcome. Only legal ones have labels.
  std::vector<Rational> probabilities_;
  std::vector<OutcomeId> legal_outcomes_;
  std::vector<int> labels_;
};

/// The plan of taking an action, and of picking the highest of its throws.
Plan plan_for_highest(const Action& action);

}  // namespace ladders

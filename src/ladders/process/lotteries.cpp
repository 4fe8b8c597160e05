#include "ladders/process/lotteries.hpp"

#include <map>
#include <numeric>

namespace ladders {

std::uint32_t Lotteries::add(std::span<const Entry> entries, int throws) {
  actions_.push_back({.id = action_count(),
                      .first_outcome = static_cast<OutcomeId>(probabilities_.size()),
                      .outcome_count = static_cast<std::uint32_t>(entries.size()),
                      .throws = throws});
  for (const auto& [label, probability] : entries) {
    legal_outcomes_.push_back(static_cast<OutcomeId>(probabilities_.size()));
    probabilities_.push_back(probability);
    labels_.push_back(label);
  }
  first_plan_ = action_count();
  return actions_.back().id;
}

std::uint32_t Lotteries::add(const Plan& plan) {
  std::map<int, std::pair<OutcomeId, Rational>> by_label;
  for (const Action& option : actions().subspan(plan.first_action, plan.actions)) {
    const auto own = probabilities(option);
    const auto chances = option.throws > 1 ? chances_after_picking(own, option.throws, plan.ranks)
                                           : std::vector(own.begin(), own.end());
    for (OutcomeId outcome = option.first_outcome; outcome < option.end_outcome(); ++outcome) {
      auto& [legal, probability] = by_label[labels_[outcome]];
      legal = outcome;
      probability += chances[outcome - option.first_outcome] / plan.actions;
    }
  }
  actions_.push_back({.id = action_count(),
                      .first_outcome = static_cast<OutcomeId>(probabilities_.size()),
                      .outcome_count = static_cast<std::uint32_t>(by_label.size())});
  for (auto& [label, outcome] : by_label) {
    legal_outcomes_.push_back(outcome.first);
    probabilities_.push_back(std::move(outcome.second));
  }
  plans_.push_back(plan);
  return actions_.back().id;
}

Plan plan_for_highest(const Action& action) {
  Plan plan{action.id, 1, std::vector<Face>(action.outcome_count)};
  std::iota(plan.ranks.rbegin(), plan.ranks.rend(), 0);
  return plan;
}

}  // namespace ladders

#include "ladders/solving/search/rerouting.hpp"

#include <algorithm>

#include "ladders/markov/long_run/absorption.hpp"

namespace ladders {
namespace {

/// Updates magnify errors, so factors are made finer than a price needs. A solution that must be
/// checked by its residual is dearer to improve, and has to do with less.
constexpr double factor_goal = 3e-12;
constexpr double checked_goal = 1e-9;

}  // namespace

std::unique_ptr<SolvedBase> SolvedBase::create(const Model& model, bool with_stddev, Work& work) {
  try {
    auto base = std::make_unique<SolvedBase>(model, with_stddev, work);
    constexpr double longest_game = 1e100;
    return std::ranges::max(base->turns_.parts) < longest_game ? std::move(base) : nullptr;
  } catch (const OutOfRange&) {
    return nullptr;
  }
}

SolvedBase::SolvedBase(const Model& model, bool with_stddev, Work& work)
    : model_(model),
      with_stddev_(with_stddev),
      system_(model.chain(), model.reach.transient, work,
              {.may_underflow = true, .goal = factor_goal, .has_many_solves = true}) {
  // The steps make the check of each later solution cheaper, where there is to be one.
  if (system_.iterates()) system_.steps();
  turns_ = totals_by_turn(Vector<double>::indicator(model.reach.transient));
  if (with_stddev) summed_turns_ = totals_by_turn(turns_);
  if (!model.has_traps) return;
  chances_ = system_.unjudged_totals(
      chances_of_finishing_at_once<double>(model.chain(), model.reach), checked_goal);
  chances_.parts[model.finish()] = 1;
}

Solution<double> SolvedBase::totals_by_turn(Vector<double> values) const {
  for (State state = 0; state < model_.chain().size(); ++state)
    values.parts[state] *= model_.chain().begins_turn[state];
  return system_.unjudged_totals(values, checked_goal);
}

void Rerouting::choose(const std::vector<Bundle>& bundles) {
  old_targets_.clear();
  hits_.clear();
  summed_hits_.clear();
  double error = std::max({base_.turns_.error, base_.summed_turns_.error, base_.chances_.error});
  for (const Bundle& bundle : bundles) {
    Vector<double> rewards(base_.model_.chain().size());
    for (const auto& [from, chance] : bundle.rolls) rewards.parts[from] += chance;
    Solution<double> hits = base_.system_.unjudged_totals(rewards, checked_goal);
    error = std::max(error, hits.error);
    if (base_.with_stddev_) {
      Solution<double> summed = base_.totals_by_turn(hits);
      error = std::max(error, summed.error);
      summed_hits_.push_back(std::move(summed.parts));
    }
    hits_.push_back(std::move(hits.parts));
    old_targets_.push_back(bundle.target);
  }
  // A sum over the turns is one solve after another, and the update has roundings of its own.
  error_ = 2 * error + 16 * roundoff;
}

}  // namespace ladders

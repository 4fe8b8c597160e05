#include "ladders/solving/search/pricer.hpp"

#include <algorithm>
#include <utility>

namespace ladders {

bool JumpPricer::suits(const Model& model) {
  // A jump must change nothing of a piece but its square, and lead to a state that is there.
  return !model.board().undoes_turns() && !model.has_traps &&
         std::cmp_less_equal(Band(model.board()).width(), Rerouting::most_bundles);
}

JumpPricer::JumpPricer(const SolvedBase& base)
    : model_(base.model()), rerouting_(base), landings_(model_.board().last() + 1) {
  const auto weights = model_.chain().weights.as<double>();
  const std::size_t usual_landings = std::min<std::size_t>(model_.board().usual_outcomes(), 16);
  for (auto& landings : landings_) landings.reserve(usual_landings);
  model_.for_each_transition([&](Transition roll) {
    const Edge edge = model_.chain().edges[roll.edge];
    const Step step = model_.step_of(roll);
    const bool would_take_jump = step.sets_off ? model_.board().chains() : step.has_moved();
    if (would_take_jump && !step.after.is_jailed())
      landings_[step.after.square()].push_back({roll.from, edge.to, weights[edge.weight]});
  });
}

void JumpPricer::begin_on(Square from) {
  const State first = model_.state_on(from);
  std::vector<Rerouting::Bundle> bundles(Band(model_.board()).width());
  for (State place = 0; place < bundles.size(); ++place) bundles[place].target = first + place;
  for (const Landing& landing : landings_[from])
    bundles[landing.to - first].rolls.emplace_back(landing.from, landing.probability);
  rerouting_.choose(bundles);
}

std::optional<Price> JumpPricer::end_on(Square to) const {
  if (rerouting_.bundle_count() == 1) {
    const auto at_end = [end = carried_to(to, 0)](const std::vector<double>& values, Eigen::Index) {
      return values[end];
    };
    return rerouting_.price_of_certain<1>(model_.start, at_end);
  }
  return rerouting_.price_of_certain(model_.start,
                                     [&](const std::vector<double>& values, Eigen::Index place) {
                                       return values[carried_to(to, place)];
                                     });
}

}  // namespace ladders

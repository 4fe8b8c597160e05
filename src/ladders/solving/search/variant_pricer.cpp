#include "ladders/solving/search/variant_pricer.hpp"

#include <algorithm>

namespace ladders {
namespace {

/// Past this, solving afresh is the quicker.
constexpr std::size_t largest_mixture = 2000;
constexpr int longest_turn = 200;

}  // namespace

bool VariantPricer::add_whereabouts(const Board& variant, Piece piece, double chance, int depth,
                                    Mixture& mixture) const {
  if (const auto state = model_.find_state(piece)) {
    mixture.emplace_back(*state, chance);
    return mixture.size() < largest_mixture;
  }
  // Only pieces in mid-turn can lack a state, and most turns soon end.
  const Action& action = variant.legal_actions(piece).front();
  for (OutcomeId id = action.first_outcome; id < action.end_outcome(); ++id) {
    const Piece after = variant.apply(piece, variant.outcomes()[id]).after;
    const double its_chance = chance * variant.lotteries().probabilities()[id].to_double();
    if (depth == longest_turn || !add_whereabouts(variant, after, its_chance, depth + 1, mixture))
      return false;
  }
  return true;
}

std::optional<Price> VariantPricer::price(const Board& variant, std::span<const Transition> rolls) {
  const Chain& chain = model_.chain();
  const Reachability& reach = model_.reach;
  std::vector<Rerouting::Bundle> bundles;
  std::vector<Piece> new_pieces;
  for (const Transition roll : rolls) {
    const Edge edge = chain.edges[roll.edge];
    const Piece after = variant.apply(model_.piece(roll.from), model_.outcome_of(roll)).after;
    std::size_t k = 0;
    while (k < bundles.size() && !(bundles[k].target == edge.to && new_pieces[k] == after)) ++k;
    if (k == Rerouting::most_bundles) return std::nullopt;
    if (k == bundles.size()) {
      bundles.push_back({.target = edge.to});
      new_pieces.push_back(after);
    }
    bundles[k].rolls.emplace_back(roll.from, weights_[edge.weight]);
  }

  const State start = model_.state_on(variant.home());
  bool must_finish = reach.must_finish[start];
  bool can_finish = reach.can_finish[start];
  std::vector<Mixture> targets(bundles.size());
  for (std::size_t k = 0; k < bundles.size(); ++k) {
    if (!add_whereabouts(variant, new_pieces[k], 1, 0, targets[k])) return std::nullopt;
    for (const auto& [state, chance] : targets[k]) {
      must_finish = must_finish && reach.must_finish[state];
      can_finish = can_finish || reach.can_finish[state];
    }
  }
  if (!can_finish) return Price{infinity, infinity, 0};
  // The equations hold for the transient states alone.
  if (!std::ranges::all_of(rolls, [&](Transition roll) { return reach.transient[roll.from] != 0; }))
    return std::nullopt;

  // A bundle of no rolls changes nothing, and spares the update an empty matrix.
  if (bundles.empty()) {
    bundles.push_back({.target = start});
    targets.push_back({{start, 1}});
  }
  if (bundles != bundles_) rerouting_.choose(bundles_.emplace(std::move(bundles)));
  const auto at_new_target = [&](const std::vector<double>& values, Eigen::Index k) {
    double value = 0;
    for (const auto& [state, chance] : targets[k]) value += chance * values[state];
    return value;
  };
  return must_finish ? rerouting_.price_of_certain(start, at_new_target)
                     : rerouting_.price_of_uncertain(start, at_new_target);
}

}  // namespace ladders

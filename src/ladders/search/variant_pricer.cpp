#include "ladders/search/variant_pricer.hpp"

#include <algorithm>

namespace ladders {
namespace {

/// Past this, solving afresh is the quicker.
constexpr std::size_t largest_mixture = 2000;

}  // namespace

void VariantPricer::add_whereabouts(const Board& variant, Piece piece, double chance,
                                    Mixture& mixture) const {
  if (const State state = model_.game.state_of(piece); model_.game.piece(state) == piece) {
    mixture.emplace_back(state, chance);
    return;
  }
  // Only `undo` has such pieces, and its streak limit soon ends their turns.
  for (std::size_t face = 0; face < variant.face_count() && mixture.size() < largest_mixture;
       ++face)
    add_whereabouts(variant, variant.play_roll(piece, face).after, chance * weights_[face],
                    mixture);
}

std::optional<Price> VariantPricer::price(const Board& variant, std::span<const Taking> rolls) {
  const Chain& chain = model_.chain();
  const Fate& fate = model_.fate;
  std::vector<Rerouting::Bundle> bundles;
  std::vector<Piece> new_pieces;
  for (const Taking roll : rolls) {
    const Edge edge = chain.edges[roll.edge];
    const Piece after = variant.play_roll(model_.game.piece(roll.from), edge.weight).after;
    std::size_t k = 0;
    while (k < bundles.size() && !(bundles[k].target == edge.to && new_pieces[k] == after)) ++k;
    if (k == Rerouting::most_bundles) return std::nullopt;
    if (k == bundles.size()) {
      bundles.push_back({.target = edge.to});
      new_pieces.push_back(after);
    }
    bundles[k].rolls.emplace_back(roll.from, weights_[edge.weight]);
  }

  const State start = model_.game.state_of({variant.home()});
  bool must_finish = fate.must_finish[start];
  bool can_finish = fate.can_finish[start];
  std::vector<Mixture> targets(bundles.size());
  for (std::size_t k = 0; k < bundles.size(); ++k) {
    add_whereabouts(variant, new_pieces[k], 1, targets[k]);
    if (targets[k].size() >= largest_mixture) return std::nullopt;
    for (const auto& [state, chance] : targets[k]) {
      must_finish = must_finish && fate.must_finish[state];
      can_finish = can_finish || fate.can_finish[state];
    }
  }
  if (!can_finish) return Price{infinity, infinity, 0};
  // The equations hold for the transient states alone.
  if (!std::ranges::all_of(rolls, [&](Taking roll) { return fate.transient[roll.from] != 0; }))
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

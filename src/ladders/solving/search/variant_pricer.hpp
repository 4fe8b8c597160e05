#pragma once

#include "ladders/solving/analysis/events.hpp"
#include "ladders/solving/search/rerouting.hpp"

namespace ladders {

/// Prices a variant of a game, on the same squares and with the same dice, in which only some known
/// rolls turn out differently. It plays those rolls on the variant's board to see where they lead.
class VariantPricer {
 public:
  /// In the base's chain, a piece must be able to rest on every square where it can in a variant.
  explicit VariantPricer(const SolvedBase& base)
      : model_(base.model()), weights_(model_.chain().weights.as<double>()), rerouting_(base) {}

  /// Nothing if the variant must be solved afresh.
  std::optional<Price> price(const Board& variant, std::span<const Transition> rolls);

 private:
  /// States of the base's chain, each with its chance.
  using Mixture = std::vector<std::pair<State, double>>;

  /// Adds where a piece is or, if the base's chain has no such state, where its turn takes it.
  /// False if that goes too far to be worth following.
  bool add_whereabouts(const Board& variant, Piece piece, double chance, int depth,
                       Mixture& mixture) const;

  const Model& model_;
  std::vector<double> weights_;
  Rerouting rerouting_;
  /// Those last solved for, which the next variant may share.
  std::optional<std::vector<Rerouting::Bundle>> bundles_;
};

}  // namespace ladders

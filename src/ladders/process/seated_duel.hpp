#pragma once

#include "ladders/process/duel.hpp"
#include "ladders/process/policy_table.hpp"

namespace ladders {

/// A duel in which each position has two ranks, one for either seat as the mover, so that its chain
/// tells who has won. It is also the policy that follows a table of the duel. Both must outlive it.
template <Duel P>
class SeatedDuel {
 public:
  struct Position {
    typename P::Position inner;
    Seat mover = 0;
    auto operator<=>(const Position&) const = default;  // NOLINT(modernize-use-nullptr)
  };

  SeatedDuel(const P& duel, const PolicyTable& table) : duel_(duel), policy_(duel, table) {}

  const Lotteries& lotteries() const { return policy_.lotteries(); }
  static std::size_t seats() { return 2; }
  std::optional<Seat> winner(const Position& position) const {
    const auto inner = duel_.winner(position.inner);
    if (!inner) return std::nullopt;
    return *inner == duel_.mover(position.inner) ? position.mover : 1 - position.mover;
  }
  bool begins_turn(const Position& position) const { return duel_.begins_turn(position.inner); }
  std::span<const Action> legal_actions(const Position& position) const {
    return duel_.legal_actions(position.inner);
  }
  void apply(Position& position, OutcomeId outcome) const {
    const Seat before = duel_.mover(position.inner);
    duel_.apply(position.inner, outcome);
    if (duel_.mover(position.inner) != before) position.mover = 1 - position.mover;
  }
  std::uint64_t size() const { return 2 * duel_.size(); }
  std::uint64_t rank(const Position& position) const {
    return 2 * duel_.rank(position.inner) + position.mover;
  }
  Position unrank(std::uint64_t rank) const {
    return {duel_.unrank(rank / 2), static_cast<Seat>(rank % 2)};
  }

  const Action& action(const Position& position) const { return policy_.action(position.inner); }

 private:
  const P& duel_;
  TabularPolicy<P> policy_;
};

}  // namespace ladders

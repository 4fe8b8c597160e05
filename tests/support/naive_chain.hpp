#pragma once

#include "support/naive_player.hpp"

namespace ladders::testing {

/// All the turns that the naive player can come to in a game, and their equations.
struct NaiveChain {
  explicit NaiveChain(const Game& game);

  /// The expected turns begun in each place, in a game that must end.
  std::map<Spot, double> visits() const;

  /// The share of turns begun in each place of a ring, on average over very many.
  std::map<Spot, double> long_run() const;

  Spot home;
  /// Without the finish.
  std::map<Spot, NaivePlayer::Outlook> turns;
};

}  // namespace ladders::testing

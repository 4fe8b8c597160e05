#pragma once

#include "ladders/base/numbers/scalar.hpp"
#include "ladders/rules/settings/traits.hpp"
#include "ladders/solving/race/walk_tail.hpp"

namespace ladders {

/// What one player's turn adds to a race.
struct TurnFigures {
  /// The chance that it wins the race, and its expected rolls.
  Extended won = 0;
  Extended rolls = 0;
};

/// The chances of a race's positions, round after round, and what each turn has added.
class RaceWalk {
 public:
  explicit RaceWalk(std::size_t players) : players_(static_cast<int>(players)) {}
  RaceWalk(const RaceWalk&) = delete;
  RaceWalk& operator=(const RaceWalk&) = delete;
  virtual ~RaceWalk() = default;

  int players() const { return players_; }
  /// From the first.
  const std::vector<TurnFigures>& turns() const { return turns_; }
  std::int64_t round() const { return round_of_turn(std::ssize(turns_), players_); }
  void play_round() {
    for (int seat = 0; seat < players_; ++seat) turns_.push_back(play_turn(seat));
  }

  /// Whether somebody can win, and whether somebody must.
  virtual bool is_possible() const = 0;
  virtual bool is_certain() const = 0;
  /// Whether rolls are counted apart from turns, and a bound on their mean in any turn.
  virtual bool counts_rolls() const = 0;
  virtual double most_rolls_in_a_turn() const = 0;
  /// Bounds the relative error that any turn so far has added to any chance.
  virtual double error_of_a_turn() const = 0;

  /// Keeps the present chances, for `tail` to compare with those after a round or more.
  virtual void remember() = 0;
  virtual WalkTail tail() const = 0;

 private:
  virtual TurnFigures play_turn(int seat) = 0;

  int players_;
  std::vector<TurnFigures> turns_;
};

}  // namespace ladders

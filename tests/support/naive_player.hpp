#pragma once

#include <functional>
#include <map>

#include "ladders/game.hpp"

namespace ladders::testing {

/// A piece between turns.
struct Spot {
  Spot(Square on = 0, int turns_owed = 0, int try_in_jail = 0)
      : square(on), owed(turns_owed), jail(try_in_jail) {}

  Square square;
  int owed;
  /// Which try it makes next; 0 if it is free.
  int jail;

  auto operator<=>(const Spot&) const = default;  // NOLINT(modernize-use-nullptr): a false alarm
};

/// How the dice fell.
struct Fall {
  Fall(int total = 0, bool are_alike = false) : value(total), is_doubles(are_alike) {}

  int value;
  bool is_doubles;

  bool is_among(const std::vector<int>& values) const;
  auto operator<=>(const Fall&) const = default;  // NOLINT(modernize-use-nullptr): a false alarm
};

/// With the chance of each. Only dice that are written as `2d6` is can show doubles.
std::map<Fall, double> falls_of(const Dice& dice, const Rules& rules);

/// The rules a second time, as plainly as they can be put, sharing no code with the library.
class NaivePlayer {
 public:
  /// A piece in the course of a turn.
  struct Turn {
    Square square;
    Square began;
    int streak = 0;
    bool is_over = false;
    bool can_meet = true;
    int owed = 0;
    int jail = 0;
    /// Whether the last value earned another roll, whatever the square then did.
    bool has_bonus = false;
    /// The squares of the jumps and effects that the last roll set off, and the effects' actions.
    std::vector<Square> jumps;
    std::vector<std::string> actions;
    /// Of those actions being drawn.
    double chance = 1;
  };

  /// Gives the chance of taking each of so many options. The text tells one decision from another.
  using Chooser =
      std::function<std::vector<double>(const std::string& decision, std::size_t options)>;
  static std::vector<double> take_first(const std::string& decision, std::size_t options);
  static std::vector<double> take_any(const std::string& decision, std::size_t options);

  explicit NaivePlayer(Game game, Chooser choose = take_first)
      : game_(std::move(game)), choose_(std::move(choose)) {}

  Square home() const { return game_.rules.enter_on.empty() ? game_.start : waiting_square; }
  bool is_hold(Square square) const;
  bool is_jail(Square square) const;
  const Dice& dice_on(Square square) const;
  /// By value, the chance that it is the one that counts, once the dice and a throw are chosen.
  std::map<Fall, double> values_for(const Turn& turn) const;
  /// Every way that a roll of this value can end.
  std::vector<Turn> roll(Turn turn, Fall fall) const;

  struct Outlook {
    /// The chance that the turn ends in each.
    std::map<Spot, double> ends;
    /// By square, the expected uses of each jump and effect.
    std::map<Square, double> uses;
    double rolls = 0;
    /// By square, and by whether the piece is in jail there, the rolls that end there.
    std::map<std::pair<Square, bool>, double> roll_ends;
  };
  /// Follows every roll of one turn, until next to nothing is left.
  Outlook one_turn(Spot spot) const;
  /// The same for one seat's turn in a race: by all the pieces after it, their chance.
  std::map<std::vector<Spot>, double> race_turn(const std::vector<Spot>& pieces,
                                                std::size_t seat) const;

 private:
  /// Each option that may be taken, with its chance.
  template <class Option>
  std::vector<std::pair<Option, double>> chosen(const Turn& turn, const std::string& about,
                                                const std::vector<Option>& options) const;
  /// Walks a square at a time, and turns `distance` round on a bounce. False if it cannot move.
  bool walk(Square& square, int& distance) const;
  /// Adds the ends of a roll whose piece has just moved onto its square.
  void arrive(Turn turn, int distance, bool acts, std::vector<Turn>& ends) const;
  void act(Turn turn, const std::string& action, int distance, std::vector<Turn>& ends) const;
  /// Makes `value`, which names a card, the distance moved. False if it does not move.
  bool play_card(Turn& turn, int& value) const;
  /// To the square of `next red 2`.
  int distance_to_group(Square square, const std::string& action) const;
  std::vector<Turn> stop_or_roll(const Turn& turn) const;
  /// Applies the rule for pieces that meet to a roll that has ended as `turn`.
  void meet(std::vector<Spot>& pieces, std::size_t seat, Turn& turn) const;

  Game game_;
  Chooser choose_;
};

}  // namespace ladders::testing

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ladders/game.hpp"

namespace ladders {

/// For `strategy`.
struct StrategyOptions {
  std::optional<Square> at;
  bool fractions = false;
  /// With several pieces, the one roll to advise on. Unset: each that the dice can show.
  std::optional<int> rolled;
};

/// What a decision in mid-turn depends on, besides the square.
struct Situation {
  /// The `roll_again` values so far in this turn, if there is a `streak_limit`.
  int streak = 0;
  /// On landing, whether the roll has earned another.
  bool has_bonus = false;
  /// Where the turn began, if `StreakPenalty::undo` or `Rules::bust_on` may take it back.
  std::optional<Square> began;
  /// On landing in a game with `repeat`, how far that would move the piece.
  std::optional<int> last_move;
  /// As in `GameState`.
  int jail = 0;

  bool operator==(const Situation&) const = default;
};

/// From `strategy`: how to play a game's choices best, and what that is worth.
struct BestStrategy {
  /// Its figures are those of taking it once, and playing best from then on.
  struct Option {
    /// The dice, the value, the effect's actions, `climb` or `stay`, `stop` or `roll`, or the
    /// square of the piece to move.
    std::string name;
    Number finish_probability;
    /// The mean of the games that finish, with the present turn. Undefined if none does.
    Number turns;
    bool is_best = false;
  };
  /// What the best option gains over the next best: in the chance of finishing or, if that is the
  /// same, in turns. Both are 0 if all options are as good.
  struct Gain {
    double chance = 0;
    double turns = 0;
  };
  struct Decision {
    /// May be `waiting_square`.
    Square square = 0;
    Moment when = Moment::before;
    /// For `Moment::rolled`, the values in rising order.
    std::vector<int> rolled;
    /// In the order in which they are listed. If `is_proven`, the first of the best is played.
    std::vector<Option> options;
    Situation situation;
    Gain gain;
    /// How often it comes up in a game that is played best, on average, while that can be finished.
    double frequency = 0;
  };
  /// Squares in a row with the same advice. Those on which no piece rests do not break it.
  struct Run {
    Square first = 0;
    Square last = 0;
    Moment when = Moment::before;
    /// The best options, as in `d6` or `d6 = d3`. For `Moment::rolled`, all values from the best
    /// down, as in `4 > 1 = 2 > 3`. Under `Rules::bust_on`, when to stop a turn that begins on
    /// these squares: `20+` for once it has gained so many, `on 14, 20-25`, or `never`.
    std::string choice;
    /// Over its decisions.
    Gain least_gain;
    Gain most_gain;
  };
  /// The game, played in another way.
  struct Baseline {
    /// `first`, `random`, `greedy`, or one of the game's dice, with any other choices made best.
    std::string label;
    Number finish_probability;
    /// Infinite if the game may never end.
    Number mean;
    Number mean_if_finished;
  };

  Game game;
  std::optional<Square> at;
  Number finish_probability;
  /// Infinite if the game may never end.
  Number mean;
  Number mean_if_finished;
  /// Bounds the relative error of those, and of each option's figures.
  double error_bound = 0;
  /// Whether it is proven to be the best. If not, some options that are marked best are only as
  /// good to within `error_bound`.
  bool is_proven = true;
  /// By square, from the waiting one. With several pieces, just those of the next roll.
  std::vector<Decision> decisions;
  /// Whether they stop short, as there are too many. The runs are whole.
  bool decisions_are_cut = false;
  /// Indices of up to ten of them: those with the most `gain` times `frequency`, from the most,
  /// and one for each square and moment.
  std::vector<std::size_t> key_decisions;
  /// By `when` and then by square; for a turn's first roll, or else the first `Situation` there is.
  std::vector<Run> runs;
  std::vector<Baseline> baselines;
};

/// The best way for a player alone to make a game's choices, whatever `Game::strategies` says,
/// beside simpler ways. For two players, see `winning_strategy`.
BestStrategy strategy(const Game& game, const StrategyOptions& options = {},
                      const Context& context = {});

}  // namespace ladders

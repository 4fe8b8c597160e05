#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "ladders/game.hpp"
#include "ladders/lengths.hpp"
#include "ladders/rewards.hpp"

namespace ladders {

/// The parts of an `Analysis` that can be asked for singly.
enum class Part {
  /// `Analysis::moments`: the mean and the spread of the length.
  moments,
  /// `Analysis::shape`: its extremes, mode and quantiles.
  shape,
  /// `Analysis::shortest_game`.
  shortest,
  /// `Analysis::jumps` and `effects`: how much each is used.
  jumps,
  /// `Analysis::squares`: the visits to each, the chance of one, and the turns left from it.
  squares,
};

/// For `analyze` of a game.
struct AnalyzeOptions {
  std::optional<Square> at;
  /// The parts to compute, which are then allowed far longer. Empty: every part that is affordable.
  std::vector<Part> only;
  bool fractions = false;
  /// For a ring. Squares go by number or by caption, and `jail` is for a piece in jail, which
  /// otherwise pays what its square does.
  std::optional<Rewards> rewards;
};

/// A game with the fewest rolls, which with bonus rolls or missed turns may not have the fewest
/// turns. Both lists are empty if the game cannot be finished.
struct ShortestGame {
  /// The values of the dice, or `two_dice`, in order.
  std::vector<int> rolls;
  /// Entry n is the square after n rolls, so there is one more than of `rolls`.
  std::vector<Square> path;
  /// For each roll, the turn that it belongs to, from 1.
  std::vector<std::int64_t> turns;
};

/// How much one jump is used. Each link of a chain of jumps counts.
struct JumpFigures {
  Jump jump;
  /// Expected uses in a game; infinite if a trapped piece can take it for ever.
  Number uses;
  /// The chance that a game uses it at least once; empty where that was left out.
  std::optional<Number> probability;
};

/// How much one special square is used.
struct EffectFigures {
  Square square = 0;
  /// As in `Game::effects`.
  std::string effect;
  /// The expected times that it is set off in a game; infinite if a trapped piece can do so for
  /// ever.
  Number uses;
  /// The chance that a game sets it off at least once; empty where that was left out.
  std::optional<Number> probability;
};

/// The figures of one square, or of waiting.
struct SquareFigures {
  /// May be `waiting_square`.
  Square square = 0;
  /// The number of the state of a piece there that owes no turns.
  std::int32_t state = 0;
  /// Expected turns begun there, missed ones included; infinite on one of `Analysis::trap_squares`.
  Number visits;
  /// Expected turns left for a piece that owes none; infinite if a game from there may never end.
  Number remaining;
  /// The chance of ever resting there after a turn, and 1 for the square on which the piece begins.
  /// Undefined on every square where that would take long.
  Number probability;
};

/// Where a piece on a ring spends its time.
struct LongRun {
  /// One square, or the jail on it.
  struct Share {
    Square square = 0;
    bool in_jail = false;
    /// The shares of all turns, and of all rolls, that end there. A missed turn has no roll.
    Number turns;
    Number rolls;
  };
  /// The mean reward of the place where a turn ends, and of that where a roll does.
  struct Reward {
    Number per_turn;
    Number per_roll;
    /// Bounds the absolute error of both.
    double error_bound = 0;
  };

  /// By square, with a jail after its square, and without places where the piece does not rest.
  std::vector<Share> shares;
  Number rolls_per_turn;
  /// Empty without `AnalyzeOptions::rewards`.
  std::optional<Reward> reward;
};

/// From `analyze` of a game. A part that was not asked for, or that is in `skipped`, is empty.
struct Analysis {
  Game game;
  std::optional<Square> at;
  /// The places where a piece can be between turns: 82 on the classic board.
  std::int64_t state_count = 0;
  /// The chance that the game ever ends.
  Number finish_probability;
  /// The squares, within the piece's reach, among which it would stay for ever.
  std::vector<Square> trap_squares;
  /// The parts that were left out as too costly.
  std::vector<Part> skipped;
  std::optional<Moments> moments;
  std::optional<Shape> shape;
  std::optional<ShortestGame> shortest_game;
  /// In the order of `game.jumps`.
  std::optional<std::vector<JumpFigures>> jumps;
  /// In square order. They come with `jumps`, and are empty without that.
  std::vector<EffectFigures> effects;
  /// By state, without those that owe missed turns.
  std::optional<std::vector<SquareFigures>> squares;
  /// Bounds the relative error of every figure but the variance and the standard deviation.
  double error_bound = 0;
  /// Of a ring, which has this in place of all the parts. If chance decides in which part of the
  /// ring the piece ends up, the figures are the means over those parts.
  std::optional<LongRun> long_run;
};

/// Solves a game as a Markov chain: whether it ends, how long it lasts, and how its jumps and
/// squares are used. A `shape` or `jumps` that would take too long is named in `skipped`, with a
/// warning.
Analysis analyze(const Game& game, const AnalyzeOptions& options = {}, const Context& context = {});

}  // namespace ladders

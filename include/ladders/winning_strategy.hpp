#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "ladders/game.hpp"

namespace ladders {

/// For `winning_strategy`.
struct WinningOptions {
  /// Asks for advice where the two pieces are on these squares, the mover's first. Either may be
  /// `waiting_square`. Empty: the whole strategy, unless there is `Game::pieces_at`.
  std::vector<Square> at;
  /// What the mover has just rolled from there: one value, or `Rules::pick` of them.
  std::vector<int> rolled;
  /// Under `Rules::bust_on`, where the mover's turn began.
  std::optional<Square> began;
  bool fractions = false;
  /// In a game with cards, takes the place of `rolled`, as in `red, blue 2`.
  std::string drawn;
};

/// From `winning_strategy`: how each of two players has the greatest chance of winning. In
/// choosing, a draw counts as half a win.
struct WinningStrategy {
  /// Its chances are the mover's, by taking it once and playing to win from then on.
  struct Option {
    /// As in `BestStrategy::Option::name`.
    std::string name;
    Number win;
    Number draw;
    /// The first of the best is played.
    bool is_best = false;
  };
  struct Advice {
    Moment when = Moment::before;
    /// Empty if the mover has nothing to choose next.
    std::vector<Option> options;
  };
  /// The same choice on one square, while the other piece is on any of some squares in a row. It is
  /// that of a turn's first roll, or of the plainest landing.
  struct Run {
    /// Under `Rules::bust_on`, where the turn began.
    Square square = 0;
    Moment when = Moment::before;
    Square other_first = 0;
    Square other_last = 0;
    /// As in `BestStrategy::Run::choice`, without ties; and the same for `Strategy::fastest`.
    std::string choice;
    std::string fastest;
    /// The most that one such choice adds to the chance of winning, over that of `fastest`.
    double gain = 0;
    /// Under `Rules::bust_on`, the least gain in squares at which the turn stops, if it ever does.
    std::optional<int> least_total;
  };
  /// A new game, with each seat playing `Strategy::best` or `Strategy::fastest`. With several
  /// pieces, `best` also meets `greedy` and `random`.
  struct Match {
    std::array<Strategy, 2> strategies{};
    std::array<Number, 2> win;
    /// If it was too large to solve quickly, the races that were played. `best` then plays as it
    /// would against itself, and so gains less than it could.
    std::optional<std::int64_t> games;
  };

  Game game;
  WinningOptions request;
  /// The chances of the mover and of the other, from the position that is asked about or else from
  /// a new game.
  std::array<Number, 2> win;
  /// The chance that either wins.
  Number finish_probability;
  /// Bounds the absolute error of each chance.
  double error_bound = 0;
  /// With `WinningOptions::at`.
  std::optional<Advice> advice;
  /// Without it, these two. Runs are by `when`, then by `square`, then by the other's squares. A
  /// game with several pieces has none.
  std::vector<Run> runs;
  std::vector<Match> matches;
};

/// The way to win a race of two, whatever `Game::strategies` says.
WinningStrategy winning_strategy(const Game& game, const WinningOptions& options = {},
                                 const Context& context = {});

}  // namespace ladders

#pragma once

#include <memory>
#include <tuple>

#include "ladders/solving/analysis/game_equations.hpp"

namespace ladders {

/// One game, and all that has been worked out about it. Each part is computed when it is first
/// asked for, and is then shared by every question. For one thread at a time; the board must
/// outlive it.
class SolvedGame {
 public:
  /// Asks about a piece on `at`, or else about a new game.
  SolvedGame(const PlayedBoard& board, std::optional<Square> at, Work& work,
             SystemOptions options = {})
      : board_(board), at_(at), placed_{board.placed(at)}, work_(work), options_(options) {}
  /// With pieces on all of these squares, of which the first is the one asked about.
  SolvedGame(const PlayedBoard& board, std::vector<Square> placed, Work& work)
      : board_(board), placed_(std::move(placed)), work_(work) {}
  /// A new game.
  SolvedGame(const PlayedBoard& board, Work& work, SystemOptions options = {})
      : SolvedGame(board, std::nullopt, work, options) {}
  SolvedGame(const SolvedGame&) = delete;
  SolvedGame& operator=(const SolvedGame&) = delete;

  const PlayedBoard& board() const { return board_; }
  const Game& game() const { return board_.game(); }
  std::optional<Square> at() const { return at_; }
  const std::vector<Square>& placed() const { return placed_; }
  Work& work() const { return work_; }

  /// The chain and its graph. Throws `TooLarge`.
  const Model& model();
  bool has_model() const { return chain_.has_value(); }
  /// The linear systems on that chain.
  SolvedChain& chain();
  Course course() { return course_of(model(), chain()); }

  template <class T>
  GameEquations<T>& equations() {
    auto& equations = std::get<std::optional<GameEquations<T>>>(equations_);
    if (!equations) equations.emplace(model(), chain());
    return *equations;
  }
  /// Calls `compute(equations)` in fractions, or else in the narrowest floating point that holds
  /// this game's figures.
  template <class Compute>
  auto solve(bool fractions, const Compute& compute) {
    if (fractions) return compute(equations<Rational>());
    return solve_in_floating_point(compute);
  }
  template <class Compute>
  auto solve_in_floating_point(const Compute& compute) {
    try {
      if (!needs_wide_) return compute(equations<double>());
    } catch (const OutOfRange&) {
      give_up_doubles();
    }
    return compute(equations<Wide>());
  }

  /// About the turn by which all but exp(-`tail`) of the games are over or trapped.
  double horizon(double tail);

 private:
  void give_up_doubles();

  const PlayedBoard& board_;
  std::optional<Square> at_;
  std::vector<Square> placed_;
  Work& work_;
  SystemOptions options_;
  Remembered<Model> model_;
  std::optional<SolvedChain> chain_;
  std::tuple<std::optional<GameEquations<double>>, std::optional<GameEquations<Wide>>,
             std::optional<GameEquations<Rational>>>
      equations_;
  bool needs_wide_ = false;
};

/// The figures by which games are compared.
struct Summary {
  Number finish_probability;
  Number mean;
  Number stddev;
};

Summary summarize(SolvedGame& game, bool fractions);
/// The same for a piece on each of these states, all from one solve.
std::vector<Summary> summarize_from_each(SolvedGame& game, std::span<const State> starts,
                                         bool fractions);

}  // namespace ladders

#pragma once

// The questions that are answered by following the game turn by turn.

#include "ladders/distribution.hpp"
#include "ladders/matrix.hpp"
#include "ladders/solving/analysis/solved_game.hpp"

namespace ladders {

/// As `SolvedGame::horizon`.
using Horizon = std::function<double(double tail)>;

/// `turns` rise. If there are none, the rows run until under 1e-9 of the games that finish are
/// left.
std::vector<Distribution::Row> distribution_rows(const Course& course, const Horizon& horizon,
                                                 const std::vector<std::int64_t>& turns,
                                                 bool fractions);
/// The same of a game that has `course` and `horizon`.
template <class AnyGame>
std::vector<Distribution::Row> distribution_rows(AnyGame& game,
                                                 const std::vector<std::int64_t>& turns,
                                                 bool fractions) {
  return distribution_rows(
      game.course(), [&](double tail) { return game.horizon(tail); }, turns, fractions);
}

/// Passes on the position after each of the rising `turns`.
void for_each_position(SolvedGame& game, const std::vector<std::int64_t>& turns, bool fractions,
                       const std::function<void(Position&&)>& take);

/// The chance of having finished by each turn up to `last`; empty if that is over `budget`.
std::vector<double> cumulative_up_to(const Course& course, std::int64_t last, double budget);

/// The entries of a power of the turn-by-turn matrix, in the rows with these rising numbers.
std::vector<MatrixEntry> matrix_entries(const GameChain& game, const UserNumbering& numbering,
                                        const std::vector<std::int32_t>& rows, std::int64_t power,
                                        bool fractions, Work& work);

}  // namespace ladders

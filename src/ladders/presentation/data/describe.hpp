#pragma once

#include "ladders/analysis.hpp"
#include "ladders/base/words/names.hpp"
#include "ladders/play.hpp"
#include "ladders/presentation/data/value.hpp"
#include "ladders/presentation/wording/matrix_view.hpp"
#include "ladders/rules/settings/rolls.hpp"
#include "ladders/simulation.hpp"

namespace ladders {

Object describe(const Game& game);
/// What it gives refers to the game and to the move.
using MoveDescriber = std::function<Object(const Playthrough::Move&)>;
MoveDescriber move_describer(const Game& game, bool is_race);

// Each result specialises these two, in the `describe_` file of its kind.

/// A result as the interface names its parts: its JSON, and its object in Python.
template <class Result>
Object describe(const Result& result);
/// Its CSV.
template <class Result>
Table main_table(const Result& result);

/// A matrix with its rows' names in a first column, which is headed `corner`.
Table dense_table(const MatrixView& matrix, std::string corner);

/// A row for each state: the CSV of a chain, unless that is its fundamental matrix.
Table states_table(const ChainAnalysis& result);

// The tables of an analysis, of which its CSV is one.

/// The figures of the whole game, flat.
Object figure_columns(const Analysis& result);
Table shortest_table(const Rules& rules, const ShortestGame& game);
/// An effect is a row among the jumps, with its text as the kind.
Table jumps_and_effects_table(const Analysis& result);
Table long_run_table(const LongRun& long_run);
Table squares_table(const std::vector<SquareFigures>& squares);

/// What an analysis, or a sample, says of a ring.
Object ring_fields(const Analysis& result);
Object ring_fields(const Simulation& result);
/// The played shares, with the exact ones beside them.
Table ring_table(const Simulation& result);

inline Value square_value(Square square) {
  if (square == jail_square) return square_name(square);
  return square == waiting_square ? Value(Waiting{}) : Value(square);
}

inline List interval(const Interval& range) { return {range.low, range.high}; }

/// A total, or text such as `2+2` or `next red`.
inline Value roll_value(const Rules& rules, int roll) {
  return rules.cards || single_dice_of(roll) ? Value(roll_name(rules, roll)) : Value(roll);
}
inline Sequence rolls_value(const Rules& rules, const std::vector<int>& rolls) {
  return sequence_of(rolls, [&rules](int roll) { return roll_value(rules, roll); });
}

/// The values that were thrown for a choice; null if it was not among those.
inline Value rolled_value(const Rules& rules, const std::vector<int>& rolled) {
  return rolled.empty() ? Value() : Value(rolls_value(rules, rolled));
}

/// `fields` after the game that they are about, and the square asked about if there is one. `aims`
/// are those of a race.
Object about_game(const Game& game, std::optional<Square> at, Object fields,
                  const SeatAims& aims = {});

}  // namespace ladders

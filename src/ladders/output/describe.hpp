#pragma once

// Each result as the interface names its parts, and its main table, which is its CSV.

#include "ladders/output/value.hpp"

namespace ladders {

Object describe(const Game& game);
Object describe(const BoardView& result);
Object describe(const Playthrough& result);
Object describe(const Simulation& result);
Object describe(const Analysis& result);
Object describe(const Distribution& result);
Object describe(const Position& result);
Object describe(const TransitionMatrix& result);
Object describe(const Spectrum& result);
Object describe(const Race& result);
Object describe(const Sweep& result);
Object describe(const Design& result);
Object describe(const ChainAnalysis& result);

Table main_table(const BoardView& result);
Table main_table(const Playthrough& result);
Table main_table(const Simulation& result);
Table main_table(const Analysis& result);
Table main_table(const Distribution& result);
Table main_table(const Position& result);
Table main_table(const TransitionMatrix& result);
Table main_table(const Spectrum& result);
Table main_table(const Race& result);
Table main_table(const Sweep& result);
Table main_table(const Design& result);
Table main_table(const ChainAnalysis& result);

inline Value square_value(Square square) {
  return square == waiting_square ? Value(Waiting{}) : Value(square);
}

/// `fields` after the game that they are about, and the square asked about if there is one.
Object about_game(const Game& game, std::optional<Square> at, Object fields);

}  // namespace ladders

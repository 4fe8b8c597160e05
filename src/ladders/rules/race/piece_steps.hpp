#pragma once

#include <map>

#include "ladders/rules/race/race_process.hpp"

namespace ladders {

/// One way in which a step of a race can go: a roll with its draws, or a turn that passes.
struct PieceStep {
  /// Whether it is made only from a `hold` square that has company, or only from one that has none.
  enum class Hold : std::uint8_t { either, freed, held };

  Hold hold = Hold::either;
  bool is_roll = false;
  Piece end;
  /// What happens instead if another piece is there.
  std::optional<Meeting> meeting;

  auto operator<=>(const PieceStep&) const = default;  // NOLINT(modernize-use-nullptr)
};

/// By piece, the chance of each of its steps.
using PieceSteps = std::map<Piece, std::map<PieceStep, Rational>>;

/// Of every unfinished piece that a race from these seats can have.
PieceSteps steps_within_reach(const PlayedBoard& board, std::span<const Square> seats, Work& work);

}  // namespace ladders

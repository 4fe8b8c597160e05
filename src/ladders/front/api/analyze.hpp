#pragma once

#include "ladders/solving/analysis/solved_game.hpp"

namespace ladders {

/// Some seconds' work.
inline constexpr double default_budget = 3e10;
/// About a second's work, for figures that only stand beside something else.
inline constexpr double brief_budget = 3e9;

/// How much `Part::jumps` holds. All uses take one solve, and each chance a solve of its own.
enum class JumpDetail { uses, chances_if_affordable, chances_or_nothing };

/// What to compute of a game, and what it may cost.
struct AnalysisPlan {
  std::vector<Part> parts;
  bool fractions = false;
  /// Multiplications for each part. One that would take more is skipped.
  double budget = brief_budget;
  JumpDetail jump_detail = JumpDetail::chances_if_affordable;
  /// Whether a warning says why a part is skipped.
  bool explains_skips = false;
  /// Multiplications for the chances of resting on each square, which are undefined past that.
  double resting_budget = 0;
};

inline std::vector<Part> every_part() {
  return {Part::moments, Part::shape, Part::shortest, Part::jumps, Part::squares};
}

Analysis analyze(SolvedGame& game, const AnalysisPlan& plan);

/// `events` are in the order of `Board::event_count`.
void set_uses(const Game& game, const std::vector<EventFigures>& events, Analysis& result);

/// Warns that a figure is left out of JSON and CSV if no double can hold it.
void warn_if_beyond_range(std::string_view name, const Number& number, Work& work);

}  // namespace ladders

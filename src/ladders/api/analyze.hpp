#pragma once

#include "ladders/game/model.hpp"

namespace ladders {

/// What to compute of a game, and what it may cost.
struct AnalysisPlan {
  std::vector<Part> parts;
  bool fractions = false;
  /// Multiplications for each part. One that would take more is skipped.
  double budget = 0;
  /// Whether to say so. If not, jumps whose chances cost too much still get their uses.
  bool explains_skips = false;
};

/// Some seconds' work.
inline constexpr double default_budget = 3e10;
/// About a second's work, for figures that only stand beside something else.
inline constexpr double brief_budget = 3e9;

/// Leaves `game` and `at` for the caller to fill in.
Analysis analyze_model(const Model& model, const AnalysisPlan& plan, Work& work);

/// Warns that a figure is left out of JSON and CSV if no double can hold it.
void warn_if_beyond_range(std::string_view name, const Number& number, Work& work);

}  // namespace ladders

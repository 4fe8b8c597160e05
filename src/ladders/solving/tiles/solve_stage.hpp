#pragma once

#include "ladders/solving/tiles/stage_sweep.hpp"

namespace ladders {

/// Play could go on for ever, or for so long that the figures cannot be proven.
class EndlessPlay : public TooLarge {
 public:
  using TooLarge::TooLarge;
};

/// The doubles of scratch that a stage needs, for its figures before a roll and after a turn, and
/// for those that it reads of later stages.
inline std::size_t scratch_for_stage(std::size_t before, std::size_t after, std::size_t later) {
  return 2 * before + std::max(after, (before + later) / 2);
}

/// Finds a stage's figures, given the later ones, and proves them. Gives the bound on the error
/// that it adds to theirs, which is `goal` unless rounding forbids that. Throws `EndlessPlay`.
double solve_stage(const StageSweep& sweep, const StageFigures<double>& figures, double goal,
                   const FigureArray& scratch, const std::function<void(double done)>& report);

}  // namespace ladders

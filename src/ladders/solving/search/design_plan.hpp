#pragma once

#include "ladders/base/work/time_limit.hpp"
#include "ladders/solving/search/design_problem.hpp"

namespace ladders {

/// The problem to solve for a request. Brief trial searches choose the counts that it leaves open,
/// and the standard to begin with, so that many small setbacks come before a few long ones.
DesignProblem plan_design(const Game& game, const DesignOptions& options, std::uint64_t seed,
                          const TimeLimit& time, Context context);

/// A size at which such trials meet the request's mean, given the `closest` that its own size came.
std::optional<Square> size_that_would_do(const Game& game, const DesignOptions& options,
                                         double closest, std::uint64_t seed, Work& work);

}  // namespace ladders

#pragma once

#include "ladders/markov/linear/system.hpp"
#include "ladders/race.hpp"
#include "ladders/rules/chains/model.hpp"
#include "ladders/rules/race/joint_chain.hpp"

namespace ladders {

/// Solves the chain of all the pieces together; with `has_rounds`, for the distribution and the
/// quantiles too. Throws `TooLarge`.
Race solve_joint_race(const Model& model, const std::vector<Square>& seats, bool fractions,
                      bool has_rounds, Work& work);
Race solve_joint_race(const JointChain& joint, bool fractions, bool has_rounds, Work& work,
                      SystemOptions options = {});

}  // namespace ladders

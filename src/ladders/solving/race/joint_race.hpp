#pragma once

#include "ladders/race.hpp"
#include "ladders/rules/chains/model.hpp"
#include "ladders/rules/race/joint_chain.hpp"

namespace ladders {

/// Solves the chain of all the pieces together. Throws `TooLarge`.
Race solve_joint_race(const Model& model, const std::vector<Square>& seats, bool fractions,
                      Work& work);

/// The same in doubles, without the distribution and the quantiles.
Race outcome_of_joint_race(const Model& model, const std::vector<Square>& seats, Work& work);

}  // namespace ladders

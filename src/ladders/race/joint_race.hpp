#pragma once

#include "ladders/chain/landmarks.hpp"
#include "ladders/game/joint_chain.hpp"
#include "ladders/game/model.hpp"
#include "ladders/results.hpp"

namespace ladders {

/// Solves the chain of all the pieces together. Throws `TooLarge`.
Race solve_joint_race(const Model& model, const std::vector<Square>& seats, bool fractions,
                      Work& work);

/// Fills in the chances, the means, their spreads and `error_bound`, from the race's joint chain.
/// Gives what `find_landmarks` needs to know of the total turns.
LandmarkQuery solve_outcome(const JointChain& joint, const Reachability& reach, bool fractions,
                            Race& race, Work& work);

}  // namespace ladders

#pragma once

#include "ladders/base/values/node.hpp"
#include "ladders/rewards.hpp"

namespace ladders {

/// A map gives each state its reward, and text is the name of a file. Throws `InputError`.
std::optional<Rewards> rewards_in(const Node& node);

}  // namespace ladders

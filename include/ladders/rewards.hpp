#pragma once

#include <filesystem>
#include <string>
#include <utility>
#include <vector>

#include "ladders/number.hpp"

namespace ladders {

/// What each state of a chain, or each square of a ring, pays. One that is not listed pays 0, and a
/// cost is a negative reward.
using Rewards = std::vector<std::pair<std::string, Rational>>;

/// Reads a table with a state and its reward on each line. Throws `InputError`.
Rewards load_rewards(const std::filesystem::path& file);

}  // namespace ladders

#pragma once

#include "ladders/base/values/node.hpp"
#include "ladders/sweep.hpp"

namespace ladders {

/// A word such as `finish`, or `dice=` or `players=` and a list.
void read_vary(SweepOptions& options, const Node& node);

}  // namespace ladders

#pragma once

// The pages about a ring. Those of the same results for a line turn to these.

#include "ladders/presentation/terminal/page.hpp"

namespace ladders {

void print_ring(Page& page, const Analysis& result);
void print_ring(Page& page, const Simulation& result);
/// What follows the grid.
void print_beside_long_run(Page& page, const Position& result);

}  // namespace ladders

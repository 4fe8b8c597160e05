#pragma once

#include "ladders/text/page.hpp"

namespace ladders {

/// A name, the sampled figure and the exact one, for each statistic of a simulation. Where the
/// cap on turns matters, the exact figures are those with the cap.
std::vector<Row> sample_beside_exact(const Simulation& result,
                                     const std::function<std::string(const Number&)>& figure);

}  // namespace ladders

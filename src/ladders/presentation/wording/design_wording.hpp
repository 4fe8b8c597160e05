#pragma once

#include <string>

#include "ladders/design.hpp"

namespace ladders {

/// `a mean of 20 turns, to within 0.001, with the lowest standard deviation`.
std::string goal_phrase(const DesignOptions& request);
/// `Target reached`, `Target missed` or `Best board found`.
std::string design_verdict(const Design& design);
/// `about 8 minutes, at 10 seconds a turn`.
std::string playing_time(const Number& turns, std::optional<double> turn_seconds);
/// `tidy, with 1 crossing`.
std::string layout_phrase(const Design& design);
std::string sample_sentence(const Design::Sample& sample);
/// All that was reached, in one line.
std::string playing_times_sentence(const Design& design);
std::string design_summary(const Design& design);

}  // namespace ladders

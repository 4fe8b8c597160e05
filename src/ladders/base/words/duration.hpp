#pragma once

#include "ladders/base/work/work.hpp"

namespace ladders {

/// `40 seconds`, `3 minutes`, `2 days`.
std::string duration_phrase(double seconds);

/// Says how long so many multiplications may take, if that is half a minute or more.
void announce_duration(double multiplications, Work& work);

}  // namespace ladders

#pragma once

#include "ladders/base/work.hpp"

namespace ladders {

/// Says how long so many multiplications will take, if that is a minute or more.
void announce_duration(double multiplications, Work& work);

}  // namespace ladders

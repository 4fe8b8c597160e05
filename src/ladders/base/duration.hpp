#pragma once

#include "ladders/base/work.hpp"

namespace ladders {

/// Says how long so many multiplications may take, if that is half a minute or more.
void announce_duration(double multiplications, Work& work);

}  // namespace ladders

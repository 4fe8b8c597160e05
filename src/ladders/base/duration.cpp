#include "ladders/base/duration.hpp"

#include <cmath>

#include "ladders/base/limits.hpp"
#include "ladders/base/words.hpp"

namespace ladders {

void announce_duration(double multiplications, Work& work) {
  const double minutes = 60 * multiplications / limits::operations;
  if (minutes >= 0.5)
    work.warn(fmt::format("this may take about {}", counted(std::lround(minutes), "minute")));
}

}  // namespace ladders

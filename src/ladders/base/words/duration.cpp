#include "ladders/base/words/duration.hpp"

#include <array>
#include <cmath>

#include "ladders/base/words/words.hpp"
#include "ladders/base/work/limits.hpp"

namespace ladders {

std::string duration_phrase(double seconds) {
  constexpr std::array<std::pair<double, std::string_view>, 3> units{
      {{86'400, "day"}, {3'600, "hour"}, {60, "minute"}}};
  for (const auto& [length, name] : units) {
    if (seconds >= 2 * length) return counted(std::llround(seconds / length), name);
  }
  return counted(std::llround(seconds), "second");
}

void announce_duration(double multiplications, Work& work) {
  // In whole minutes, as the estimate is rough and one that is repeated should be said once.
  const double minutes = std::round(60 * multiplications / limits::operations);
  if (minutes >= 1) work.warn_of_time("this may take about " + duration_phrase(60 * minutes));
}

}  // namespace ladders

#pragma once

#include <cmath>
#include <optional>

#include "ladders/base/words/message.hpp"
#include "ladders/lengths.hpp"

namespace ladders {

/// Throws `InputError` unless it is a time.
inline void check_turn_seconds(std::optional<double> seconds) {
  if (seconds && !(std::isfinite(*seconds) && *seconds > 0))
    fail("`turn_seconds`: {} is out of range; give a number above 0", *seconds);
}

inline double minutes_for(const Number& turns, std::optional<double> turn_seconds) {
  return turns.value() * turn_seconds.value_or(usual_turn_seconds) / 60;
}

}  // namespace ladders

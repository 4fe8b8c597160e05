#include "ladders/base/work/limits.hpp"

#include <cmath>
#include "ladders/base/words/words.hpp"

namespace ladders {

void require_between(std::string_view subject, std::int64_t value, std::int64_t low,
                     std::int64_t high) {
  if (value >= low && value <= high) return;
  fail("{}: {} is out of range; give a whole number from {} to {}", subject, grouped(value),
       grouped(low), grouped(high));
}

void require_positive(std::string_view option, std::optional<double> value) {
  if (value && !(std::isfinite(*value) && *value > 0))
    fail("{}: {} is out of range; give a number above 0", mention(option), *value);
}

void require_faces_on_squares(std::int64_t faces) {
  if (faces > limits::faces_on_squares)
    fail("the dice of single squares have over {} values in all; use fewer",
         grouped(limits::faces_on_squares));
}

void require_exact_size(double bytes) {
  if (bytes <= limits::exact_bytes) return;
  fail<TooLarge>(
      "`fractions`: the exact answer would take about {:.3g} GB of memory, and the limit is {:g} "
      "GB; ask for less, or leave out `fractions`",
      bytes / 1e9, limits::exact_bytes / 1e9);
}

}  // namespace ladders

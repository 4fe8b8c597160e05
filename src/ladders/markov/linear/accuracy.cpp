#include "ladders/markov/linear/accuracy.hpp"

#include <cmath>

#include "ladders/base/words/words.hpp"
#include "ladders/base/work/limits.hpp"

namespace ladders {

std::string poor_bound_warning(std::string_view figures, double bound) {
  return fmt::format("some {} are only proven to a relative error of 1e{}", figures,
                     static_cast<int>(std::ceil(std::log10(bound))));
}

void judge_error(double bound, Work& work) {
  if (bound <= trusted_error) return;
  if (!(bound <= useless_error)) {
    fail<TooLarge>(
        "these states are too tangled to eliminate, and no iteration could be proven to give the "
        "right answer; simulate instead, or use fewer long jumps");
  }
  work.warn(poor_bound_warning("figures", bound));
}

}  // namespace ladders

#include "ladders/process/explore.hpp"

#include "ladders/base/words/words.hpp"
#include "ladders/base/work/limits.hpp"

namespace ladders {

void require_transitions(double transitions) {
  if (transitions <= limits::transitions) return;
  fail<TooLarge>(
      "this game's chain would have {:.3g} transitions or more, and the limit is {}; use fewer "
      "squares, faces or bonus rolls, or simulate it",
      transitions, grouped(limits::transitions));
}

}  // namespace ladders

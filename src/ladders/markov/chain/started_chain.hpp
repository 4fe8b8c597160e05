#pragma once

#include <map>
#include <optional>

#include "ladders/markov/chain/chain.hpp"

namespace ladders {

/// By state, the chance of beginning there.
using Spread = std::map<State, Rational>;

/// A chain, and the state in which walks begin. A start that is spread is one more state, the last,
/// which leads to the others by a step that does not count. The given chain must outlive it.
class StartedChain {
 public:
  StartedChain(const Chain& chain, const Spread& spread)
      : given_(chain), start_(spread.size() == 1 ? spread.begin()->first : chain.size()) {
    if (spread.size() == 1) return;
    Chain& longer = longer_.emplace(chain);
    for (const auto& [state, chance] : spread) {
      longer.edges.push_back({state, static_cast<std::uint32_t>(longer.weights.size())});
      longer.weights.push_back(chance);
    }
    longer.end_row();
  }

  const Chain& chain() const { return longer_ ? *longer_ : given_; }
  State start() const { return start_; }
  /// The states of the given chain are those below this.
  State given_size() const { return given_.size(); }
  /// The steps with which every walk begins, and which do not count.
  int uncounted_steps() const { return longer_ ? 1 : 0; }
  /// By state, whether a step from it counts.
  Flags counted() const {
    Flags flags(given_.size(), 1);
    flags.resize(chain().size());
    return flags;
  }

 private:
  const Chain& given_;
  State start_;
  std::optional<Chain> longer_;
};

}  // namespace ladders

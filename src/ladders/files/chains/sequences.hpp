#pragma once

#include <map>

#include "ladders/files/chains/named_states.hpp"
#include "ladders/files/text/cells.hpp"

namespace ladders {

/// Fits a chain to observed walks: the chance of a step is its share of those from its state.
class WalkCounter {
 public:
  /// `name` is of the file, if there is one.
  explicit WalkCounter(std::string name);
  WalkCounter(const WalkCounter&) = delete;
  WalkCounter& operator=(const WalkCounter&) = delete;

  /// One that has no step, as a title has not, is passed over. Throws `InputError` if a state is
  /// empty.
  void add(std::span<const std::string> walk);
  /// Throws `InputError` if there is no step or, unless `keeps_spellings`, if two states differ
  /// only in their spelling.
  MarkovChain fitted(bool keeps_spellings, const Context& context) &&;

 private:
  ChainDraft draft_;
  NamedStates state_of_;
  std::map<std::pair<State, State>, std::int64_t> counts_;
};

/// A file with a walk on each line.
MarkovChain parse_sequences(const LineReader& top, const MatrixReading& reading,
                            const Context& context);

}  // namespace ladders

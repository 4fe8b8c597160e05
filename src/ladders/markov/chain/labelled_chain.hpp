#pragma once

#include <map>
#include <memory>
#include <string>

#include "ladders/markov/chain/chain.hpp"
#include "ladders/markov_chain.hpp"

namespace ladders {

/// What a `MarkovChain` holds.
struct LabelledChain {
  Chain chain;
  /// Empty where states go by number, from `first_number`.
  std::vector<std::string> labels;
  std::size_t first_number = 0;
  /// The sets of states that a label file names; `init` marks the start.
  std::map<std::string, std::vector<State>, std::less<>> groups;
  /// Rows that missed 1 only by rounding, and were rescaled.
  std::size_t rescaled_rows = 0;
  /// Whether a number that is no label stands for the state in that place.
  bool also_goes_by_numbers = false;

  std::string label(std::size_t state) const {
    return labels.empty() ? std::to_string(state + first_number) : labels.at(state);
  }
  /// For a message: a label in quotes, or a number.
  std::string quoted_label(std::size_t state) const;
  /// The states that one name stands for, if it is known.
  std::optional<std::vector<State>> look_up(std::string_view name) const;
  /// The same for a name that is no state's label.
  std::optional<std::vector<State>> look_up_unlabelled(std::string_view name) const;
  /// The states that a name, or a list of names with commas, stands for. Throws `InputError`.
  std::vector<State> states_named(std::string_view names) const;
  /// The one state that the file marks as the start, if it does.
  std::optional<State> marked_start() const;

  static const LabelledChain& of(const MarkovChain& chain) { return *chain.data_; }
  MarkovChain share() && {
    return MarkovChain(std::make_shared<const LabelledChain>(std::move(*this)));
  }
};

/// Throws `InputError` unless there are none, or each state has one of its own.
void require_labels(const std::vector<std::string>& labels, std::size_t state_count);

}  // namespace ladders

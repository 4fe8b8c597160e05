#pragma once

#include <unordered_map>

#include "ladders/markov/chain/chain_draft.hpp"

namespace ladders {

/// Numbers the states of a draft in the order in which their labels first come.
class NamedStates {
 public:
  explicit NamedStates(ChainDraft& draft) : draft_(draft) {}

  State operator()(const std::string& label) {
    const auto [entry, is_new] = states_.try_emplace(label, states_.size());
    if (is_new) draft_.chain.labels.push_back(label);
    draft_.state_count = states_.size();
    return entry->second;
  }

 private:
  ChainDraft& draft_;
  std::unordered_map<std::string, State> states_;
};

}  // namespace ladders

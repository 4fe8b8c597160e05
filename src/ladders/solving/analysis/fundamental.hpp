#pragma once

#include <span>

#include "ladders/markov/chain/chain.hpp"
#include "ladders/markov/linear/accuracy.hpp"
#include "ladders/matrix.hpp"

namespace ladders {

/// A state of a chain, and the number by which a result knows it.
struct NumberedState {
  State state;
  std::int32_t number;
};

/// The entries of (I - Q)^-1 that are not 0, with Q the steps among the `transient` states. It is
/// factored once, and each row is then one solve. Throws `TooLarge`.
Estimate<std::vector<MatrixEntry>> fundamental_entries(const Chain& chain, const Flags& transient,
                                                       std::span<const NumberedState> rows,
                                                       std::span<const NumberedState> columns,
                                                       bool fractions, Work& work);

}  // namespace ladders

#pragma once

// Options and relative weights, as both dice and effects have them.

#include <string_view>
#include <vector>

#include "ladders/number.hpp"

namespace ladders {

/// The parts of a text between the words `or`, trimmed. Throws `InputError` if there are too many.
std::vector<std::string_view> split_options(std::string_view text);
/// Reads `3`, `0.25` or `1/2` exactly. Throws `InputError`.
Rational parse_weight(std::string_view text);
/// Each weight over their sum. Throws `InputError` if that is 0, or if the chances are too long.
/// `noun` says what has the weights.
std::vector<Rational> chances_by_weight(std::vector<Rational> weights, std::string_view noun);

/// Keeps the common denominator of some chances within its limit.
class CommonDenominator {
 public:
  /// Throws `InputError`.
  void include(const Rational& chance);

 private:
  Rational multiple_ = 1;
};

}  // namespace ladders

#include "ladders/rules/settings/weights.hpp"

#include "ladders/base/numbers/scalar.hpp"
#include "ladders/base/words/words.hpp"
#include "ladders/base/work/limits.hpp"

namespace ladders {
namespace {

void require_short(const Rational& denominator) {
  if (to_wide(denominator).log10() <= limits::weight_digits) return;
  fail("the chances need a common denominator of over {} digits; round the weights",
       limits::weight_digits);
}

}  // namespace

std::vector<std::string_view> split_options(std::string_view text) {
  std::vector<std::string_view> options;
  const char* begin = text.data();
  for (const auto word : split(text, " \t\r\n")) {
    if (lowercase(word) != "or") continue;
    options.push_back(trim({begin, word.data()}));
    begin = word.data() + word.size();
  }
  options.push_back(trim({begin, text.data() + text.size()}));
  if (std::ssize(options) > limits::options)
    fail("there are {} options, and the limit is {}; offer fewer", grouped(std::ssize(options)),
         limits::options);
  return options;
}

Rational parse_weight(std::string_view text) {
  const auto weight =
      std::ssize(text) <= 2 * limits::weight_digits ? Rational::parse(text) : std::nullopt;
  if (!weight)
    fail("{} is not a weight; write a number such as 3, 0.25 or 1/2, of up to {} digits",
         in_quotes(text), limits::weight_digits);
  if (*weight < 0) fail("the weight {} is negative; use 0 or more", in_quotes(text));
  return *weight;
}

std::vector<Rational> chances_by_weight(std::vector<Rational> weights, std::string_view noun) {
  Rational total;
  for (const Rational& weight : weights) {
    total += weight;
    require_short(total.denominator());
  }
  if (is_zero(total)) fail("every weight is 0; give some {} a positive one", noun);
  CommonDenominator common;
  for (Rational& weight : weights) {
    weight = weight / total;
    common.include(weight);
  }
  return weights;
}

void CommonDenominator::include(const Rational& chance) {
  include_denominator(multiple_, chance);
  require_short(multiple_);
}

}  // namespace ladders

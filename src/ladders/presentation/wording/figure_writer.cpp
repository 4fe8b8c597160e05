#include "ladders/presentation/wording/figure_writer.hpp"

#include <cmath>

#include "ladders/base/numbers/decimal.hpp"
#include "ladders/base/numbers/scalar.hpp"
#include "ladders/presentation/wording/wording.hpp"

namespace ladders {
namespace {

constexpr int digits_of_a_double = 15;
constexpr int digits_without_a_bound = 12;

std::string exact_decimal(const Rational& value, int digits) {
  if (value < 0) return negated_text(exact_decimal(0 - value, digits));
  const double before_point = value < 1 ? 0 : std::floor(to_wide(value).log10()) + 1;
  return to_decimal(value, static_cast<int>(std::max(digits - before_point, 0.0))).text();
}

}  // namespace

std::string FigureWriter::to_digits(const Number& number, std::optional<double> error) {
  const bool needs_fraction = *digits_ > digits_without_a_bound || number.log10_beyond_range();
  if (number.exact() != nullptr && needs_fraction) return exact_decimal(*number.exact(), *digits_);
  const int known = number.exact() != nullptr ? digits_of_a_double
                    : error                   ? proven_digits(number, *error, digits_of_a_double)
                                              : digits_without_a_bound;
  has_held_back_ = has_held_back_ || (known < *digits_ && std::isnormal(number.value()));
  return ladders::decimal(number, std::min(known, *digits_));
}

std::string FigureWriter::decimal(const Number& number, int usual_digits) {
  return digits_ ? to_digits(number, bound_) : ladders::decimal(number, digits_for(usual_digits));
}

std::string FigureWriter::bounded(const Number& number, double error, int usual_digits) {
  return digits_ ? to_digits(number, error)
                 : ladders::decimal(number, proven_digits(number, error, digits_for(usual_digits)));
}

std::string FigureWriter::percent(const Number& share, int usual_places) {
  if (!digits_ || !std::isnormal(share.value()))
    return ladders::percent(share, is_brief_ ? std::min(usual_places, 3) : usual_places);
  // Some bounds on chances are absolute.
  const auto error = bound_ ? std::optional(*bound_ / share.value()) : std::nullopt;
  const std::string text = to_digits(
      share.exact() != nullptr ? Number(100 * *share.exact()) : Number(100 * share.value()), error);
  // What is not certain must not pass for it.
  return text.starts_with("100") ? ladders::percent(share, 0) : text + '%';
}

}  // namespace ladders

#include "ladders/native/algebra/recurrent_sequence.hpp"

#include <algorithm>

namespace ladders {
namespace {

RationalPolynomial product_modulo(const fmpq_poly_struct* left, const fmpq_poly_struct* right,
                                  const fmpq_poly_struct* modulus) {
  RationalPolynomial product;
  fmpq_poly_mul(product, left, right);
  fmpq_poly_rem(product, product, modulus);
  return product;
}

/// z times the derivative, which multiplies the coefficient of z^t by t.
RationalPolynomial weighted_by_power(const fmpq_poly_struct* polynomial) {
  RationalPolynomial weighted;
  fmpq_poly_derivative(weighted, polynomial);
  fmpq_poly_shift_left(weighted, weighted, 1);
  return weighted;
}

}  // namespace

RecurrentSequence::RecurrentSequence(std::vector<Rational> first_terms,
                                     const IntegerPolynomial& characteristic)
    : first_terms_(std::move(first_terms)) {
  // The reversed polynomial times the series has no terms from z^degree on.
  const slong degree = fmpz_poly_degree(characteristic);
  fmpq_poly_set_fmpz_poly(denominator_, characteristic);
  fmpq_poly_reverse(denominator_, denominator_, degree + 1);
  for (slong t = 0; t < degree; ++t) fmpq_poly_set_coeff_fmpq(numerator_, t, raw(first_terms_[t]));
  fmpq_poly_mullow(numerator_, numerator_, denominator_, degree);
  RationalPolynomial common;
  fmpq_poly_gcd(common, numerator_, denominator_);
  fmpq_poly_div(numerator_, numerator_, common);
  fmpq_poly_div(denominator_, denominator_, common);
}

std::array<Rational, 3> RecurrentSequence::product_moments(const RecurrentSequence& other,
                                                           Work& work) const {
  std::array<Rational, 3> moments;
  if (fmpq_poly_is_zero(numerator_) || fmpq_poly_is_zero(other.numerator_)) return moments;
  // Let z shift this sequence by one. Then  sum of a(t) b(t) = (B(z) a)(0),  where B = p / q is the
  // series of b. As the recurrence c has c(z) a = 0, B can be taken modulo c, which leaves a
  // polynomial. Its roots and those of q lie on either side of the unit circle, so q has an
  // inverse.
  const slong order = std::max(fmpq_poly_degree(denominator_), fmpq_poly_degree(numerator_) + 1);
  RationalPolynomial recurrence;
  fmpq_poly_reverse(recurrence, denominator_, order + 1);
  RationalPolynomial one;
  RationalPolynomial inverse;
  RationalPolynomial unused;
  fmpq_poly_xgcd(one, inverse, unused, other.denominator_, recurrence);

  // With D = z d/dz, the series of t^m b(t) is D^m B = p_m / q^(m + 1), where
  //   p_(m + 1) = q D p_m - (m + 1) p_m D q.
  RationalPolynomial numerator;
  fmpq_poly_set(numerator, other.numerator_);
  RationalPolynomial inverse_power;
  fmpq_poly_one(inverse_power);
  for (std::size_t power = 0; power < moments.size(); ++power) {
    work.poll();
    inverse_power = product_modulo(inverse_power, inverse, recurrence);
    const RationalPolynomial series = product_modulo(numerator, inverse_power, recurrence);
    for (slong t = 0; t < fmpq_poly_length(series); ++t) {
      Rational coefficient;
      fmpq_poly_get_coeff_fmpq(raw(coefficient), series, t);
      moments.at(power) += coefficient * first_terms_[t];
    }
    RationalPolynomial subtracted;
    fmpq_poly_mul(subtracted, numerator, weighted_by_power(other.denominator_));
    fmpq_poly_scalar_mul_ui(subtracted, subtracted, power + 1);
    fmpq_poly_mul(numerator, other.denominator_, weighted_by_power(numerator));
    fmpq_poly_sub(numerator, numerator, subtracted);
  }
  return moments;
}

}  // namespace ladders

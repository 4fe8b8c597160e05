#pragma once

#include <array>
#include <vector>

#include "ladders/base/work/work.hpp"
#include "ladders/native/algebra/flint.hpp"

namespace ladders {

/// An endless sequence of fractions a(0), a(1), ... that obeys a linear recurrence, as any figure
/// of a chain's walk does.
class RecurrentSequence {
 public:
  /// `first_terms` has as many as the degree of `characteristic`, which is the polynomial of a
  /// recurrence that the sequence obeys.
  RecurrentSequence(std::vector<Rational> first_terms, const IntegerPolynomial& characteristic);

  /// The sums over all t of a(t) b(t), of t a(t) b(t) and of t^2 a(t) b(t), where b is `other`.
  /// Both must be bounded, and one must fall to zero.
  std::array<Rational, 3> product_moments(const RecurrentSequence& other, Work& work) const;

 private:
  std::vector<Rational> first_terms_;
  /// The sum of a(t) z^t is their quotient, which is in lowest terms.
  RationalPolynomial numerator_;
  RationalPolynomial denominator_;
};

}  // namespace ladders

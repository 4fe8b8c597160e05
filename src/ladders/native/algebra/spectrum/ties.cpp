#include "ladders/native/algebra/spectrum/ties.hpp"

#include <algorithm>
#include <bit>

namespace ladders {
namespace {

slong leading_bits(const fmpz_poly_struct* polynomial) {
  return static_cast<slong>(fmpz_bits(fmpz_poly_lead(polynomial)));
}

/// The most conjugates that |x|^2 can have: one for each pair of roots, or for each root if x is
/// real.
slong pair_count(slong degree) { return std::max(degree, degree * (degree - 1) / 2); }

slong within_reach(slong proof_bits, slong coefficient_bits, slong degree) {
  constexpr slong budget = 1 << 24;
  constexpr slong spare_bits = 64;
  const slong affordable = std::max(2 * coefficient_bits, budget / (degree * degree * degree));
  return std::min(proof_bits, affordable) + spare_bits;
}

}  // namespace

slong root_tie_bits(const fmpz_poly_struct* first, const fmpz_poly_struct* second) {
  // Numbers of degrees D, E and Mahler measures M, N differ by at least 1 / (2^(D E) M^E N^D). No
  // root is outside the unit disc, so for |x|^2 the measure is at most leading^(degree + 1).
  const auto measure_bits = [](const fmpz_poly_struct* polynomial) {
    return polynomial->length * leading_bits(polynomial);
  };
  const slong first_degree = fmpz_poly_degree(first);
  const slong second_degree = fmpz_poly_degree(second);
  const slong proof_bits = pair_count(first_degree) * pair_count(second_degree) +
                           pair_count(second_degree) * measure_bits(first) +
                           pair_count(first_degree) * measure_bits(second);
  return within_reach(proof_bits, leading_bits(first) + leading_bits(second),
                      std::max(first_degree, second_degree));
}

slong entry_tie_bits(const Spectrum::ExactVector& vector, const fmpz_poly_struct* polynomial) {
  const slong degree = fmpz_poly_degree(polynomial);
  flint_bitcnt_t longest = 0;
  for (const auto& entry : vector) {
    for (const Rational& coefficient : entry)
      longest = std::max(longest, fmpz_bits(whole(coefficient)));
  }
  // No entry exceeds L at any root. So each conjugate of |u(x)|^2 - |v(x)|^2 is at most 2 L^2,
  // and leading^((degree - 1)^2) times their product is a whole number.
  const auto entry_bits = static_cast<slong>(longest + std::bit_width(static_cast<ulong>(degree)));
  const slong proof_bits = pair_count(degree) * (2 * entry_bits + 1) +
                           (degree - 1) * (degree - 1) * leading_bits(polynomial);
  return within_reach(proof_bits, leading_bits(polynomial), degree);
}

}  // namespace ladders

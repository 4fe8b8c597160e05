#include "ladders/spectrum/roots.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace ladders {
namespace {

/// First guesses after Bini: the upper convex hull of the coefficients' logarithms tells how many
/// roots have about which modulus.
std::vector<ComplexBall> guesses(const fmpz_poly_struct* polynomial) {
  const auto height = [&](slong k) {
    Integer size;
    fmpz_abs(size, polynomial->coeffs + k);
    return fmpz_dlog(size);
  };
  const auto slope = [&](slong from, slong to) {
    return (height(to) - height(from)) / static_cast<double>(to - from);
  };
  std::vector<slong> hull;
  for (slong k = 0; k < polynomial->length; ++k) {
    if (fmpz_is_zero(polynomial->coeffs + k) != 0) continue;
    while (hull.size() >= 2 && slope(hull[hull.size() - 2], hull.back()) <= slope(hull.back(), k))
      hull.pop_back();
    hull.push_back(k);
  }
  std::vector<ComplexBall> balls(polynomial->length - 1);
  for (std::size_t edge = 1; edge < hull.size(); ++edge) {
    const double log2_modulus = -slope(hull[edge - 1], hull[edge]) / std::numbers::ln2;
    const double modulus = std::exp2(log2_modulus - std::floor(log2_modulus));
    for (slong k = hull[edge - 1]; k < hull[edge]; ++k) {
      // The offset breaks the symmetry that would keep guesses on the real line.
      const double angle = 2 * std::numbers::pi * static_cast<double>(k - hull[edge - 1]) /
                               static_cast<double>(hull[edge] - hull[edge - 1]) +
                           2.4 * static_cast<double>(edge);
      acb_set_d_d(balls[k], modulus * std::cos(angle), modulus * std::sin(angle));
      acb_mul_2exp_si(balls[k], balls[k], static_cast<slong>(std::floor(log2_modulus)));
    }
  }
  return balls;
}

/// Moves a guess by Aberth's correction, which is Newton's with the other guesses pushing it away.
/// Says whether the polynomial is zero there as far as this precision can tell.
bool improve_guess(const acb_poly_struct* polynomial, const std::vector<ComplexBall>& guesses,
                   std::size_t index, slong precision, ComplexBall& next) {
  ComplexBall value;
  ComplexBall slope;
  acb_poly_evaluate2_rectangular(value, slope, polynomial, guesses[index], precision);
  acb_set(next, guesses[index]);
  if (acb_contains_zero(value) != 0) return true;

  constexpr slong push_precision = 64;
  ComplexBall push;
  ComplexBall gap;
  for (std::size_t other = 0; other < guesses.size(); ++other) {
    if (other == index) continue;
    acb_sub(gap, guesses[index], guesses[other], push_precision);
    acb_get_mid(gap, gap);
    acb_inv(gap, gap, push_precision);
    acb_add(push, push, gap, push_precision);
  }
  acb_submul(slope, value, push, precision);
  acb_get_mid(slope, slope);
  acb_div(gap, value, slope, precision);
  if (acb_is_finite(gap) == 0) return true;
  acb_sub(next, next, gap, precision);
  acb_get_mid(next, next);
  return acb_equal(next, guesses[index]) != 0;
}

}  // namespace

Roots::Roots(const fmpz_poly_struct* polynomial)
    : polynomial_(polynomial), balls_(guesses(polynomial)) {}

void Roots::iterate(const acb_poly_struct* polynomial, Work& work) {
  constexpr int most_rounds = 200;
  std::vector<std::size_t> moving(balls_.size());
  std::iota(moving.begin(), moving.end(), 0);
  for (ComplexBall& ball : balls_) acb_get_mid(ball, ball);
  for (int round = 0; round < most_rounds && !moving.empty(); ++round) {
    std::vector<ComplexBall> next(moving.size());
    std::vector<std::uint8_t> is_settled(balls_.size());
    work.for_blocks(moving.size(), [&](std::size_t i, std::size_t /*worker*/) {
      work.progress("Isolating eigenvalues", -1);
      is_settled[moving[i]] = improve_guess(polynomial, balls_, moving[i], precision_, next[i]);
    });
    for (std::size_t i = 0; i < moving.size(); ++i) balls_[moving[i]] = std::move(next[i]);
    std::erase_if(moving, [&](std::size_t index) { return is_settled[index] != 0; });
  }
}

bool Roots::prove(const acb_poly_struct* polynomial, slong bits) {
  if (precision_ < bits) return false;
  acb_struct* const roots = balls_.front();
  if (_acb_poly_validate_roots(roots, polynomial->coeffs, polynomial->length, precision_) <
          std::ssize(balls_) ||
      !std::ranges::all_of(
          balls_, [&](const ComplexBall& ball) { return acb_rel_accuracy_bits(ball) >= bits; }) ||
      acb_poly_validate_real_roots(roots, polynomial, precision_) == 0) {
    return false;
  }
  for (ComplexBall& ball : balls_) {
    if (arb_contains_zero(&ball->imag) != 0) arb_zero(&ball->imag);
  }
  return true;
}

void Roots::refine(slong bits, Work& work) {
  if (balls_.size() == 1) {
    arb_fmpz_div_fmpz(&balls_[0]->real, polynomial_->coeffs, polynomial_->coeffs + 1, bits + 8);
    arb_neg(&balls_[0]->real, &balls_[0]->real);
    arb_zero(&balls_[0]->imag);
    return;
  }
  Owned<acb_poly_struct> polynomial;
  do {
    precision_ *= 2;
    acb_poly_set_fmpz_poly(polynomial, polynomial_, precision_);
    iterate(polynomial, work);
  } while (!prove(polynomial, bits));
}

}  // namespace ladders

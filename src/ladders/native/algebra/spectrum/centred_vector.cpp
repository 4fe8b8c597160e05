#include "ladders/native/algebra/spectrum/centred_vector.hpp"

#include <algorithm>

namespace ladders {

CentredVector::CentredVector(const Spectrum::ExactVector& exact, const std::vector<Root*>& roots,
                             Work& work)
    : exact_(exact) {
  // For a few roots, centring costs more than it saves.
  constexpr std::size_t fewest_roots = 6;
  if (roots.size() >= fewest_roots) choose_centre(roots, work);
  if (zoom_ == 0) return;
  centred_ = exact;
  work.for_blocks(exact.size(), [&](std::size_t state, std::size_t /*worker*/) {
    // 2^(zoom degree) entry((y + offset) / 2^zoom), by Horner's rule.
    Spectrum::Polynomial& terms = centred_[state];
    const slong degree = std::ssize(terms) - 1;
    for (slong k = 0; k < degree; ++k)
      fmpz_mul_2exp(whole(terms[k]), whole(terms[k]), zoom_ * (degree - k));
    for (slong k = 0; k < degree; ++k) {
      work.poll();
      for (slong j = degree; j-- > k;) fmpz_addmul(whole(terms[j]), whole(terms[j + 1]), offset_);
    }
  });
}

void CentredVector::choose_centre(const std::vector<Root*>& roots, Work& work) {
  // The centre is the median real part, to the bits that half of the roots share with it.
  std::vector<const acb_struct*> balls;
  for (Root* const root : roots)
    balls.insert(balls.end(), root->is_real() ? 1 : 2, root->ball(1, work));
  const auto median = balls.begin() + std::ssize(balls) / 2;
  std::ranges::nth_element(balls, median, [](const acb_struct* a, const acb_struct* b) {
    return arf_cmp(&a->real.mid, &b->real.mid) < 0;
  });
  ComplexBall centre;
  arb_get_mid_arb(&centre->real, &(*median)->real);

  std::vector<slong> shared_bits;
  ComplexBall found;
  Magnitude distance;
  for (const acb_struct* const ball : balls) {
    acb_sub(found, ball, centre, MAG_BITS);
    acb_get_mag(distance, found);
    shared_bits.push_back(-fmpz_get_si(MAG_EXPREF(distance)));
  }
  std::ranges::sort(shared_bits);
  const slong zoom = shared_bits[shared_bits.size() / 2];
  arb_mul_2exp_si(&centre->real, &centre->real, zoom);
  arf_get_fmpz(offset_, &centre->real.mid, ARF_RND_NEAR);
  // Each root of the crowd would cancel as many bits as the offset has.
  constexpr flint_bitcnt_t fewest_bits = 64;
  if (fmpz_bits(offset_) >= fewest_bits) {
    zoom_ = zoom;
  } else {
    fmpz_zero(offset_);
  }
}

ComplexBall CentredVector::variable_at(Root& root, slong precision, Work& work) const {
  ComplexBall variable;
  acb_mul_2exp_si(variable, root.ball(precision + zoom_, work), zoom_);
  acb_sub_fmpz(variable, variable, offset_, precision);
  return variable;
}

}  // namespace ladders

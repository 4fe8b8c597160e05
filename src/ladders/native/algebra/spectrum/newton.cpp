#include "ladders/native/algebra/spectrum/newton.hpp"

namespace ladders {

Newton::Newton(const fmpz_poly_struct* polynomial) : polynomial_(polynomial) {
  fmpz_poly_derivative(derivative_, polynomial);
}

bool Newton::measure(const acb_struct* point, slong precision) {
  constexpr slong least_bits = 8;
  arb_fmpz_poly_evaluate_acb(step_, polynomial_, point, precision);
  arb_fmpz_poly_evaluate_acb(slope_, derivative_, point, precision);
  acb_div(step_, step_, slope_, precision);
  return acb_is_finite(step_) != 0 && acb_rel_accuracy_bits(step_) >= least_bits;
}

void Newton::move(acb_struct* point) const {
  acb_sub(point, point, step_, ARF_PREC_EXACT);
  acb_trim(point, point);
  acb_get_mid(point, point);
}

}  // namespace ladders

#include "ladders/native/algebra/spectrum/vector_at_root.hpp"

#include <algorithm>
#include <numeric>

#include "ladders/base/numbers/scalar.hpp"
#include "ladders/native/algebra/spectrum/ties.hpp"

namespace ladders {
namespace {

bool are_equal_but_for_sign(const Spectrum::Polynomial& a, const Spectrum::Polynomial& b) {
  return a == b || std::ranges::equal(
                       a, b, [](const Rational& x, const Rational& y) { return is_zero(x + y); });
}

}  // namespace

VectorAtRoot::VectorAtRoot(const Spectrum::ExactVector& vector, Root& root, Work& work)
    : vector_(vector),
      root_(root),
      work_(work),
      powers_(vector.front().size()),
      entries_(vector.size()) {
  for (ComplexBall& entry : entries_) acb_indeterminate(entry);
  set_precision(192);
}

void VectorAtRoot::set_precision(slong precision) {
  precision_ = precision;
  acb_one(powers_[0]);
  if (powers_.size() > 1) acb_set_round(powers_[1], root_.ball(precision, work_), precision);
  // Powers by halving the exponent, as repeated products would widen the rectangles at every step.
  for (std::size_t k = 2; k < powers_.size(); ++k)
    acb_mul(powers_[k], powers_[k / 2], powers_[k - k / 2], precision);
}

const acb_struct* VectorAtRoot::entry(std::size_t state, slong bits) {
  ComplexBall& value = entries_[state];
  for (bool is_stale = true; acb_rel_accuracy_bits(value) < bits; is_stale = false) {
    work_.poll();
    if (!is_stale || precision_ < bits) {
      const slong missing = bits - std::max<slong>(0, acb_rel_accuracy_bits(value));
      set_precision(precision_ + std::max(missing, precision_ / 2));
    }
    // Numerators and denominators alternate in memory, hence the step of 2.
    acb_dot_fmpz(value, nullptr, 0, powers_[0], 1, whole(vector_[state].front()), 2,
                 std::ssize(powers_), precision_);
  }
  return value;
}

std::size_t VectorAtRoot::first_largest() {
  std::vector<std::size_t> rivals(vector_.size());
  std::iota(rivals.begin(), rivals.end(), 0);
  std::vector<Ball> moduli(vector_.size());
  for (slong bits = 32;;) {
    Ball largest;
    for (const std::size_t state : rivals) {
      acb_abs(moduli[state], entry(state, bits), bits);
      if (arf_cmp(&moduli[state]->mid, &largest->mid) > 0) arb_set(largest, moduli[state]);
    }
    std::erase_if(rivals, [&](std::size_t state) { return arb_lt(moduli[state], largest) != 0; });
    const std::size_t first = rivals.front();
    if (std::ranges::all_of(rivals, [&](std::size_t state) {
          return are_equal_but_for_sign(vector_[state], vector_[first]);
        })) {
      return first;
    }
    // Real entries tie in no other way.
    if (root_.is_real()) {
      bits *= 2;
      continue;
    }
    const slong tie_bits = entry_tie_bits(vector_, root_.polynomial());
    if (bits >= tie_bits) return first;
    bits = std::min(4 * bits, tie_bits);
  }
}

}  // namespace ladders

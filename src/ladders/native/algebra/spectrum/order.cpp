#include "ladders/native/algebra/spectrum/order.hpp"

#include <algorithm>
#include <numeric>

#include "ladders/native/algebra/spectrum/ties.hpp"

namespace ladders {
namespace {

std::vector<std::size_t> indices_below(std::size_t count) {
  std::vector<std::size_t> indices(count);
  std::iota(indices.begin(), indices.end(), 0);
  return indices;
}

class RootOrder {
 public:
  RootOrder(std::vector<FactorRoot>& roots, const std::vector<IrreducibleFactor>& factors,
            Work& work)
      : roots_(roots), work_(work), circles_(indices_below(roots.size())) {
    for (std::size_t index = 0; index < roots.size(); ++index) {
      for (const slong period : factors[roots[index].factor].periods) {
        const std::size_t joined = circles_[rotated(index, period)];
        const std::size_t circle = circles_[index];
        std::ranges::replace(circles_, joined, circle);
      }
    }
  }

  bool comes_first(std::size_t a, std::size_t b) {
    if (a == b) return false;
    const Root& first = roots_[a].root;
    const Root& second = roots_[b].root;
    Ball first_modulus;
    Ball second_modulus;
    for (slong bits = first_bits;; bits *= 2) {
      const acb_struct* const x = ball(a, bits);
      const acb_struct* const y = ball(b, bits);
      if (circles_[a] != circles_[b]) {
        acb_abs(first_modulus, x, bits);
        acb_abs(second_modulus, y, bits);
        if (arb_overlaps(first_modulus, second_modulus) == 0)
          return arb_gt(first_modulus, second_modulus) != 0;
        // Real roots tie only as x and -x, which are on one circle.
        if (first.is_real() && second.is_real()) continue;
        if (bits < root_tie_bits(first.polynomial(), second.polynomial())) continue;
      }
      if (arb_overlaps(&x->real, &y->real) == 0) return arb_gt(&x->real, &y->real) != 0;
    }
  }

 private:
  static constexpr slong first_bits = 32;

  const acb_struct* ball(std::size_t index, slong bits) {
    return roots_[index].root.ball(bits, work_);
  }

  /// The root that this one becomes, but for conjugation, on turning by 1 / `period` of a circle.
  /// It is known to be among the roots, so it is the last one that the balls leave possible.
  std::size_t rotated(std::size_t index, slong period) {
    auto possible = indices_below(roots_.size());
    ComplexBall image;
    for (slong bits = first_bits; possible.size() > 1; bits *= 2) {
      acb_unit_root(image, period, bits);
      acb_mul(image, image, ball(index, bits), bits);
      arb_abs(&image->imag, &image->imag);
      std::erase_if(possible,
                    [&](std::size_t other) { return acb_overlaps(image, ball(other, bits)) == 0; });
    }
    return possible.at(0);
  }

  std::vector<FactorRoot>& roots_;
  Work& work_;
  /// Roots that a symmetry of the spectrum gives the same modulus have the same number here.
  std::vector<std::size_t> circles_;
};

}  // namespace

std::vector<FactorRoot> ordered_roots(const std::vector<IrreducibleFactor>& factors, Work& work) {
  std::vector<FactorRoot> roots;
  for (std::size_t factor = 0; factor < factors.size(); ++factor) {
    for (Root& root : upper_roots(factors[factor].polynomial, work))
      roots.push_back({factor, std::move(root)});
  }
  RootOrder order(roots, factors, work);
  auto indices = indices_below(roots.size());
  std::ranges::stable_sort(indices,
                           [&](std::size_t a, std::size_t b) { return order.comes_first(a, b); });
  std::vector<FactorRoot> ordered;
  ordered.reserve(roots.size());
  for (const std::size_t index : indices) ordered.push_back(std::move(roots[index]));
  return ordered;
}

}  // namespace ladders

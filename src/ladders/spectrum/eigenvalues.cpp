#include "ladders/spectrum/eigenvalues.hpp"

#include <algorithm>
#include <map>
#include <span>

#include "ladders/base/limits.hpp"
#include "ladders/base/words.hpp"
#include "ladders/spectrum/decimal.hpp"
#include "ladders/spectrum/roots.hpp"

namespace ladders {
namespace {

struct Root {
  std::size_t factor;
  const acb_struct* value;
  Ball modulus;
};

/// Orders by falling `key`, and passes each run that the balls cannot tell apart to `break_tie`.
template <class Key, class BreakTie>
void sort_falling(std::span<Root> roots, const Key& key, const BreakTie& break_tie) {
  std::ranges::stable_sort(
      roots, [&](const Root& a, const Root& b) { return arf_cmp(&key(a)->mid, &key(b)->mid) > 0; });
  for (std::size_t first = 0, end = 1; first < roots.size(); first = end++) {
    while (end < roots.size() && arb_overlaps(key(roots[end - 1]), key(roots[end])) != 0) ++end;
    break_tie(roots.subspan(first, end - first));
  }
}

void sort_roots(std::span<Root> roots) {
  sort_falling(
      roots, [](const Root& root) -> const arb_struct* { return root.modulus; },
      [](std::span<Root> same_modulus) {
        sort_falling(
            same_modulus, [](const Root& root) { return &root.value->real; },
            [](std::span<Root> conjugates) {
              sort_falling(
                  conjugates, [](const Root& root) { return &root.value->imag; },
                  [](std::span<Root>) {});
            });
      });
}

std::vector<ComplexBall> evaluate(const Spectrum::ExactVector& vector, const acb_struct* root,
                                  slong bits) {
  // Powers by halving the exponent, as repeated products would widen the rectangles at every step.
  std::vector<ComplexBall> powers(vector.front().size());
  acb_one(powers[0]);
  if (powers.size() > 1) acb_set(powers[1], root);
  for (std::size_t k = 2; k < powers.size(); ++k)
    acb_mul(powers[k], powers[k / 2], powers[k - k / 2], bits);
  std::vector<ComplexBall> entries(vector.size());
  for (std::size_t state = 0; state < vector.size(); ++state) {
    // Numerators and denominators alternate in memory, hence the step of 2.
    acb_dot_fmpz(entries[state], nullptr, 0, powers[0], 1, whole(vector[state].front()), 2,
                 std::ssize(powers), bits);
  }
  return entries;
}

/// Scaled so that the first entry of the largest modulus is 1.
Spectrum::DecimalVector decimal_vector(const Spectrum::ExactVector& vector, const acb_struct* root,
                                       int digits, slong bits) {
  auto entries = evaluate(vector, root, bits);
  std::vector<Ball> moduli(entries.size());
  std::size_t largest = 0;
  for (std::size_t state = 0; state < entries.size(); ++state) {
    acb_abs(moduli[state], entries[state], bits);
    if (arb_gt(moduli[state], moduli[largest]) != 0) largest = state;
  }
  ComplexBall inverse;
  acb_inv(inverse, entries[largest], bits);
  Spectrum::DecimalVector texts;
  for (std::size_t state = 0; state < entries.size(); ++state) {
    acb_mul(entries[state], entries[state], inverse, bits);
    if (vector[state] == vector[largest]) acb_one(entries[state]);
    const slong places = decimal_places(entries[state], digits);
    texts.push_back(
        {decimal_text(&entries[state]->real, places), decimal_text(&entries[state]->imag, places)});
  }
  return texts;
}

class EigenvalueFinder {
 public:
  EigenvalueFinder(const Chain& chain, State start, const SpectrumOptions& options, Work& work)
      : classes_(chain),
        exact_(chain, classes_, work),
        start_(start),
        options_(options),
        work_(work),
        open_(reachable_from(chain, start)) {
    for (State state = 0; state < chain.size(); ++state)
      open_[state] &= !classes_.closed[classes_.of_state[state]];
    for (const auto& factor : exact_.factors()) roots_.emplace_back(factor.polynomial);
  }

  /// Throws `TooCoarse` if `bits` are too few.
  void add_decimals(slong bits, Spectrum& result) {
    const auto roots = sorted_roots(bits);
    result.eigenvalues.clear();
    for (const Root& root : roots) result.eigenvalues.push_back(describe(root));
    add_decay(roots, bits, result);
    const auto count = std::min<std::size_t>(options_.vectors, roots.size());
    for (std::size_t i = 0; i < count; ++i) {
      for (const Side side : {Side::left, Side::right}) vectors(roots[i].factor, side);
    }
    work_.for_blocks(count, [&](std::size_t i, std::size_t /*worker*/) {
      work_.progress("Evaluating eigenvectors",
                     static_cast<double>(i) / static_cast<double>(count));
      for (const Side side : {Side::left, Side::right}) {
        auto& texts = side == Side::left ? result.eigenvalues[i].left : result.eigenvalues[i].right;
        for (const auto& vector : vectors_.at({roots[i].factor, side}))
          texts.push_back(decimal_vector(vector, roots[i].value, options_.digits, bits));
      }
    });
  }

  void add_factors(Spectrum& result) {
    for (const auto& factor : exact_.factors()) {
      Spectrum::Polynomial coefficients(factor.degree() + 1);
      for (int k = 0; k <= factor.degree(); ++k)
        fmpz_set(whole(coefficients[k]), factor.polynomial->coeffs + k);
      result.factors.push_back({factor.degree(), factor.multiplicity(), std::move(coefficients)});
    }
    for (const auto& eigenvalue : result.eigenvalues) {
      auto& factor = result.factors[eigenvalue.factor];
      if (!options_.fractions || eigenvalue.left.empty() || !factor.left.empty()) continue;
      factor.left = vectors(eigenvalue.factor, Side::left);
      factor.right = vectors(eigenvalue.factor, Side::right);
    }
  }

 private:
  const std::vector<Spectrum::ExactVector>& vectors(std::size_t factor, Side side) {
    auto& found = vectors_[{factor, side}];
    if (found.empty()) found = exact_.eigenvectors(factor, side);
    return found;
  }

  std::vector<Root> sorted_roots(slong bits) {
    std::vector<Root> all;
    for (std::size_t factor = 0; factor < roots_.size(); ++factor) {
      roots_[factor].refine(bits, work_);
      for (const ComplexBall& ball : roots_[factor].balls()) {
        all.push_back({factor, ball, {}});
        acb_abs(all.back().modulus, ball, bits);
      }
    }
    sort_roots(all);
    return all;
  }

  Spectrum::Eigenvalue describe(const Root& root) {
    const IrreducibleFactor& factor = exact_.factors()[root.factor];
    const slong places = decimal_places(root.value, options_.digits);
    Spectrum::Eigenvalue eigenvalue{
        .re = decimal_text(&root.value->real, places),
        .im = decimal_text(&root.value->imag, places),
        .radius = fmt::format("1e-{}", places),
        .factor = static_cast<int>(root.factor),
        .multiplicity = factor.multiplicity(),
        .geometric_multiplicity = factor.multiplicity() == 1
                                      ? 1
                                      : static_cast<int>(vectors(root.factor, Side::right).size())};
    if (factor.degree() > 1) return eigenvalue;
    Rational value;
    fmpq_set_fmpz_frac(raw(value), factor.polynomial->coeffs, factor.polynomial->coeffs + 1);
    eigenvalue.exact = 0 - value;
    bool is_whole_value = false;
    const std::string text = decimal_text(*eigenvalue.exact, options_.digits, &is_whole_value);
    if (is_whole_value) {
      eigenvalue.re = text;
      eigenvalue.radius = "0";
    }
    return eigenvalue;
  }

  /// The decay rate is the largest eigenvalue of the open classes within reach, which is real.
  void add_decay(const std::vector<Root>& roots, slong bits, Spectrum& result) const {
    const auto leading = std::ranges::find_if(roots, [&](const Root& root) {
      return std::ranges::any_of(exact_.factors()[root.factor].sources, [&](auto source) {
        return open_[classes_.members(source).front()] != 0;
      });
    });
    if (leading == roots.end()) return;
    result.decay_rate = result.eigenvalues[leading - roots.begin()].re;
    if (acb_is_zero(leading->value) != 0) return;

    const auto vector = exact_.dominant_vector(leading->factor, start_, open_);
    auto entries = evaluate(vector, leading->value, bits);
    ComplexBall total;
    for (const ComplexBall& entry : entries) acb_add(total, total, entry, bits);
    Rational exact_total;
    for (const auto& entry : vector) exact_total += entry.front();
    result.quasi_stationary.clear();
    for (std::int32_t state = 0; state < std::ssize(entries); ++state) {
      if (acb_is_zero(entries[state]) != 0) continue;
      if (vector[state].size() == 1) {
        const Rational share = vector[state].front() / exact_total;
        result.quasi_stationary.push_back({state, decimal_text(share, options_.digits), share});
        continue;
      }
      acb_div(entries[state], entries[state], total, bits);
      result.quasi_stationary.push_back(
          {state,
           decimal_text(&entries[state]->real, decimal_places(entries[state], options_.digits))});
    }
  }

  Classes classes_;
  ExactSpectrum exact_;
  State start_;
  const SpectrumOptions& options_;
  Work& work_;
  /// The states within reach of the start that are in no closed class.
  Flags open_;
  std::vector<Roots> roots_;
  std::map<std::pair<std::size_t, Side>, std::vector<Spectrum::ExactVector>> vectors_;
};

}  // namespace

void add_eigenvalues(const Chain& chain, State start, const SpectrumOptions& options,
                     Spectrum& result, Work& work) {
  const double entries = 4.0 * std::min<double>(options.vectors, chain.size()) * chain.size();
  if (entries * options.digits > limits::exact_bytes) {
    fail<TooLarge>(
        "--vectors: so many digits of so many vectors would take about {:.2g} GB; ask for fewer of "
        "either",
        entries * options.digits / 1e9);
  }
  EigenvalueFinder finder(chain, start, options, work);
  const slong needed_bits = 10 * options.digits / 3;
  for (slong spare_bits = 128;; spare_bits *= 2) {
    try {
      finder.add_decimals(needed_bits + spare_bits, result);
      break;
    } catch (const TooCoarse&) {
      continue;
    }
  }
  finder.add_factors(result);
}

}  // namespace ladders

#include "ladders/markov/spectrum/eigenvalues.hpp"

#include <algorithm>
#include <map>
#include <span>
#include <stdexcept>

#include "ladders/base/numbers/decimal.hpp"
#include "ladders/base/words/words.hpp"
#include "ladders/base/work/limits.hpp"
#include "ladders/native/algebra/spectrum/order.hpp"
#include "ladders/native/algebra/spectrum/vector_at_root.hpp"

namespace ladders {
namespace {

/// The correct bits that a ball needs for this many significant digits.
slong bits_for_digits(int digits) { return 10 * digits / 3 + 64; }

slong decimal_places(const acb_struct* value, int digits) {
  if (acb_is_zero(value) != 0) return digits;
  Ball logarithm;
  acb_abs(logarithm, value, 64);
  arb_get_mid_arb(logarithm, logarithm);
  arb_log_base_ui(logarithm, logarithm, 10, 64);
  return places_at(arf_get_d(&logarithm->mid, ARF_RND_NEAR), digits);
}

/// Right to within one unit of the last place.
Decimal rounded_to(slong places, const arb_struct* value) {
  constexpr slong guard_bits = 24;
  Ball scaled;
  arb_mul_fmpz(scaled, value, whole(scaled_by_power(1, 10, places)), 4 * places + 64);
  if (mag_cmp_2exp_si(&scaled->rad, -guard_bits) > 0)
    throw std::logic_error("a ball is too wide for its digits");
  Decimal decimal{.places = places};
  arf_get_fmpz(whole(decimal.units), &scaled->mid, ARF_RND_NEAR);
  return arb_is_int(value) != 0 ? Decimal{decimal.value()} : decimal;
}

/// Scaled so that the first entry of the largest modulus is 1.
Spectrum::DecimalVector decimal_vector(const Spectrum::ExactVector& exact, Root& root, int digits,
                                       Work& work) {
  VectorAtRoot values(exact, root, work);
  const std::size_t largest = values.first_largest();
  const slong bits = bits_for_digits(digits);
  ComplexBall inverse;
  acb_inv(inverse, values.entry(largest, bits), bits);
  Spectrum::DecimalVector texts;
  ComplexBall entry;
  for (std::size_t state = 0; state < exact.size(); ++state) {
    acb_mul(entry, values.entry(state, bits), inverse, bits);
    if (exact[state] == exact[largest]) acb_one(entry);
    const slong places = decimal_places(entry, digits);
    texts.push_back(
        {rounded_to(places, &entry->real).text(), rounded_to(places, &entry->imag).text()});
  }
  return texts;
}

Spectrum::Eigenvalue conjugate_of(Spectrum::Eigenvalue eigenvalue) {
  eigenvalue.im.units = 0 - eigenvalue.im.units;
  for (auto* basis : {&eigenvalue.left, &eigenvalue.right}) {
    for (auto& vector : *basis) {
      for (auto& [re, im] : vector) im = negated_text(im);
    }
  }
  return eigenvalue;
}

class EigenvalueFinder {
 public:
  EigenvalueFinder(const Chain& chain, State start, const SpectrumOptions& options, Work& work)
      : classes_(chain),
        exact_(chain, classes_, work),
        start_(start),
        options_(options),
        work_(work),
        bits_(bits_for_digits(options.digits)),
        open_(both(reachable_from(chain, start), classes_.transient())),
        roots_(ordered_roots(exact_.factors(), work)) {}

  void add_decimals(Spectrum& result) {
    // A complex root takes two places in the list.
    std::size_t with_vectors = 0;
    for (int place = 0; place < options_.vectors && with_vectors < roots_.size(); ++with_vectors)
      place += roots_[with_vectors].root.is_real() ? 1 : 2;
    for (std::size_t factor = 0; factor < exact_.factors().size(); ++factor) {
      const bool is_listed = std::ranges::count(std::span(roots_).first(with_vectors), factor,
                                                &FactorRoot::factor) > 0;
      if (is_listed) bases_[{factor, Side::left}] = exact_.eigenvectors(factor, Side::left);
      if (is_listed || exact_.factors()[factor].multiplicity() > 1)
        bases_[{factor, Side::right}] = exact_.eigenvectors(factor, Side::right);
    }

    std::vector<Spectrum::Eigenvalue> described(roots_.size());
    work_.for_blocks(roots_.size(), [&](std::size_t i, std::size_t /*worker*/) {
      work_.progress(i < with_vectors ? "Evaluating eigenvectors" : "Evaluating eigenvalues",
                     static_cast<double>(i) / static_cast<double>(roots_.size()));
      described[i] = describe(roots_[i]);
      if (i >= with_vectors) return;
      described[i].left = decimal_basis(roots_[i], Side::left);
      described[i].right = decimal_basis(roots_[i], Side::right);
    });
    add_decay(result);

    auto& listed = result.eigenvalues;
    for (std::size_t i = 0; i < roots_.size(); ++i) {
      listed.push_back(std::move(described[i]));
      if (roots_[i].root.is_real()) continue;
      listed.push_back(conjugate_of(listed.back()));
      if (std::ssize(listed) <= options_.vectors) continue;
      listed.back().left.clear();
      listed.back().right.clear();
    }
  }

  void add_factors(Spectrum& result) const {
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
  struct RoundedRoot {
    Decimal re;
    Decimal im;
    std::string radius;
  };

  const std::vector<Spectrum::ExactVector>& vectors(std::size_t factor, Side side) const {
    return bases_.at({factor, side});
  }

  std::vector<Spectrum::DecimalVector> decimal_basis(FactorRoot& root, Side side) const {
    std::vector<Spectrum::DecimalVector> basis;
    for (const auto& vector : vectors(root.factor, side))
      basis.push_back(decimal_vector(vector, root.root, options_.digits, work_));
    return basis;
  }

  /// The root of a factor of degree 1; nothing for any other.
  std::optional<Rational> rational_root(const FactorRoot& root) const {
    const IrreducibleFactor& factor = exact_.factors()[root.factor];
    if (factor.degree() > 1) return std::nullopt;
    Rational ratio;
    fmpq_set_fmpz_frac(raw(ratio), factor.polynomial->coeffs, factor.polynomial->coeffs + 1);
    return 0 - ratio;
  }

  RoundedRoot round_root(FactorRoot& root) const {
    if (const auto exact = rational_root(root)) {
      const Decimal decimal = to_decimal(*exact, options_.digits);
      if (decimal.value() == *exact) return {.re = decimal, .radius = "0"};
    }
    const acb_struct* const ball = root.root.ball(bits_, work_);
    const slong places = decimal_places(ball, options_.digits);
    return {rounded_to(places, &ball->real), rounded_to(places, &ball->imag),
            fmt::format("1e-{}", places)};
  }

  Spectrum::Eigenvalue describe(FactorRoot& root) const {
    const int multiplicity = exact_.factors()[root.factor].multiplicity();
    const auto [re, im, radius] = round_root(root);
    return {.re = re,
            .im = im,
            .radius = radius,
            .exact = rational_root(root),
            .factor = static_cast<int>(root.factor),
            .multiplicity = multiplicity,
            .geometric_multiplicity =
                multiplicity == 1 ? 1 : static_cast<int>(vectors(root.factor, Side::right).size())};
  }

  /// The decay rate is the largest eigenvalue of the open classes within reach, which is real.
  void add_decay(Spectrum& result) {
    const auto leading = std::ranges::find_if(roots_, [&](const FactorRoot& root) {
      return std::ranges::any_of(exact_.factors()[root.factor].sources, [&](auto source) {
        return open_[classes_.members(source).front()] != 0;
      });
    });
    if (leading == roots_.end()) return;
    result.decay_rate = round_root(*leading).re;
    if (acb_is_zero(leading->root.ball(bits_, work_)) != 0) return;

    const auto vector = exact_.dominant_vector(leading->factor, start_, open_);
    VectorAtRoot values(vector, leading->root, work_);
    // The entries have one sign, so their sum is as accurate as they are.
    ComplexBall total;
    Rational exact_total;
    for (std::size_t state = 0; state < vector.size(); ++state) {
      acb_add(total, total, values.entry(state, bits_), bits_);
      exact_total += vector[state].front();
    }
    ComplexBall ball;
    for (std::int32_t state = 0; state < std::ssize(vector); ++state) {
      if (acb_is_zero(values.entry(state, bits_)) != 0) continue;
      if (vector[state].size() == 1) {
        const Rational share = vector[state].front() / exact_total;
        result.quasi_stationary.push_back({state, to_decimal(share, options_.digits), share});
        continue;
      }
      acb_div(ball, values.entry(state, bits_), total, bits_);
      result.quasi_stationary.push_back(
          {state, rounded_to(decimal_places(ball, options_.digits), &ball->real)});
    }
  }

  Classes classes_;
  ExactSpectrum exact_;
  State start_;
  const SpectrumOptions& options_;
  Work& work_;
  slong bits_;
  /// The transient states within reach of the start.
  Flags open_;
  std::vector<FactorRoot> roots_;
  std::map<std::pair<std::size_t, Side>, std::vector<Spectrum::ExactVector>> bases_;
};

}  // namespace

void add_eigenvalues(const Chain& chain, State start, const SpectrumOptions& options,
                     Spectrum& result, Work& work) {
  const double entries = 4.0 * std::min<double>(options.vectors, chain.size()) * chain.size();
  if (entries * options.digits > limits::exact_bytes) {
    fail<TooLarge>(
        "`vectors`: so many digits of so many vectors would take about {:.2g} GB; ask for fewer of "
        "either",
        entries * options.digits / 1e9);
  }
  EigenvalueFinder finder(chain, start, options, work);
  finder.add_decimals(result);
  finder.add_factors(result);
}

}  // namespace ladders

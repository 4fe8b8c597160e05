#include "ladders/native/algebra/spectrum/exact_spectrum.hpp"

#include <flint/nmod_mat.h>

#include <algorithm>
#include <numeric>

namespace ladders {
namespace {

bool is_zero_vector(const std::vector<Rational>& vector) {
  return std::ranges::all_of(vector, [](const Rational& entry) { return is_zero(entry); });
}

/// Divides out the common divisor, and makes the first coefficient that is not zero positive.
void make_primitive(Spectrum::ExactVector& vector) {
  Integer divisor;
  int sign = 0;
  for (const auto& entry : vector) {
    for (const Rational& coefficient : entry) {
      fmpz_gcd(divisor, divisor, whole(coefficient));
      if (sign == 0) sign = fmpz_sgn(whole(coefficient));
    }
  }
  fmpz_mul_si(divisor, divisor, sign);
  for (auto& entry : vector) {
    for (Rational& coefficient : entry)
      fmpz_divexact(whole(coefficient), whole(coefficient), divisor);
  }
}

/// Whether a prime shows the vectors to be independent over the field of the root: their
/// coefficient vectors then are independent over the rationals.
bool are_independent(const std::vector<Spectrum::ExactVector>& vectors, slong degree, ulong prime) {
  const slong rows = std::ssize(vectors) * degree;
  const slong states = std::ssize(vectors.front());
  nmod_mat_t matrix;
  nmod_mat_init(matrix, rows, states, prime);
  for (slong row = 0; row < rows; ++row) {
    for (slong state = 0; state < states; ++state) {
      nmod_mat_entry(matrix, row, state) =
          fmpz_fdiv_ui(whole(vectors[row / degree][state][row % degree]), prime);
    }
  }
  const slong rank = nmod_mat_rank(matrix);
  nmod_mat_clear(matrix);
  return rank == rows;
}

/// Divides out the greatest divisor that the entries have in common with `bound`, and returns it.
Rational remove_common_divisor(std::vector<Rational>& vector, Rational bound) {
  for (const Rational& entry : vector) fmpz_gcd(whole(bound), whole(bound), whole(entry));
  if (bound > 1) {
    for (Rational& entry : vector) fmpz_divexact(whole(entry), whole(entry), whole(bound));
  }
  return bound;
}

/// The largest m for which the polynomial is a power of x times a polynomial in x^m; 0 if any is.
slong period_of(const fmpz_poly_struct* polynomial) {
  slong period = 0;
  for (slong k = 0; k < polynomial->length; ++k) {
    if (fmpz_is_zero(polynomial->coeffs + k) == 0)
      period = std::gcd(period, fmpz_poly_degree(polynomial) - k);
  }
  return period;
}

/// The factor whose roots are those of this one with the other sign.
IntegerPolynomial mirror_of(const IrreducibleFactor& factor) {
  IntegerPolynomial mirror;
  fmpz_poly_set(mirror, factor.polynomial);
  for (slong k = factor.degree() - 1; k >= 0; k -= 2)
    fmpz_neg(mirror->coeffs + k, mirror->coeffs + k);
  return mirror;
}

auto find_factor(std::vector<IrreducibleFactor>& factors, const fmpz_poly_struct* polynomial) {
  return std::ranges::find_if(factors, [&](const IrreducibleFactor& factor) {
    return fmpz_poly_equal(factor.polynomial, polynomial) != 0;
  });
}

}  // namespace

ExactSpectrum::ExactSpectrum(const Chain& chain, const Classes& classes, Work& work)
    : size_(chain.size()),
      classes_(classes),
      work_(work),
      matrix_(chain),
      everywhere_(chain.size(), 1) {
  for (const auto index : classes.in_state_order()) add_factors_of_class(index);
  std::ranges::stable_sort(factors_, {}, &IrreducibleFactor::degree);
  for (IrreducibleFactor& factor : factors_) {
    if (find_factor(factors_, mirror_of(factor)) != factors_.end()) factor.periods.insert(2);
  }
}

void ExactSpectrum::add_factors_of_class(std::uint32_t index) {
  work_.progress("Factoring the characteristic polynomial", -1);
  // The matrix is block triangular, so its polynomial is the product of those of the classes.
  const IntegerPolynomial polynomial =
      matrix_.characteristic_polynomial(classes_.members(index), work_);
  const slong period = period_of(polynomial);
  Owned<fmpz_poly_factor_struct> found;
  fmpz_poly_factor(found, polynomial);
  for (slong i = 0; i < found->num; ++i) {
    IntegerPolynomial factor;
    fmpz_poly_primitive_part(factor, found->p + i);
    auto known = find_factor(factors_, factor);
    if (known == factors_.end()) known = factors_.insert(known, {std::move(factor), {}});
    known->sources.insert(known->sources.end(), found->exp[i], index);
    if (period > 1) known->periods.insert(period);
  }
}

IntegerPolynomial ExactSpectrum::cofactor(std::size_t skipped, const Flags& inside) const {
  IntegerPolynomial product;
  fmpz_poly_one(product);
  for (std::size_t index = 0; index < factors_.size(); ++index) {
    for (const auto source : factors_[index].sources) {
      if (index != skipped && inside[classes_.members(source).front()])
        fmpz_poly_mul(product, product, factors_[index].polynomial);
    }
  }
  return product;
}

template <class Visit>
Vector<Rational> ExactSpectrum::horner(const fmpz_poly_struct* polynomial, const Column& vector,
                                       Side side, const Flags& inside, const Visit& visit) const {
  Vector<Rational> sum(size_);
  for (slong k = polynomial->length; k-- > 0;) {
    work_.poll();
    sum.parts = matrix_.times(sum.parts, side, inside);
    sum.scale *= matrix_.scale() / remove_common_divisor(sum.parts, matrix_.scale());
    Rational coefficient;
    fmpz_mul(whole(coefficient), polynomial->coeffs + k, whole(sum.scale));
    for (State state = 0; state < size_; ++state)
      add_product(sum.parts[state], coefficient, vector[state]);
    visit(k, sum);
  }
  return sum;
}

ExactSpectrum::Column ExactSpectrum::apply(const fmpz_poly_struct* polynomial, const Column& vector,
                                           Side side, const Flags& inside) const {
  Column result = horner(polynomial, vector, side, inside, [](slong, const auto&) {}).parts;
  remove_common_divisor(result, 0);
  return result;
}

Spectrum::ExactVector ExactSpectrum::eigenvector_from(const IrreducibleFactor& factor,
                                                      const Column& seed, Side side,
                                                      const Flags& inside) const {
  // Horner's partial sum down to the coefficient k is the coefficient of x^(k - 1).
  std::vector<Vector<Rational>> sums(factor.degree() + 1);
  horner(factor.polynomial, seed, side, inside,
         [&](slong k, const Vector<Rational>& sum) { sums[k] = sum; });
  Spectrum::ExactVector vector(size_);
  for (int k = 1; k <= factor.degree(); ++k) {
    const Rational multiplier = sums[1].scale / sums[k].scale;
    for (State state = 0; state < size_; ++state)
      vector[state].push_back(sums[k].parts[state] * multiplier);
  }
  make_primitive(vector);
  return vector;
}

std::vector<ExactSpectrum::Column> ExactSpectrum::null_space(const IrreducibleFactor& factor,
                                                             Side side) const {
  // Each column of f(P) is whole by its own scale, which the null vectors then take on.
  Owned<fmpz_mat_struct> matrix(size_, size_);
  Column scales;
  for (State column = 0; column < size_; ++column) {
    const auto image = horner(factor.polynomial, Vector<Rational>::unit(size_, column).parts, side,
                              everywhere_, [](slong, const auto&) {});
    for (State row = 0; row < size_; ++row)
      fmpz_set(fmpz_mat_entry(matrix, row, column), whole(image.parts[row]));
    scales.push_back(image.scale);
  }
  Owned<fmpz_mat_struct> basis(size_, size_);
  std::vector<Column> columns(fmpz_mat_nullspace(basis, matrix), Column(size_));
  for (std::size_t column = 0; column < columns.size(); ++column) {
    for (State row = 0; row < size_; ++row)
      fmpz_mul(whole(columns[column][row]), fmpz_mat_entry(basis, row, column), whole(scales[row]));
    remove_common_divisor(columns[column], 0);
  }
  return columns;
}

std::vector<Spectrum::ExactVector> ExactSpectrum::eigenvectors(std::size_t factor,
                                                               Side side) const {
  const IrreducibleFactor& chosen = factors_[factor];
  std::vector<Spectrum::ExactVector> vectors;
  if (chosen.multiplicity() == 1) {
    // By Cayley and Hamilton, the other factors take any vector into this one's null space.
    const IntegerPolynomial others = cofactor(factor, everywhere_);
    for (const State state : classes_.members(chosen.sources.front())) {
      const Column seed =
          apply(others, Vector<Rational>::unit(size_, state).parts, side, everywhere_);
      if (!is_zero_vector(seed)) return {eigenvector_from(chosen, seed, side, everywhere_)};
    }
  }
  const auto seeds = null_space(chosen, side);
  // A prime may hide that vectors are independent, but only a few primes can.
  for (ulong prime = next_large_prime();; prime = next_large_prime(prime)) {
    for (const Column& seed : seeds) {
      vectors.push_back(eigenvector_from(chosen, seed, side, everywhere_));
      if (chosen.degree() > 1 && !are_independent(vectors, chosen.degree(), prime))
        vectors.pop_back();
      if (vectors.size() * chosen.degree() == seeds.size()) return vectors;
    }
    vectors.clear();
  }
}

Spectrum::ExactVector ExactSpectrum::dominant_vector(std::size_t factor, State start,
                                                     const Flags& inside) const {
  Column seed = apply(cofactor(factor, inside), Vector<Rational>::unit(size_, start).parts,
                      Side::left, inside);
  // For a repeated root, the end of the Jordan chain grows fastest.
  for (Column next = seed; !is_zero_vector(next);
       next = apply(factors_[factor].polynomial, seed, Side::left, inside))
    seed = next;
  return eigenvector_from(factors_[factor], seed, Side::left, inside);
}

}  // namespace ladders

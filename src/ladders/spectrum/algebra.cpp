#include "ladders/spectrum/algebra.hpp"

#include <algorithm>

namespace ladders {
namespace {

class DenseMatrix {
 public:
  DenseMatrix(std::size_t rows, std::size_t columns) {
    fmpz_mat_init(&matrix_, static_cast<slong>(rows), static_cast<slong>(columns));
  }
  DenseMatrix(const DenseMatrix&) = delete;
  DenseMatrix& operator=(const DenseMatrix&) = delete;
  ~DenseMatrix() { fmpz_mat_clear(&matrix_); }

  fmpz* at(std::size_t row, std::size_t column) { return fmpz_mat_entry(&matrix_, row, column); }
  fmpz_mat_struct* get() { return &matrix_; }

 private:
  fmpz_mat_struct matrix_{};
};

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

/// Whether the vectors are independent over the field of the root: their coefficient vectors then
/// are independent over the rationals.
bool are_independent(const std::vector<Spectrum::ExactVector>& vectors, std::size_t degree) {
  const std::size_t states = vectors.front().size();
  DenseMatrix matrix(vectors.size() * degree, states);
  for (std::size_t row = 0; row < vectors.size() * degree; ++row) {
    for (std::size_t state = 0; state < states; ++state)
      fmpz_set(matrix.at(row, state), whole(vectors[row / degree][state][row % degree]));
  }
  return static_cast<std::size_t>(fmpz_mat_rank(matrix.get())) == vectors.size() * degree;
}

}  // namespace

ExactSpectrum::ExactSpectrum(const Chain& chain, const Classes& classes, Work& work)
    : chain_(chain),
      classes_(classes),
      work_(work),
      weights_(scaled_weights<Rational>(chain)),
      everywhere_(chain.size(), 1) {
  for (const auto index : classes.in_state_order()) add_factors_of_class(index);
  std::ranges::stable_sort(factors_, {}, &IrreducibleFactor::degree);
}

void ExactSpectrum::add_factors_of_class(std::uint32_t index) {
  work_.progress("Factoring the characteristic polynomial", -1);
  // The matrix is block triangular, so its polynomial is the product of those of the classes.
  const auto members = classes_.members(index);
  DenseMatrix block(members.size(), members.size());
  for (std::size_t row = 0; row < members.size(); ++row) {
    for (const Edge edge : chain_.row(members[row])) {
      if (classes_.of_state[edge.to] != index) continue;
      fmpz_set(block.at(row, std::ranges::lower_bound(members, edge.to) - members.begin()),
               whole(weights_.parts[edge.weight]));
    }
  }
  IntegerPolynomial polynomial;
  fmpz_mat_charpoly(polynomial, block.get());
  Rational power = 1;
  for (slong k = 0; k < polynomial->length; ++k, power *= weights_.scale)
    fmpz_mul(polynomial->coeffs + k, polynomial->coeffs + k, whole(power));
  fmpz_poly_primitive_part(polynomial, polynomial);

  Owned<fmpz_poly_factor_struct> found;
  fmpz_poly_factor(found, polynomial);
  for (slong i = 0; i < found->num; ++i) {
    IntegerPolynomial factor;
    fmpz_poly_primitive_part(factor, found->p + i);
    auto known = std::ranges::find_if(factors_, [&](const IrreducibleFactor& other) {
      return fmpz_poly_equal(other.polynomial, factor) != 0;
    });
    if (known == factors_.end()) known = factors_.insert(known, {std::move(factor), {}});
    known->sources.insert(known->sources.end(), found->exp[i], index);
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
ExactSpectrum::Column ExactSpectrum::apply(const fmpz_poly_struct* polynomial, const Column& vector,
                                           Side side, const Flags& inside,
                                           const Visit& visit) const {
  Column sum(vector.size());
  Rational power = 1;
  for (slong k = polynomial->length; k-- > 0; power *= weights_.scale) {
    work_.poll();
    Rational coefficient;
    fmpz_mul(whole(coefficient), polynomial->coeffs + k, whole(power));
    Column next(vector.size());
    for (State from = 0; from < chain_.size(); ++from) {
      add_product(next[from], coefficient, vector[from]);
      for (const Edge edge : chain_.row(from)) {
        if (!inside[edge.to]) continue;
        const bool is_left = side == Side::left;
        fmpz_addmul(whole(next[is_left ? edge.to : from]), whole(weights_.parts[edge.weight]),
                    whole(sum[is_left ? from : edge.to]));
      }
    }
    sum = std::move(next);
    visit(k, sum);
  }
  return sum;
}

ExactSpectrum::Column ExactSpectrum::apply(const fmpz_poly_struct* polynomial, const Column& vector,
                                           Side side, const Flags& inside) const {
  Column result = apply(polynomial, vector, side, inside, [](slong, const Column&) {});
  Integer divisor;
  for (const Rational& entry : result) fmpz_gcd(divisor, divisor, whole(entry));
  if (fmpz_is_zero(divisor) != 0) return result;
  for (Rational& entry : result) fmpz_divexact(whole(entry), whole(entry), divisor);
  return result;
}

Spectrum::ExactVector ExactSpectrum::eigenvector_from(const IrreducibleFactor& factor,
                                                      const Column& seed, Side side,
                                                      const Flags& inside) const {
  Spectrum::ExactVector vector(chain_.size(), Spectrum::Polynomial(factor.degree()));
  // Horner's partial sum down to the coefficient k is the coefficient of x^(k - 1), but for a power
  // of the scale.
  apply(factor.polynomial, seed, side, inside, [&](slong k, const Column& sum) {
    if (k == 0) return;
    Rational power;
    fmpz_pow_ui(whole(power), whole(weights_.scale), k - 1);
    for (State state = 0; state < chain_.size(); ++state) vector[state][k - 1] = sum[state] * power;
  });
  make_primitive(vector);
  return vector;
}

std::vector<ExactSpectrum::Column> ExactSpectrum::null_space(const IrreducibleFactor& factor,
                                                             Side side) const {
  const State size = chain_.size();
  DenseMatrix matrix(size, size);
  for (State column = 0; column < size; ++column) {
    const Column image = apply(factor.polynomial, Vector<Rational>::unit(size, column).parts, side,
                               everywhere_, [](slong, const Column&) {});
    for (State row = 0; row < size; ++row) fmpz_set(matrix.at(row, column), whole(image[row]));
  }
  DenseMatrix basis(size, size);
  std::vector<Column> columns(fmpz_mat_nullspace(basis.get(), matrix.get()), Column(size));
  for (std::size_t column = 0; column < columns.size(); ++column) {
    for (State row = 0; row < size; ++row)
      fmpz_set(whole(columns[column][row]), basis.at(row, column));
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
          apply(others, Vector<Rational>::unit(chain_.size(), state).parts, side, everywhere_);
      if (!is_zero_vector(seed)) return {eigenvector_from(chosen, seed, side, everywhere_)};
    }
  }
  const auto seeds = null_space(chosen, side);
  for (auto seed = seeds.begin(); vectors.size() * chosen.degree() < seeds.size(); ++seed) {
    vectors.push_back(eigenvector_from(chosen, *seed, side, everywhere_));
    if (chosen.degree() > 1 && !are_independent(vectors, chosen.degree())) vectors.pop_back();
  }
  return vectors;
}

Spectrum::ExactVector ExactSpectrum::dominant_vector(std::size_t factor, State start,
                                                     const Flags& inside) const {
  Column seed = apply(cofactor(factor, inside), Vector<Rational>::unit(chain_.size(), start).parts,
                      Side::left, inside);
  // For a repeated root, the end of the Jordan chain grows fastest.
  for (Column next = seed; !is_zero_vector(next);
       next = apply(factors_[factor].polynomial, seed, Side::left, inside))
    seed = next;
  return eigenvector_from(factors_[factor], seed, Side::left, inside);
}

}  // namespace ladders

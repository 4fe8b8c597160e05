#include "ladders/native/algebra/whole_matrix.hpp"

#include <flint/nmod.h>
#include <flint/nmod_mat.h>
#include <flint/nmod_poly.h>

#include <algorithm>

namespace ladders {

WholeMatrix::WholeMatrix(const Chain& chain) : rows_(chain.size()) {
  for (State state = 0; state < chain.size(); ++state) {
    Row& row = rows_[state];
    for (const Edge edge : chain.row(state)) {
      row.columns.push_back(edge.to);
      row.chances.parts.push_back(chain.weights[edge.weight]);
    }
    clear_denominators(row.chances.parts, row.chances.scale);
    fmpz_lcm(whole(scale_), whole(scale_), whole(row.chances.scale));
  }
  for (Row& row : rows_) row.multiplier = scale_ / row.chances.scale;
}

std::vector<Rational> WholeMatrix::times(const std::vector<Rational>& vector, Side side,
                                         const Flags& inside) const {
  std::vector<Rational> product(vector.size());
  Integer term;
  for (State from = 0; from < rows_.size(); ++from) {
    const Row& row = rows_[from];
    if (side == Side::left) fmpz_mul(term, whole(vector[from]), whole(row.multiplier));
    for (std::size_t k = 0; k < row.columns.size(); ++k) {
      const State to = row.columns[k];
      if (!inside[to]) continue;
      if (side == Side::left) {
        fmpz_addmul(whole(product[to]), whole(row.chances.parts[k]), term);
      } else {
        fmpz_addmul(whole(product[from]), whole(row.chances.parts[k]), whole(vector[to]));
      }
    }
    if (side == Side::right)
      fmpz_mul(whole(product[from]), whole(product[from]), whole(row.multiplier));
  }
  return product;
}

std::vector<ulong> WholeMatrix::determinant_modulo(std::span<const State> states,
                                                   ulong prime) const {
  nmod_t modulus;
  nmod_init(&modulus, prime);
  ulong denominators = 1;
  std::vector<ulong> inverses;
  for (const State state : states) {
    const ulong denominator = fmpz_fdiv_ui(whole(rows_[state].chances.scale), prime);
    if (denominator == 0) return {};
    denominators = nmod_mul(denominators, denominator, modulus);
    inverses.push_back(n_invmod(denominator, prime));
  }
  std::vector<ulong> coefficients(states.size() + 1);

  nmod_mat_t block;
  nmod_mat_init(block, std::ssize(states), std::ssize(states), prime);
  for (std::size_t i = 0; i < states.size(); ++i) {
    const Row& row = rows_[states[i]];
    for (std::size_t k = 0; k < row.columns.size(); ++k) {
      const auto column = std::ranges::lower_bound(states, row.columns[k]);
      if (column == states.end() || *column != row.columns[k]) continue;
      nmod_mat_entry(block, i, column - states.begin()) =
          nmod_mul(fmpz_fdiv_ui(whole(row.chances.parts[k]), prime), inverses[i], modulus);
    }
  }
  nmod_poly_t monic;
  nmod_poly_init(monic, prime);
  nmod_mat_charpoly(monic, block);
  for (slong k = 0; k < monic->length; ++k)
    coefficients[k] = nmod_mul(monic->coeffs[k], denominators, modulus);
  nmod_poly_clear(monic);
  nmod_mat_clear(block);
  return coefficients;
}

IntegerPolynomial WholeMatrix::characteristic_polynomial(std::span<const State> states,
                                                         Work& work) const {
  // No coefficient of det(D x - D P) exceeds the product of its rows' sums of moduli, each 2 D at
  // most. The residues must tell apart twice as many values, for the signs.
  Rational range = 2;
  for (const State state : states) range *= 2 * rows_[state].chances.scale;
  IntegerPolynomial polynomial;
  fmpz_poly_fit_length(polynomial, std::ssize(states) + 1);
  Rational known_modulus = 1;
  for (ulong prime = next_large_prime(); known_modulus <= range; prime = next_large_prime(prime)) {
    work.poll();
    const auto residues = determinant_modulo(states, prime);
    if (residues.empty()) continue;
    for (std::size_t k = 0; k < residues.size(); ++k) {
      fmpz_CRT_ui(polynomial->coeffs + k, polynomial->coeffs + k, whole(known_modulus), residues[k],
                  prime, 1);
    }
    fmpz_mul_ui(whole(known_modulus), whole(known_modulus), prime);
  }
  _fmpz_poly_set_length(polynomial, std::ssize(states) + 1);
  fmpz_poly_primitive_part(polynomial, polynomial);
  return polynomial;
}

}  // namespace ladders

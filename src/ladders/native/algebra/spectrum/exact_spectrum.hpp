#pragma once

// The exact part of the spectrum: the factors of the characteristic polynomial and, for each, its
// eigenvectors as polynomials in its root.

#include <set>

#include "ladders/native/algebra/whole_matrix.hpp"
#include "ladders/spectrum.hpp"

namespace ladders {

struct IrreducibleFactor {
  IntegerPolynomial polynomial;
  /// For each time that it divides, the communicating class that it comes from.
  std::vector<std::uint32_t> sources;
  /// For each m here, a root turned by 1 / m of a circle is an eigenvalue again.
  std::set<slong> periods;

  int degree() const { return static_cast<int>(fmpz_poly_degree(polynomial)); }
  int multiplicity() const { return static_cast<int>(sources.size()); }
};

class ExactSpectrum {
 public:
  /// The chain has at most one edge from one state to another.
  ExactSpectrum(const Chain& chain, const Classes& classes, Work& work);

  /// By rising degree. Each has whole coefficients with no common divisor, the last positive.
  const std::vector<IrreducibleFactor>& factors() const { return factors_; }
  /// A basis of the eigenvectors for a root of the factor, with whole, coprime coefficients.
  std::vector<Spectrum::ExactVector> eigenvectors(std::size_t factor, Side side) const;
  /// The left eigenvector, for a root of the factor, that comes to dominate a walk from `start`
  /// while it stays among the `inside` states, which are whole classes.
  Spectrum::ExactVector dominant_vector(std::size_t factor, State start, const Flags& inside) const;

 private:
  using Column = std::vector<Rational>;

  void add_factors_of_class(std::uint32_t index);
  /// The product of the factors from classes among the `inside` states, without `skipped`.
  IntegerPolynomial cofactor(std::size_t skipped, const Flags& inside) const;
  /// Horner's rule for polynomial(P) times a vector. Calls `visit` with each partial sum, whose
  /// scale divides those of the later ones.
  template <class Visit>
  Vector<Rational> horner(const fmpz_poly_struct* polynomial, const Column& vector, Side side,
                          const Flags& inside, const Visit& visit) const;
  /// The smallest whole multiple of polynomial(P) times a vector.
  Column apply(const fmpz_poly_struct* polynomial, const Column& vector, Side side,
               const Flags& inside) const;
  /// (f(P) - f(x)) / (P - x) times a vector that f(P) takes to zero.
  Spectrum::ExactVector eigenvector_from(const IrreducibleFactor& factor, const Column& seed,
                                         Side side, const Flags& inside) const;
  std::vector<Column> null_space(const IrreducibleFactor& factor, Side side) const;

  State size_;
  const Classes& classes_;
  Work& work_;
  WholeMatrix matrix_;
  Flags everywhere_;
  std::vector<IrreducibleFactor> factors_;
};

}  // namespace ladders

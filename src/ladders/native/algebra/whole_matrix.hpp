#pragma once

#include <span>

#include "ladders/base/work/work.hpp"
#include "ladders/markov/chain/graph.hpp"
#include "ladders/native/algebra/flint.hpp"

namespace ladders {

enum class Side { left, right };

inline ulong next_large_prime(ulong after = ulong{1} << (FLINT_BITS - 5)) {
  return n_nextprime(after, 1);
}

/// A chain's matrix P in whole numbers. Each row has its own denominator, as the common one can be
/// as long as all of them together.
class WholeMatrix {
 public:
  /// The chain has at most one edge from one state to another.
  explicit WholeMatrix(const Chain& chain);

  /// The common denominator.
  const Rational& scale() const { return scale_; }
  /// scale P times a whole vector, without the steps into states that are not `inside`.
  std::vector<Rational> times(const std::vector<Rational>& vector, Side side,
                              const Flags& inside) const;
  /// Of the steps among these states, which are in rising order. It has whole coefficients with no
  /// common divisor.
  IntegerPolynomial characteristic_polynomial(std::span<const State> states, Work& work) const;

 private:
  struct Row {
    std::vector<State> columns;
    Vector<Rational> chances;
    /// Takes the row's denominator to the common one.
    Rational multiplier;
  };

  /// det(D x - D P) modulo a prime, for the rows' denominators D; empty if the prime divides one.
  std::vector<ulong> determinant_modulo(std::span<const State> states, ulong prime) const;

  std::vector<Row> rows_;
  Rational scale_ = 1;
};

}  // namespace ladders

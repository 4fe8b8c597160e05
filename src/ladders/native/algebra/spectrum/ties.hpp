#pragma once

// Balls can show that two moduli differ, but not that they are equal. Where no symmetry tells,
// Liouville's inequality does: algebraic numbers that agree to enough bits are equal. For high
// degrees that many bits are out of reach, and twice the length of the coefficients has to do.
// Either way the count depends on the chain alone.

#include "ladders/native/algebra/flint.hpp"
#include "ladders/spectrum.hpp"

namespace ladders {

/// The bits to which roots of these irreducible polynomials agree in modulus only if they tie.
slong root_tie_bits(const fmpz_poly_struct* first, const fmpz_poly_struct* second);
/// The same for two entries of a vector, at a complex root of the polynomial.
slong entry_tie_bits(const Spectrum::ExactVector& vector, const fmpz_poly_struct* polynomial);

}  // namespace ladders

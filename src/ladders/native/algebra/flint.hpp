#pragma once

#include <flint/flint.h>
#include <flint/fmpq.h>
#include <flint/fmpq_poly.h>
#include <flint/fmpz.h>
#include <flint/fmpz_mat.h>
#include <flint/fmpz_poly.h>
#include <flint/fmpz_poly_factor.h>
#include <flint/ulong_extras.h>

#if __FLINT_RELEASE >= 30000
#include <flint/acb.h>
#include <flint/acb_poly.h>
#include <flint/arb.h>
#include <flint/arb_fmpz_poly.h>
#include <flint/arb_mat.h>
#else
#include <acb.h>
#include <acb_poly.h>
#include <arb.h>
#include <arb_fmpz_poly.h>
#include <arb_mat.h>
#endif

#include <utility>

#include "ladders/number.hpp"

namespace ladders {

static_assert(sizeof(Rational) == sizeof(fmpq));

inline fmpq* raw(Rational& value) { return reinterpret_cast<fmpq*>(&value); }
inline const fmpq* raw(const Rational& value) { return reinterpret_cast<const fmpq*>(&value); }
/// The numerator, which is all there is to a whole number.
inline fmpz* whole(Rational& value) { return fmpq_numref(raw(value)); }
inline const fmpz* whole(const Rational& value) { return fmpq_numref(raw(value)); }

/// Owns a FLINT object, and converts to the pointer that FLINT's functions take.
template <class Struct>
class Owned {
 public:
  Owned() { init(&value_); }
  /// A matrix of zeros.
  Owned(slong rows, slong columns) { init(&value_, rows, columns); }
  Owned(Owned&& other) noexcept : Owned() { std::swap(value_, other.value_); }
  Owned& operator=(Owned&& other) noexcept {
    std::swap(value_, other.value_);
    return *this;
  }
  ~Owned() { clear(&value_); }

  operator Struct*() { return &value_; }
  operator const Struct*() const { return &value_; }
  Struct* operator->() { return &value_; }
  const Struct* operator->() const { return &value_; }

 private:
  static void init(fmpz* value) { fmpz_init(value); }
  static void clear(fmpz* value) { fmpz_clear(value); }
  static void init(fmpz_poly_struct* value) { fmpz_poly_init(value); }
  static void clear(fmpz_poly_struct* value) { fmpz_poly_clear(value); }
  static void init(fmpz_poly_factor_struct* value) { fmpz_poly_factor_init(value); }
  static void clear(fmpz_poly_factor_struct* value) { fmpz_poly_factor_clear(value); }
  static void init(fmpq_poly_struct* value) { fmpq_poly_init(value); }
  static void clear(fmpq_poly_struct* value) { fmpq_poly_clear(value); }
  static void init(mag_struct* value) { mag_init(value); }
  static void clear(mag_struct* value) { mag_clear(value); }
  static void init(arf_struct* value) { arf_init(value); }
  static void clear(arf_struct* value) { arf_clear(value); }
  static void init(arb_struct* value) { arb_init(value); }
  static void clear(arb_struct* value) { arb_clear(value); }
  static void init(acb_struct* value) { acb_init(value); }
  static void clear(acb_struct* value) { acb_clear(value); }
  static void init(acb_poly_struct* value) { acb_poly_init(value); }
  static void clear(acb_poly_struct* value) { acb_poly_clear(value); }
  static void init(fmpz_mat_struct* value, slong m = 0, slong n = 0) { fmpz_mat_init(value, m, n); }
  static void clear(fmpz_mat_struct* value) { fmpz_mat_clear(value); }
  static void init(arb_mat_struct* value, slong m = 0, slong n = 0) { arb_mat_init(value, m, n); }
  static void clear(arb_mat_struct* value) { arb_mat_clear(value); }

  Struct value_;
};

using Integer = Owned<fmpz>;
using IntegerPolynomial = Owned<fmpz_poly_struct>;
using RationalPolynomial = Owned<fmpq_poly_struct>;
/// A bound on a modulus.
using Magnitude = Owned<mag_struct>;
using Ball = Owned<arb_struct>;
using ComplexBall = Owned<acb_struct>;
using BallPolynomial = Owned<acb_poly_struct>;

}  // namespace ladders

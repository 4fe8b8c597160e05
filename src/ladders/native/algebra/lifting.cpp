// Dixon's method. For a whole matrix A and a whole vector b, the solution of A x = b is found in
// base p, a digit at a time, from one factoring of A modulo the prime p:
//
//     x = d_0 + d_1 p + ... + d_(k-1) p^(k-1)  (mod p^k)
//
// Once p^k is large enough, only one vector of small fractions has those digits. It is checked
// against the equations.

#include "ladders/markov/linear/exact_solver.hpp"

#include <algorithm>
#include <cmath>
#include <memory>

#include "ladders/base/work/limits.hpp"
#include "ladders/native/algebra/flint.hpp"
#include "ladders/native/algebra/residue.hpp"

namespace ladders {

Residue reciprocal(Residue residue) {
  return {static_cast<std::int64_t>(n_invmod(residue.value, residue.prime)), residue.prime};
}

namespace {

Residue reduce_modulo(const fmpz* value, std::int64_t prime) {
  return {static_cast<std::int64_t>(fmpz_fdiv_ui(value, prime)), prime};
}

/// A = S (I - Q), where the diagonal matrix S clears each row's denominators.
class WholeSystem {
 public:
  WholeSystem(const Chain& chain, const Flags& inside) : scales_(chain.size(), 1) {
    for (State from = 0; from < chain.size(); ++from) {
      if (!inside[from]) continue;
      scales_[from] = chain.denominator_of(from);
      // det A = det S det(I - Q), and the second factor is at most 1.
      determinant_bits_ += fmpz_dlog(whole(scales_[from])) / std::log(2.0);
    }
    // Two stored digits and one numerator for each digit of the determinant, for each state.
    require_exact_size(3 * determinant_bits_ / 8 *
                       static_cast<double>(std::ranges::count(inside, 1)));
    for (State from = 0; from < chain.size(); ++from) {
      if (!inside[from]) continue;
      add(from, from, 1, 1);
      for (const Edge edge : chain.row(from)) {
        if (inside[edge.to]) add(from, edge.to, chain.weights[edge.weight], -1);
      }
    }
  }

  /// Subtracts A x, or x A, from `result`.
  void subtract_product(std::vector<Integer>& result, const std::vector<Integer>& x,
                        bool transposed) const {
    for (const Entry& entry : entries_) {
      fmpz_submul(result[transposed ? entry.column : entry.row], entry.value,
                  x[transposed ? entry.row : entry.column]);
    }
  }
  const fmpz* scale(State state) const { return whole(scales_[state]); }
  double determinant_bits() const { return determinant_bits_; }

 private:
  struct Entry {
    State row;
    State column;
    Integer value;
  };

  void add(State row, State column, const Rational& weight, int sign) {
    // A[row, column] += sign S[row] weight
    Integer value;
    fmpz_divexact(value, scale(row), fmpq_denref(raw(weight)));
    fmpz_mul(value, value, whole(weight));
    fmpz_mul_si(value, value, sign);
    entries_.push_back({row, column, std::move(value)});
  }

  std::vector<Rational> scales_;
  std::vector<Entry> entries_;
  double determinant_bits_ = 0;
};

/// The digits found so far, in base `prime`, of a solution with no negative entry.
class Expansion {
 public:
  Expansion(std::size_t size, std::int64_t prime) : digits_(size), prime_(prime) {
    fmpz_one(modulus_);
  }

  void append(const std::vector<Integer>& digit) {
    // mixed = w . d_k, for small positive weights w that follow no pattern of the board
    Integer mixed;
    for (std::size_t i = 0; i < digit.size(); ++i) {
      const ulong weight = 1 + (i * i + 7 * i) % 1021;
      digits_[i].push_back(fmpz_get_ui(digit[i]));
      fmpz_addmul_ui(mixed, digit[i], weight);
    }
    // probe += mixed p^k, so that probe = w . x  (mod p^(k+1))
    fmpz_addmul(probe_, mixed, modulus_);
    fmpz_mul_ui(modulus_, modulus_, prime_);
  }

  /// The likely solution, if there seem to be enough digits. A mix of all entries is reconstructed
  /// first: it has nearly their common denominator, and a numerator that bounds theirs.
  bool reconstruct(std::vector<Integer>& numerators, Integer& denominator, Work& work) const {
    constexpr slong least_margin = 32;
    Rational mix;
    Integer value;
    // mix = n / q, where n = q probe  (mod p^k) and both are under the root of p^k / 2
    fmpz_mod(value, probe_, modulus_);
    if (fmpq_reconstruct_fmpz(raw(mix), value, modulus_) == 0 || mix < 0) return false;
    // A fraction that fits by chance has n q near p^k; the true one leaves bits to spare.
    const auto spare_bits = static_cast<slong>(fmpz_bits(modulus_) - fmpz_bits(whole(mix)) -
                                               fmpz_bits(fmpq_denref(raw(mix))));
    if (spare_bits < least_margin) return false;
    // Room for what the mix cancels. It grows with the digits, so that no factor is too large.
    const flint_bitcnt_t margin = std::max(least_margin, spare_bits / 4);
    fmpz_set(denominator, fmpq_denref(raw(mix)));
    Integer largest;
    Integer missed_limit;
    Integer modulus;
    // q x_i <= largest = (n + 1) 2^margin, and q lacks a factor of at most 2^margin.
    fmpz_add_ui(largest, whole(mix), 1);
    fmpz_mul_2exp(largest, largest, margin);
    fmpz_setbit(missed_limit, margin);
    // modulus = p^count > largest 2^margin: with q known, about half of the digits will do.
    const std::size_t count = std::min(
        digits_.front().size(), (fmpz_bits(largest) + 2 * margin) / (Residue::prime_bits - 1) + 1);
    fmpz_set_ui(modulus, prime_);
    fmpz_pow_ui(modulus, modulus, count);
    if (fmpz_bits(modulus) <= fmpz_bits(largest) + margin + 2) return false;

    for (std::size_t i = 0; i < digits_.size(); ++i) {
      if (i % 64 == 0) work.poll();
      // numerator_i = q x_i  (mod p^count)
      evaluate(i, count, value);
      fmpz_mul(value, value, denominator);
      fmpz_mod(numerators[i], value, modulus);
      if (fmpz_cmp(numerators[i], largest) <= 0) continue;
      // The mix happened to cancel a factor f of the denominator: q x_i = m / f. So q and the
      // earlier numerators are multiplied by f, and this numerator is m.
      Rational missed;
      if (fmpq_reconstruct_fmpz_2(raw(missed), numerators[i], modulus, largest, missed_limit) == 0)
        return false;
      for (std::size_t j = 0; j < i; ++j)
        fmpz_mul(numerators[j], numerators[j], fmpq_denref(raw(missed)));
      fmpz_mul(denominator, denominator, fmpq_denref(raw(missed)));
      fmpz_set(numerators[i], whole(missed));
    }
    return true;
  }

 private:
  void evaluate(std::size_t entry, std::size_t count, Integer& value) const {
    // value = d_0 + p (d_1 + p (d_2 + ...)), up to d_(count-1)
    fmpz_zero(value);
    while (count-- > 0) {
      fmpz_mul_ui(value, value, prime_);
      fmpz_add_ui(value, value, digits_[entry][count]);
    }
  }

  std::vector<std::vector<std::uint64_t>> digits_;
  std::int64_t prime_;
  /// p^k, after k digits.
  Integer modulus_;
  /// The mix w . x, modulo p^k.
  Integer probe_;
};

class Lifting : public Solver<Rational> {
 public:
  Lifting(WholeSystem matrix, const Flags& inside, Factors<Residue> factors, std::int64_t prime,
          Work& work)
      : matrix_(std::move(matrix)),
        inside_(inside),
        factors_(std::move(factors)),
        prime_(prime),
        work_(work) {
    for (State state = 0; state < inside.size(); ++state)
      inverse_scales_.push_back(reciprocal(reduce_modulo(matrix_.scale(state), prime)));
  }

  Solution<Rational> solve(const Vector<Rational>& given,
                           const SolveRequest& request) const override {
    const bool transposed = request.transposed;
    Solution<Rational> values{given};
    clear_denominators(values.parts, values.scale);
    const std::size_t size = inside_.size();
    // (I - Q) x = b is A x = S b; x (I - Q) = b is z A = b with x = z S.
    const auto right_side = [&](const fmpz* multiple) {
      std::vector<Integer> side(size);
      for (State state = 0; state < size; ++state) {
        if (inside_[state]) fmpz_mul(side[state], whole(values.parts[state]), multiple);
        if (!transposed) fmpz_mul(side[state], side[state], matrix_.scale(state));
      }
      return side;
    };
    // r_0 is the right side, c.
    std::vector<Integer> residual = right_side(whole(Rational(1)));
    std::vector<Integer> digit(size);
    std::vector<Integer> numerators(size);
    Rational denominator;
    Expansion expansion(size, prime_);
    for (std::size_t count = 1, next_try = 3;; ++count) {
      work_.poll();
      lift_digit(residual, digit, transposed);
      expansion.append(digit);
      if (count < next_try) continue;
      next_try += next_try / 8 + 1;
      Integer common;
      if (!expansion.reconstruct(numerators, common, work_)) continue;
      // x = numerators / common is proven if common c - A numerators = 0.
      auto check = right_side(common);
      matrix_.subtract_product(check, numerators, transposed);
      if (!std::ranges::all_of(check, [](const Integer& miss) { return fmpz_is_zero(miss) != 0; }))
        continue;
      fmpz_set(whole(denominator), common);
      break;
    }
    for (State state = 0; state < size; ++state) {
      // x = z S
      if (transposed) fmpz_mul(numerators[state], numerators[state], matrix_.scale(state));
      fmpz_swap(whole(values.parts[state]), numerators[state]);
    }
    values.scale *= denominator;
    return values;
  }

  double solve_cost() const override {
    const double digits = 4 + 2 * matrix_.determinant_bits() / Residue::prime_bits;
    return digits * (15 * factors_.solve_cost() + digits * static_cast<double>(inside_.size()) / 2);
  }

 private:
  /// Finds the digit d_k, and takes the residual from r_k to r_(k+1). With c the right side,
  ///
  ///     A (d_0 + d_1 p + ... + d_(k-1) p^(k-1)) + r_k p^k = c
  ///
  /// holds before and after. If transposed, A stands on the right throughout.
  void lift_digit(std::vector<Integer>& residual, std::vector<Integer>& digit,
                  bool transposed) const {
    // d_k = A^-1 r_k = (I - Q)^-1 S^-1 r_k  (mod p), or if transposed r_k (I - Q)^-1 S^-1
    std::vector<Residue> values(residual.size());
    for (std::size_t i = 0; i < values.size(); ++i) {
      values[i] = reduce_modulo(residual[i], prime_);
      if (!transposed) values[i] *= inverse_scales_[i];
    }
    factors_.solve(values, transposed);
    for (std::size_t i = 0; i < values.size(); ++i) {
      if (transposed) values[i] *= inverse_scales_[i];
      fmpz_set_si(digit[i], values[i].value);
    }
    // r_(k+1) = (r_k - A d_k) / p, which is whole as A d_k = r_k  (mod p)
    matrix_.subtract_product(residual, digit, transposed);
    for (Integer& entry : residual) fmpz_divexact_ui(entry, entry, prime_);
  }

  WholeSystem matrix_;
  const Flags& inside_;
  Factors<Residue> factors_;
  std::vector<Residue> inverse_scales_;
  std::int64_t prime_;
  Work& work_;
};

/// Throws `OutOfRange` if the prime divides a denominator.
std::vector<Residue> weights_modulo(const Chain& chain, std::int64_t prime) {
  std::vector<Residue> weights;
  for (const Rational& weight : chain.weights.as<Rational>()) {
    const Residue denominator = reduce_modulo(fmpq_denref(raw(weight)), prime);
    if (is_zero(denominator)) throw OutOfRange();
    weights.push_back(reduce_modulo(whole(weight), prime) * reciprocal(denominator));
  }
  return weights;
}

}  // namespace

std::unique_ptr<Solver<Rational>> exact_solver(const Chain& chain, const Flags& inside,
                                               EliminationPlan& plan, Work& work) {
  WholeSystem matrix(chain, inside);
  constexpr std::int64_t largest_prime = (std::int64_t{1} << Residue::prime_bits) - 27;
  for (std::int64_t prime = largest_prime;; prime -= 2) {
    if (prime != largest_prime && n_is_prime(prime) == 0) continue;
    try {
      auto factors = plan.eliminate(weights_modulo(chain, prime));
      if (!factors) return nullptr;
      return std::make_unique<Lifting>(std::move(matrix), inside, std::move(*factors), prime, work);
    } catch (const OutOfRange&) {
      continue;  // This prime divides a pivot or a denominator; the next is all but sure not to.
    }
  }
}

}  // namespace ladders

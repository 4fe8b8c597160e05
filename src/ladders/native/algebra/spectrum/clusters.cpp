#include "ladders/native/algebra/spectrum/clusters.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <optional>

#include "ladders/native/algebra/spectrum/newton.hpp"

namespace ladders {
namespace {

/// Enough for distances, and for whatever only steers the search.
constexpr slong rough_bits = 64;

Cluster cluster_in(ComplexBall box, slong count) {
  // A lone root must be so far from the others that Newton's iteration cannot miss it.
  const slong widening_bits = count == 1 ? 20 : 2;
  mag_max(&box->real.rad, &box->real.rad, &box->imag.rad);
  mag_set(&box->imag.rad, &box->real.rad);
  ComplexBall isolating_box;
  acb_set(isolating_box, box);
  for (arb_struct* part : {&isolating_box->real, &isolating_box->imag})
    mag_mul_2exp_si(&part->rad, &part->rad, widening_bits);
  return {count, std::move(box), std::move(isolating_box)};
}

double log2_modulus(const acb_struct* value) {
  Magnitude size;
  acb_get_mag(size, value);
  return std::log2(static_cast<double>(MAG_MAN(size))) - MAG_BITS + fmpz_get_d(MAG_EXPREF(size));
}

/// Near the mean of the cluster's m roots. There g = f^(m - 1) / (m - 1)! has a simple root, on
/// which Newton's iteration is quick.
ComplexBall centre_of(const fmpz_poly_struct* polynomial, const Cluster& cluster, Work& work) {
  IntegerPolynomial derivative;
  fmpz_poly_set(derivative, polynomial);
  for (slong order = 1; order < cluster.count; ++order) {
    fmpz_poly_derivative(derivative, derivative);
    fmpz_poly_scalar_divexact_si(derivative, derivative, order);
  }
  ComplexBall centre;
  acb_get_mid(centre, cluster.box);
  if (arb_contains_zero(&cluster.box->imag) != 0) arb_zero(&centre->imag);

  constexpr int most_steps = 100;
  constexpr double margin_bits = 8;
  Newton newton(derivative);
  ComplexBall value;
  ComplexBall next;
  slong precision = 2 * rough_bits;
  for (int steps = 0; steps < most_steps;) {
    work.poll();
    const bool can_move = newton.measure(centre, precision);
    if (acb_is_zero(newton.step()) != 0 || acb_is_zero(newton.slope()) != 0) break;
    if (!can_move) {
      precision *= 2;
      continue;
    }
    // The geometric mean of the distances to the m roots is about |m f / g'|^(1 / m).
    for (slong bits = precision;; bits *= 2) {
      work.poll();
      arb_fmpz_poly_evaluate_acb(value, polynomial, centre, bits);
      if (acb_rel_accuracy_bits(value) > 0) break;
    }
    const double log2_width =
        (log2_modulus(value) - log2_modulus(newton.slope())) / static_cast<double>(cluster.count);
    if (log2_modulus(newton.step()) < log2_width - margin_bits) break;
    acb_set(next, centre);
    newton.move(next);
    if (acb_contains(cluster.box, next) == 0) break;
    std::swap(centre, next);
    ++steps;
  }
  return centre;
}

/// First guesses at the `count` smallest roots, after Bini: the upper convex hull of the
/// coefficients' logarithms tells how many roots have about which modulus.
std::vector<ComplexBall> first_guesses(const acb_poly_struct* polynomial, slong count) {
  const auto slope = [&](slong from, slong to) {
    return (log2_modulus(polynomial->coeffs + to) - log2_modulus(polynomial->coeffs + from)) /
           static_cast<double>(to - from);
  };
  std::vector<slong> hull;
  for (slong k = 0; k <= count; ++k) {
    if (acb_is_zero(polynomial->coeffs + k) != 0) continue;
    while (hull.size() >= 2 && slope(hull[hull.size() - 2], hull.back()) <= slope(hull.back(), k))
      hull.pop_back();
    hull.push_back(k);
  }
  std::vector<ComplexBall> balls(count);
  for (std::size_t edge = 1; edge < hull.size(); ++edge) {
    const double log2_radius = -slope(hull[edge - 1], hull[edge]);
    const double radius = std::exp2(log2_radius - std::floor(log2_radius));
    for (slong k = hull[edge - 1]; k < hull[edge]; ++k) {
      // The offset breaks the symmetry that would keep guesses on the real line.
      const double angle = 2 * std::numbers::pi * static_cast<double>(k - hull[edge - 1]) /
                               static_cast<double>(hull[edge] - hull[edge - 1]) +
                           2.4 * static_cast<double>(edge);
      acb_set_d_d(balls[k], radius * std::cos(angle), radius * std::sin(angle));
      acb_mul_2exp_si(balls[k], balls[k], static_cast<slong>(std::floor(log2_radius)));
    }
  }
  return balls;
}

/// One cluster for each group of squares that touch.
std::vector<Cluster> join_overlapping(std::vector<ComplexBall> squares, slong precision) {
  std::vector<Cluster> clusters;
  for (auto first = squares.begin(), end = first; first != squares.end(); first = end) {
    ComplexBall box;
    acb_set(box, *end++);
    for (auto member = first; member != end; ++member) {
      acb_union(box, box, *member, precision);
      end = std::partition(end, squares.end(), [&](const ComplexBall& square) {
        return acb_overlaps(square, *member) != 0;
      });
    }
    clusters.push_back(cluster_in(std::move(box), end - first));
  }
  return clusters;
}

/// Aberth's iteration on the roots of one cluster. Guesses are measured from the cluster's centre.
class Aberth {
 public:
  Aberth(const fmpz_poly_struct* polynomial, const Cluster& cluster,
         const std::vector<Cluster>& others, Work& work)
      : polynomial_(polynomial),
        others_(others),
        work_(work),
        centre_(centre_of(polynomial, cluster, work)),
        values_(cluster.count) {
    acb_sub(isolating_box_, cluster.isolating_box, centre_, rough_bits);
    for (const Cluster& other : others) {
      for (slong k = 0; k < other.count; ++k)
        acb_sub(outside_.emplace_back(), other.box, centre_, rough_bits);
    }
    shift_polynomial();
    guesses_ = first_guesses(shifted_, cluster.count);
    for (ComplexBall& guess : guesses_) pull_inside(guess);
  }

  std::vector<Cluster> split() {
    for (;;) {
      if (auto parts = iterate()) return std::move(*parts);
      precision_ *= 2;
      shift_polynomial();
    }
  }

 private:
  /// Finds f(centre + t). In a cluster nearly all the bits cancel, but they do so only here.
  void shift_polynomial() {
    while (!try_shift()) shift_precision_ += shift_precision_ / 2;
  }

  bool try_shift() {
    acb_poly_set_fmpz_poly(shifted_, polynomial_, shift_precision_);
    acb_struct* const terms = shifted_->coeffs;
    for (slong k = 0; k < shifted_->length; ++k) {
      work_.poll();
      for (slong j = shifted_->length - 1; j-- > k;)
        acb_addmul(terms + j, terms + j + 1, centre_, shift_precision_);
      if (acb_rel_accuracy_bits(terms) < precision_) return false;
    }
    return true;
  }

  /// Iterates until the guesses fall into clusters, or until rounding hides their errors.
  std::optional<std::vector<Cluster>> iterate() {
    constexpr int most_rounds = 200;
    constexpr int rounds_between_proofs = 6;
    std::vector<std::size_t> moving(guesses_.size());
    std::iota(moving.begin(), moving.end(), 0);
    for (int round = 1; round <= most_rounds && !moving.empty(); ++round) {
      std::vector<std::optional<ComplexBall>> next(guesses_.size());
      work_.for_blocks(moving.size(), [&](std::size_t i, std::size_t /*worker*/) {
        work_.progress("Isolating eigenvalues", -1);
        next[moving[i]] = improved_guess(moving[i]);
      });
      std::erase_if(moving, [&](std::size_t index) { return !next[index]; });
      if (moving.empty() || round % rounds_between_proofs == 0) {
        if (auto parts = proven_clusters(); stand_clear(parts)) return parts;
      }
      for (std::size_t index = 0; index < next.size(); ++index) {
        if (auto& guess = next[index]) guesses_[index] = std::move(*guess);
      }
    }
    return std::nullopt;
  }

  /// Calls `visit` with the gap from a guess to each other guess, and to each root outside.
  template <class Visit>
  void for_gaps(std::size_t index, const Visit& visit) const {
    ComplexBall gap;
    for (const auto* points : {&guesses_, &outside_}) {
      for (const ComplexBall& point : *points) {
        if (&point == &guesses_[index]) continue;
        acb_sub(gap, guesses_[index], point, rough_bits);
        visit(gap);
      }
    }
  }

  /// Aberth's correction is Newton's with the other guesses pushing away. There is none if the
  /// polynomial is zero at the guess as far as this precision can tell.
  std::optional<ComplexBall> improved_guess(std::size_t index) {
    ComplexBall slope;
    acb_poly_evaluate2_rectangular(values_[index], slope, shifted_, guesses_[index], precision_);
    if (acb_contains_zero(values_[index]) != 0) return std::nullopt;

    // next = z - f / (f' - f sum 1 / (z - other))
    ComplexBall push;
    for_gaps(index, [&](ComplexBall& gap) {
      acb_get_mid(gap, gap);
      acb_inv(gap, gap, rough_bits);
      acb_add(push, push, gap, rough_bits);
    });
    acb_submul(slope, values_[index], push, precision_);
    acb_get_mid(slope, slope);
    ComplexBall next;
    acb_div(next, values_[index], slope, precision_);
    if (acb_is_finite(next) == 0) return std::nullopt;
    acb_sub(next, guesses_[index], next, precision_);
    acb_get_mid(next, next);
    if (acb_equal(next, guesses_[index]) != 0) return std::nullopt;
    pull_inside(next);
    return next;
  }

  /// A guess that strayed might settle on a root of another cluster.
  void pull_inside(ComplexBall& guess) const {
    while (acb_contains(isolating_box_, guess) == 0) acb_mul_2exp_si(guess, guess, -1);
  }

  /// By Gerschgorin's theorem, each connected group of k of the m discs about the guesses z, of
  /// radius m |f(z)| / |leading coefficient * product of the gaps|, holds exactly k roots.
  std::vector<Cluster> proven_clusters() const {
    std::vector<ComplexBall> squares(guesses_.size());
    work_.for_blocks(squares.size(), [&](std::size_t index, std::size_t /*worker*/) {
      Magnitude product;
      Magnitude size;
      mag_set_fmpz_lower(product, fmpz_poly_lead(polynomial_));
      for_gaps(index, [&](const ComplexBall& gap) {
        acb_get_mag_lower(size, gap);
        mag_mul_lower(product, product, size);
      });
      acb_get_mag(size, values_[index]);
      mag_mul_ui(size, size, squares.size());
      mag_div(size, size, product);
      acb_set(squares[index], guesses_[index]);
      acb_add_error_mag(squares[index], size);
    });
    auto parts = join_overlapping(std::move(squares), precision_);
    for (Cluster& part : parts) {
      acb_add(part.box, part.box, centre_, ARF_PREC_EXACT);
      acb_add(part.isolating_box, part.isolating_box, centre_, ARF_PREC_EXACT);
    }
    return parts;
  }

  /// Whether no isolating boxes touch. A part that surrounds the centre would gain nothing from a
  /// new one.
  bool stand_clear(const std::vector<Cluster>& parts) const {
    return std::ranges::none_of(parts, [&](const Cluster& part) {
      const auto touches = [&](const Cluster& other) {
        return &other != &part && acb_overlaps(other.isolating_box, part.isolating_box) != 0;
      };
      return (part.count > 1 && acb_contains(part.isolating_box, centre_) != 0) ||
             std::ranges::any_of(parts, touches) || std::ranges::any_of(others_, touches);
    });
  }

  const fmpz_poly_struct* polynomial_;
  const std::vector<Cluster>& others_;
  Work& work_;
  ComplexBall centre_;
  ComplexBall isolating_box_;
  /// A square for each root of the other clusters.
  std::vector<ComplexBall> outside_;
  BallPolynomial shifted_;
  std::vector<ComplexBall> guesses_;
  /// The polynomial at each guess.
  std::vector<ComplexBall> values_;
  slong precision_ = 2 * rough_bits;
  slong shift_precision_ = 3 * rough_bits;
};

}  // namespace

Cluster unit_cluster(slong degree) {
  ComplexBall box;
  mag_one(&box->real.rad);
  return cluster_in(std::move(box), degree);
}

std::vector<Cluster> split_cluster(const fmpz_poly_struct* polynomial, const Cluster& cluster,
                                   const std::vector<Cluster>& others, Work& work) {
  return Aberth(polynomial, cluster, others, work).split();
}

}  // namespace ladders

#include "ladders/native/algebra/spectrum/roots.hpp"

#include <algorithm>

#include "ladders/native/algebra/spectrum/newton.hpp"

namespace ladders {
namespace {

Cluster rational_root(const fmpz_poly_struct* polynomial) {
  Cluster cluster{.count = 1};
  arb_fmpz_div_fmpz(&cluster.box->real, polynomial->coeffs, polynomial->coeffs + 1, 64);
  acb_neg(cluster.box, cluster.box);
  cluster.isolating_box = unit_cluster(1).isolating_box;
  return cluster;
}

bool is_below_real_line(const Cluster& cluster) { return arb_is_negative(&cluster.box->imag) != 0; }

}  // namespace

Root::Root(const fmpz_poly_struct* polynomial, Cluster cluster)
    : polynomial_(polynomial),
      ball_(std::move(cluster.box)),
      isolating_box_(std::move(cluster.isolating_box)) {
  // The conjugate of the root then is within the isolating box too, and so is the same root.
  if (arb_contains_zero(&ball_->imag) != 0) arb_zero(&ball_->imag);
}

const acb_struct* Root::ball(slong bits, Work& work) {
  if (acb_rel_accuracy_bits(ball_) >= bits) return ball_;
  constexpr slong spare_bits = 32;
  Newton newton(polynomial_);
  ComplexBall point;
  acb_get_mid(point, ball_);
  ComplexBall found;
  Magnitude radius;
  for (;;) {
    work.poll();
    const bool can_move = newton.measure(point, precision_);
    // Some root is within degree |f(x) / f'(x)| of any x.
    acb_get_mag(radius, newton.step());
    mag_mul_ui(radius, radius, fmpz_poly_degree(polynomial_));
    acb_set(found, point);
    acb_add_error_mag(found, radius);
    if (acb_rel_accuracy_bits(found) >= bits && acb_contains(isolating_box_, found) != 0) break;

    // A step at most doubles the correct bits, so more precision than that would be wasted.
    acb_sub(found, point, newton.step(), precision_);
    const slong reach = std::clamp(acb_rel_accuracy_bits(found), -precision_, precision_);
    precision_ += std::clamp(bits + spare_bits - reach, can_move ? 0 : spare_bits, precision_);
    if (can_move) newton.move(point);
  }
  if (is_real()) arb_zero(&found->imag);
  ball_ = std::move(found);
  return ball_;
}

std::vector<Root> upper_roots(const fmpz_poly_struct* polynomial, Work& work) {
  const slong degree = fmpz_poly_degree(polynomial);
  std::vector<Cluster> clusters;
  clusters.push_back(degree == 1 ? rational_root(polynomial) : unit_cluster(degree));
  for (std::size_t next = 0; next < clusters.size();) {
    if (clusters[next].count == 1 || is_below_real_line(clusters[next])) {
      ++next;
      continue;
    }
    const Cluster crowded = std::move(clusters[next]);
    clusters.erase(clusters.begin() + static_cast<std::ptrdiff_t>(next));
    for (Cluster& part : split_cluster(polynomial, crowded, clusters, work))
      clusters.push_back(std::move(part));
  }
  std::vector<Root> roots;
  for (Cluster& cluster : clusters) {
    if (!is_below_real_line(cluster)) roots.emplace_back(polynomial, std::move(cluster));
  }
  return roots;
}

}  // namespace ladders

#pragma once

// Aberth's iteration gains only a bit or so a round on roots that nearly coincide. So it stops as
// soon as such a cluster stands clear of the other roots, and starts again from the cluster's
// centre, from where its roots are far apart.

#include <vector>

#include "ladders/base/work/work.hpp"
#include "ladders/native/algebra/flint.hpp"

namespace ladders {

struct Cluster {
  slong count = 0;
  /// A square that is proven to hold `count` roots.
  ComplexBall box;
  /// A wider square about it, which holds no other root.
  ComplexBall isolating_box;
};

/// All the roots of a polynomial that has them in the unit disc.
Cluster unit_cluster(slong degree);

/// Smaller clusters that together hold the roots of `cluster`. The polynomial is irreducible, and
/// `others` hold the rest of its roots.
std::vector<Cluster> split_cluster(const fmpz_poly_struct* polynomial, const Cluster& cluster,
                                   const std::vector<Cluster>& others, Work& work);

}  // namespace ladders

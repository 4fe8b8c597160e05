#include "ladders/process/plan.hpp"

#include <algorithm>

namespace ladders {

double count_throws(std::size_t faces, int throws) {
  double count = 1;
  for (int i = 1; i <= throws; ++i) count = count * static_cast<double>(faces + i - 1) / i;
  return count;
}

void for_each_throw(std::span<const Rational> chances, int throws,
                    const std::function<void(std::span<const Face>, const Rational&)>& visit) {
  std::vector<Face> thrown;
  const std::function<void(const Rational&)> extend = [&](const Rational& so_far) {
    if (std::ssize(thrown) == throws) return visit(thrown, so_far);
    for (std::size_t face = thrown.empty() ? 0 : thrown.back(); face < chances.size(); ++face) {
      thrown.push_back(static_cast<Face>(face));
      // These ratios multiply to the number of orders in which the faces can fall.
      extend(so_far * chances[face] *
             Rational(std::ssize(thrown), std::ranges::count(thrown, face)));
      thrown.pop_back();
    }
  };
  extend(1);
}

std::vector<Rational> chances_after_picking(std::span<const Rational> chances, int throws,
                                            std::span<const Face> ranks) {
  std::vector<Rational> picked(chances.size());
  if (ranks.empty()) {
    for_each_throw(chances, throws, [&](std::span<const Face> thrown, const Rational& chance) {
      const std::vector<Face> options = different_faces(thrown);
      for (const Face face : options) picked[face] += chance / std::ssize(options);
    });
    return picked;
  }
  std::vector<Face> from_worst(ranks.size());
  for (std::size_t face = 0; face < ranks.size(); ++face)
    from_worst[ranks.size() - 1 - ranks[face]] = static_cast<Face>(face);
  Rational worse;
  for (const Face face : from_worst) {
    picked[face] = chance_of_being_picked(chances[face], worse, throws);
    worse += chances[face];
  }
  return picked;
}

std::vector<Face> different_faces(std::span<const Face> thrown) {
  std::vector<Face> faces(thrown.begin(), thrown.end());
  std::ranges::sort(faces);
  faces.erase(std::unique(faces.begin(), faces.end()), faces.end());
  return faces;
}

}  // namespace ladders

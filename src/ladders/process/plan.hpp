#pragma once

// How a strategy turns a decision into plain chance.

#include <algorithm>
#include <compare>
#include <functional>
#include <span>
#include <vector>

#include "ladders/base/numbers/scalar.hpp"

namespace ladders {

/// The place of an outcome among those of its action.
using Face = std::uint16_t;

/// What a player does at a decision, where that is more than to take one action.
struct Plan {
  /// It takes each of so many actions, from this one on, with equal chance.
  std::uint32_t first_action = 0;
  std::uint32_t actions = 1;
  /// Of an action with several throws: by face, its rank from 0, the best. Empty: each value that
  /// was thrown is picked with equal chance.
  std::vector<Face> ranks;

  /// Of the faces that were thrown, when it has ranks.
  Face picked(std::span<const Face> thrown) const {
    return *std::ranges::min_element(thrown, {}, [&](Face face) { return ranks[face]; });
  }
  auto operator<=>(const Plan&) const = default;  // NOLINT(modernize-use-nullptr): a false alarm
};

/// The chance that a face is the best of `throws`, where `worse` is that of the faces below it:
///   (worse + chance)^throws - worse^throws,
/// with the difference factored out, so that no digit is lost.
template <class T>
T chance_of_being_picked(const T& chance, const T& worse, int throws) {
  const T no_better = worse + chance;
  T sum{1};
  T power{1};
  for (int i = 1; i < throws; ++i) {
    power *= worse;
    sum = sum * no_better + power;
  }
  return chance * sum;
}

/// How many ways so many faces can fall in so many throws, in any order.
double count_throws(std::size_t faces, int throws);
/// Calls `visit(faces, chance)` for each of them, with the faces in rising order.
void for_each_throw(std::span<const Rational> chances, int throws,
                    const std::function<void(std::span<const Face>, const Rational&)>& visit);
/// By face, the chance that it is the one that counts. `ranks` are as in a `Plan`.
std::vector<Rational> chances_after_picking(std::span<const Rational> chances, int throws,
                                            std::span<const Face> ranks);
/// Each once, in rising order.
std::vector<Face> different_faces(std::span<const Face> thrown);

}  // namespace ladders

#include "ladders/solving/simulation/random.hpp"

#include <random>

namespace ladders {

std::uint64_t seed_or_fresh(std::optional<std::uint64_t> seed) {
  if (seed) return *seed;
  std::random_device entropy;
  return std::uniform_int_distribution<std::uint64_t>(0, (std::uint64_t{1} << 53) - 1)(entropy);
}

}  // namespace ladders

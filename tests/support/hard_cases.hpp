#pragma once

#include "support/games.hpp"

namespace ladders::testing {

/// About this share of the squares begin a snake of any length, so the mean grows exponentially.
Game snake_board(Square squares, double share, std::uint64_t seed);

/// Two equal, well mixed clusters joined by one weak link. Every state is equally likely.
MarkovChain linked_clusters(std::size_t prime, const Rational& link);
/// The simple walk on a square grid. A state's share is in proportion to its neighbours.
MarkovChain grid_walk(std::size_t side);
/// A ring of a few clusters, with links of up to 1e-24 of the other chances.
MarkovChain stiff_chain(Random& random);

}  // namespace ladders::testing

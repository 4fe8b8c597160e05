#include "support/hard_cases.hpp"

#include "ladders/base/words/words.hpp"

namespace ladders::testing {

Game snake_board(Square squares, double share, std::uint64_t seed) {
  Random random(seed);
  Game game{.squares = squares};
  std::vector<bool> is_head(squares);
  for (Square head = 10; head < squares - 12; ++head) {
    is_head[head] = random.between(1, 1000) <= 1000 * share;
    Square tail = head;
    while (is_head[tail]) tail = random.between(0, head - 1);
    if (tail != head) game.jumps.push_back({head, tail});
  }
  return game;
}

MarkovChain linked_clusters(std::size_t prime, const Rational& link) {
  constexpr std::size_t gate = 7;
  std::vector<MarkovChain::Entry> entries;
  for (const std::size_t first : {std::size_t{0}, prime}) {
    for (std::size_t i = 0; i < prime; ++i) {
      // Each of these is a permutation, so the columns sum to 1 as well.
      for (const std::size_t j : {i + 1, 37 * i + 5, 101 * i + 11})
        entries.push_back({first + i, first + j % prime, 1});
      entries.push_back({first + i, (i == gate ? prime - first : first) + i, link});
    }
  }
  return {2 * prime, entries, {}, {.normalize = true}};
}

MarkovChain grid_walk(std::size_t side) {
  std::vector<MarkovChain::Entry> entries;
  const auto link = [&](std::size_t a, std::size_t b) {
    entries.insert(entries.end(), {{a, b, 1}, {b, a, 1}});
  };
  for (std::size_t line = 0; line < side; ++line) {
    for (std::size_t along = 1; along < side; ++along) {
      link(line * side + along - 1, line * side + along);
      link((along - 1) * side + line, along * side + line);
    }
  }
  return {side * side, entries, {}, {.normalize = true}};
}

MarkovChain stiff_chain(Random& random) {
  const std::size_t clusters = random.between(2, 4);
  const int each = random.between(3, 15);
  const int weakest = random.between(0, 24);
  std::vector<MarkovChain::Entry> entries;
  for (std::size_t state = 0; state < clusters * each; ++state) {
    const std::size_t first = state / each * each;
    entries.push_back({state, first + (state + 1) % each, random.between(1, 9)});
    entries.push_back({state, first + random.between(0, each - 1), random.between(1, 999)});
    if (state != first) continue;
    entries.push_back({state, (first + each + random.between(0, each - 1)) % (clusters * each),
                       fraction(fmt::format("1e-{}", random.between(weakest / 2, weakest)))});
  }
  return {clusters * each, entries, {}, {.normalize = true}};
}

}  // namespace ladders::testing

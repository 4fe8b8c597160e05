#include "ladders/solving/search/placement.hpp"

namespace ladders {
namespace {

/// At random or, for a crowded board, `packed` from the top down.
std::optional<std::vector<Jump>> place_anyhow(const DesignProblem& problem, Random& random,
                                              bool packed) {
  const Square last = problem.base.squares;
  Flags free = problem.free_squares({});
  auto room = problem.setback_room({});
  std::vector<Jump> jumps;
  JumpCounts left = problem.movable;
  const int tries = packed ? last : 50 * left.total();
  for (int attempt = 0; attempt < tries && left.total() > 0; ++attempt) {
    // Pick two free squares a lawful span apart, and then which way the jump between them goes.
    const Square high = packed ? last - attempt : random.between(1, last);
    const Square lowest = std::max(high - problem.max_span, 1);
    const auto [lowest_for_snake, highest] = problem.ends_from(high, false, Standard::any);
    if (!free[high] || highest < lowest) continue;
    Square low = packed ? highest : random.between(lowest, highest);
    while (low >= lowest && !free[low]) --low;
    const bool fits_ladder = left.ladders > 0 && problem.may_begin_on(low);
    const bool fits_snake = left.snakes > 0 && low >= lowest_for_snake &&
                            problem.may_begin_on(high) && (!room || room->allows(high));
    if (low < lowest || !(fits_ladder || fits_snake)) continue;
    const bool is_ladder =
        !fits_snake || (fits_ladder && random.between(1, left.total()) <= left.ladders);
    --left.of(jumps.emplace_back(is_ladder ? Jump{low, high} : Jump{high, low}));
    free[low] = free[high] = 0;
    if (room) room->add(jumps.back().from, jumps.back().to);
  }
  return left.total() == 0 ? std::optional(std::move(jumps)) : std::nullopt;
}

/// Adds each jump where it leaves the fewest gaps, of some places at random. When one does not fit,
/// or gaps are left in the end, it takes another off again.
class TidyPlacer {
 public:
  TidyPlacer(const DesignProblem& problem, Standard standard, JumpPattern pattern, Random& random)
      : problem_(problem),
        standard_(standard),
        pattern_(std::move(pattern)),
        random_(random),
        left_(problem.movable) {}

  std::optional<std::vector<Jump>> place() && {
    constexpr int moves_for_each_jump = 60;
    for (int move = 0; move < moves_for_each_jump * problem_.movable.total(); ++move) {
      const auto jump = left_.total() > 0 ? find_place() : std::nullopt;
      if (jump) {
        pattern_.add(jumps_.emplace_back(*jump));
        --left_.of(*jump);
      } else if (!jumps_.empty()) {
        std::swap(pick(jumps_), jumps_.back());
        pattern_.remove(jumps_.back());
        ++left_.of(jumps_.back());
        jumps_.pop_back();
      }
      if (left_.total() == 0 && pattern_.gaps() == 0) return std::move(jumps_);
    }
    return std::nullopt;
  }

 private:
  template <class Item>
  Item& pick(std::vector<Item>& items) {
    return items[random_.between(0, static_cast<int>(items.size()) - 1)];
  }

  std::optional<Jump> find_place() {
    constexpr int places_tried = 300;
    const Flags free = problem_.free_squares(jumps_);
    std::vector<Square> open;
    for (Square square = 1; square <= problem_.base.squares; ++square) {
      if (free[square] && pattern_.is_clear(square)) open.push_back(square);
    }
    const bool is_ladder = random_.between(1, left_.total()) <= left_.ladders;
    const auto room = is_ladder ? std::nullopt : problem_.setback_room(jumps_);
    std::optional<Jump> best;
    int fewest_gaps = 0;
    for (int attempt = 0; attempt < places_tried && !open.empty(); ++attempt) {
      const auto [low, high] = std::minmax({pick(open), pick(open)});
      const Jump jump = is_ladder ? Jump{low, high} : Jump{high, low};
      const auto [lowest, highest] = problem_.ends_from(jump.from, is_ladder, standard_);
      if (jump.to < lowest || jump.to > highest || !problem_.may_begin_on(jump.from) ||
          (room && !room->allows(jump.from)) || !pattern_.admits(jump))
        continue;
      // While others are to come, a long jump would fill most gaps only by taking their room.
      if (left_.total() > 1) return jump;
      if (const int gaps = pattern_.gaps_with(jump); !best || gaps < fewest_gaps) {
        best = jump;
        fewest_gaps = gaps;
      }
    }
    return best;
  }

  const DesignProblem& problem_;
  Standard standard_;
  JumpPattern pattern_;
  Random& random_;
  JumpCounts left_;
  std::vector<Jump> jumps_;
};

}  // namespace

std::optional<std::vector<Jump>> place_jumps(const DesignProblem& problem, Standard standard,
                                             Random& random) {
  if (problem.movable.total() == 0) return std::vector<Jump>{};
  if (auto pattern = problem.pattern_for(standard))
    return TidyPlacer(problem, standard, std::move(*pattern), random).place();
  constexpr int attempts = 40;
  for (int attempt = 0; attempt < attempts; ++attempt) {
    if (auto jumps = place_anyhow(problem, random, attempt >= attempts / 2)) return jumps;
  }
  return std::nullopt;
}

}  // namespace ladders

#include "ladders/solving/simulation/table_kernel.hpp"

#include <algorithm>
#include <span>

namespace ladders {
namespace {

constexpr auto lane_count = static_cast<std::int64_t>(Lanes::count);
constexpr std::int64_t lane_turns =
    (1 << (31 - RollTable::state_bits)) - (1 << RollTable::turn_bits);

}  // namespace

bool TableKernel::uses_lanes(std::int64_t games, double turns) {
  return games >= 2 * lane_count && turns < lane_turns;
}

TableKernel::TableKernel(const RollTable& table, const GeneralKernel& general,
                         std::int64_t max_turns, Work& work)
    : table_(table),
      general_(general),
      safe_turns_(max_turns - std::max(table.rolls(), table.most_turns())),
      work_(work),
      entries_(table.entries()),
      wraps_(entries_.size()),
      lone_uses_(entries_.size()) {
  lanes_.fresh_game = table.model().start;
  lanes_.too_long = static_cast<std::uint32_t>(std::clamp<std::int64_t>(safe_turns_, 0, lane_turns))
                    << RollTable::state_bits;
  lanes_.sequences = table.sequences();
}

void TableKernel::play(std::int64_t games, Random& random, Tally& tally) {
  std::int64_t unbegun = games;
  if (safe_turns_ > 0 && uses_lanes(games, 0)) {
    lanes_.entries = entries_.data();
    lanes_.wraps = wraps_.data();
    lanes_.games.fill(lanes_.fresh_game);
    for (auto& word : lanes_.random) word = random();
    unbegun -= lane_count;
    std::int64_t* const short_counts = tally.short_counts();
    // No more games can stop in a step than there are lanes, so this never begins too many.
    for (std::uint32_t batches = 1; unbegun >= lane_count; ++batches) {
      if (batches % 1024 == 0) work_.poll();
      const std::size_t stopped =
          advance_lanes(lanes_, std::min<std::size_t>(Lanes::batch, unbegun / lane_count));
      for (const std::uint32_t game : std::span(lanes_.stopped).first(stopped)) {
        // The rotation leaves just the turns if the state is `finished`, and a huge number if not.
        const std::uint32_t turns = std::rotr(game ^ RollTable::finished, RollTable::state_bits);
        if (turns < Tally::short_lengths) [[likely]] {
          ++short_counts[turns];
        } else {
          finish_alone(game, random, tally);
        }
      }
      unbegun -= static_cast<std::int64_t>(stopped);
    }
    for (const std::uint32_t game : lanes_.games) finish_alone(game, random, tally);
  }
  for (; unbegun > 0; --unbegun) finish_alone(lanes_.fresh_game, random, tally);
}

void TableKernel::finish_alone(std::uint32_t game, Random& random, Tally& tally) {
  const std::uint64_t sequences = table_.sequences();
  const std::uint64_t least_fair = (std::uint64_t{1} << 32) % sequences;
  std::int64_t turns = game >> RollTable::state_bits;
  std::uint32_t state = game & RollTable::state_mask;
  for (std::uint32_t steps = 1; state < RollTable::stuck && turns < safe_turns_; ++steps) {
    if (steps % (1 << 16) == 0) work_.poll();
    const std::uint64_t product = (random() >> 32) * sequences;
    if (static_cast<std::uint32_t>(product) < least_fair) continue;
    const std::size_t index = state * (sequences + 1) + (product >> 32);
    ++lone_uses_[index];
    state = entries_[index] & RollTable::state_mask;
    turns += (entries_[index] % RollTable::one_use) >> RollTable::state_bits;
  }
  if (state == RollTable::finished) {
    tally.add_finished(turns);
  } else if (state == RollTable::stuck) {
    ++tally.stuck;
  } else {
    general_.finish_game(table_.model().piece(state), turns, random, tally);
  }
}

void TableKernel::count_events(Tally& tally) const {
  constexpr std::int64_t uses_per_wrap = (std::int64_t{1} << 32) / RollTable::one_use;
  for (std::size_t entry = 0; entry < entries_.size(); ++entry) {
    const std::int64_t uses =
        wraps_[entry] * uses_per_wrap + entries_[entry] / RollTable::one_use + lone_uses_[entry];
    if (uses > 0) table_.count_events(entry, uses, tally.events);
  }
}

}  // namespace ladders

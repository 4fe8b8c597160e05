#include "ladders/simulate/simulator.hpp"

#include <algorithm>
#include <memory>

#include "ladders/simulate/table_kernel.hpp"

namespace ladders {
namespace {

/// What one thread owns; apart from the others' in memory, so that they share no cache line.
struct alignas(128) Station {
  Tally tally;
  std::optional<TableKernel> kernel;

  explicit Station(std::size_t jumps) : tally(jumps) {}
};

/// Calls `play(games, random, station)` for each block, and adds up the tallies.
template <class Play>
Tally in_blocks(const Experiment& experiment, std::int64_t smallest_block,
                std::int64_t largest_block, Work& work, const Play& play) {
  const std::int64_t size = std::clamp(experiment.games / 128, smallest_block, largest_block);
  const std::int64_t blocks = (experiment.games + size - 1) / size;
  const std::size_t jumps = experiment.board.game().jumps.size();
  std::vector<std::unique_ptr<Station>> stations(work.workers());
  std::atomic<std::int64_t> done = 0;
  work.for_blocks(blocks, [&](std::size_t block, std::size_t worker) {
    if (!stations[worker]) stations[worker] = std::make_unique<Station>(jumps);
    work.progress("Playing", static_cast<double>(done) / static_cast<double>(blocks));
    Random random(experiment.seed, block);
    play(std::min(size, experiment.games - static_cast<std::int64_t>(block) * size), random,
         *stations[worker]);
    ++done;
  });

  Tally total(jumps);
  for (const auto& station : stations) {
    if (!station) continue;
    if (station->kernel) station->kernel->count_landings(station->tally);
    total.merge(station->tally);
  }
  return total;
}

constexpr std::int64_t smallest_general_block = Player::side_by_side;
constexpr std::int64_t largest_general_block = 1 << 14;

}  // namespace

Tally play_games(const Experiment& experiment, Square start, Work& work) {
  const Player player(experiment.board, experiment.model, experiment.max_turns, work);
  const auto table =
      experiment.model != nullptr ? RollTable::build(*experiment.model) : std::nullopt;
  if (!table) {
    return in_blocks(experiment, smallest_general_block, largest_general_block, work,
                     [&](std::int64_t games, Random& random, Station& station) {
                       player.play_games(start, games, random, station.tally);
                     });
  }
  // Lanes empty one game at a time at the end of a block, so blocks are large.
  return in_blocks(experiment, 1 << 13, 1 << 20, work,
                   [&](std::int64_t games, Random& random, Station& station) {
                     if (!station.kernel)
                       station.kernel.emplace(*table, player, experiment.max_turns, work);
                     station.kernel->play(games, random, station.tally);
                   });
}

Tally play_races(const Experiment& experiment, const std::vector<Square>& seats,
                 const DeadlockTest& slow_test, Work& work) {
  const Player player(experiment.board, experiment.model, experiment.max_turns, work);
  return in_blocks(experiment, smallest_general_block, largest_general_block, work,
                   [&](std::int64_t games, Random& random, Station& station) {
                     for (std::vector<Square> pieces; games-- > 0;)
                       player.play_race(pieces = seats, slow_test, random, station.tally);
                   });
}

}  // namespace ladders

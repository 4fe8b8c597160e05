#include "ladders/solving/simulation/simulator.hpp"

#include <algorithm>
#include <memory>

#include "ladders/solving/simulation/blocks.hpp"
#include "ladders/solving/simulation/forecast.hpp"
#include "ladders/solving/simulation/race_kernel.hpp"
#include "ladders/solving/simulation/table_kernel.hpp"
#include "ladders/solving/simulation/team_kernel.hpp"

namespace ladders {
namespace {

/// What one thread owns; apart from the others' in memory, so that they share no cache line.
struct alignas(128) WorkerState {
  Tally tally;
  std::optional<TableKernel> kernel;

  explicit WorkerState(std::size_t event_count) : tally(event_count) {}
};

// Rough times on one core, for telling seconds from hours.
constexpr double seconds_per_roll = 8e-9;
constexpr double seconds_per_piece_checked_for_a_meeting = 1e-9;
constexpr double seconds_per_entry_in_lanes = 1.5e-9;

/// Calls `play(games, random, state)` for each block, and adds up the tallies.
template <class AnyExperiment, class Play>
Tally in_blocks(const AnyExperiment& experiment, Blocks blocks, Work& work, const Play& play) {
  const std::size_t event_count = experiment.board().event_count();
  std::vector<std::unique_ptr<WorkerState>> states(work.workers());
  blocks.play_each(experiment.seed, work,
                   [&](std::int64_t games, Random& random, std::size_t worker) {
                     if (!states[worker])
                       states[worker] = std::make_unique<WorkerState>(event_count);
                     play(games, random, *states[worker]);
                   });

  Tally total(event_count);
  for (const auto& state : states) {
    if (!state) continue;
    if (state->kernel) state->kernel->count_events(state->tally);
    total.merge(state->tally);
  }
  return total;
}

}  // namespace

Tally play_games(const Experiment& experiment, Square start, Work& work) {
  const GeneralKernel general(experiment.board(), experiment.model(), experiment.max_turns, work);
  const auto table =
      experiment.model() != nullptr ? RollTable::build(*experiment.model()) : std::nullopt;
  const Blocks blocks =
      table ? Blocks::for_lanes(experiment.games) : Blocks::for_general_kernel(experiment.games);
  const auto pace = [&](double rolls) {
    const bool uses_lanes = table && TableKernel::uses_lanes(experiment.games, rolls);
    return (uses_lanes ? seconds_per_entry_in_lanes : seconds_per_roll) /
           (table ? table->rolls() : 1) / blocks.threads(work);
  };
  const auto play_one = [&](Random& random, Tally& tally, std::int64_t most_rolls) {
    return general.finish_game(experiment.board().piece_at(start), 0, random, tally, most_rolls);
  };
  Experiment whole = experiment;
  whole.games = experiment.games_to_announce.value_or(experiment.games);
  if (whole.games > 0) announce_if_long(whole, std::array{start}, play_one, pace, work);
  return in_blocks(experiment, blocks, work,
                   [&](std::int64_t games, Random& random, WorkerState& state) {
                     if (!table) return general.play_games(start, games, random, state.tally);
                     if (!state.kernel)
                       state.kernel.emplace(*table, general, experiment.max_turns, work);
                     state.kernel->play(games, random, state.tally);
                   });
}

Tally play_races(const Experiment& experiment, const std::vector<Square>& seats, bool watches_leads,
                 Work& work) {
  const GeneralKernel general(experiment.board(), experiment.model(), experiment.max_turns, work);
  // One for each block, as what it has learnt decides when it stops a race.
  const auto draw_detector = [&] {
    return DrawDetector(experiment.board(), experiment.model(), seats.size(), work);
  };
  const RacePosition first(experiment.board(), seats);
  const std::int64_t max_rounds = experiment.max_turns / std::ssize(seats);
  const bool suits_lanes = experiment.model() != nullptr && RaceKernel::suits(experiment.games) &&
                           max_rounds > 0 &&
                           !experiment.board().has_finished(first.pieces[first.mover]);
  const auto table =
      suits_lanes ? RaceTable::build(*experiment.model(), seats, work) : std::nullopt;
  const Blocks blocks =
      table ? Blocks::for_lanes(experiment.games) : Blocks::for_general_kernel(experiment.games);
  const auto pace = [&](double /*rolls*/) {
    const auto pieces = static_cast<double>(seats.size());
    const double checked = pieces_interact(experiment.board()) ? pieces : 0;
    const double seconds =
        table && !watches_leads
            ? seconds_per_entry_in_lanes * (0.5 + pieces / 20)
            : seconds_per_roll + checked * seconds_per_piece_checked_for_a_meeting;
    return seconds / blocks.threads(work);
  };
  DrawDetector trial_draws = draw_detector();
  const auto play_one = [&](Random& random, Tally& tally, std::int64_t most_rolls) {
    return general.play_race(first, trial_draws, nullptr, random, tally, most_rolls);
  };
  announce_if_long(experiment, seats, play_one, pace, work);

  const auto play_in_lanes = [&](std::int64_t races, Random& random, WorkerState& state) {
    DrawDetector draws = draw_detector();
    RaceKernel(*table, draws, first, max_rounds, watches_leads, work)
        .play(races, random, state.tally);
  };
  const auto play_singly = [&](std::int64_t races, Random& random, WorkerState& state) {
    DrawDetector draws = draw_detector();
    LeadWatch leads;
    std::int64_t unpolled_rolls = 0;
    for (; races > 0; --races) {
      unpolled_rolls +=
          general.play_race(first, draws, watches_leads ? &leads : nullptr, random, state.tally);
      if (unpolled_rolls < steps_between_polls) continue;
      work.poll();
      unpolled_rolls = 0;
    }
  };
  return table ? in_blocks(experiment, blocks, work, play_in_lanes)
               : in_blocks(experiment, blocks, work, play_singly);
}

Tally play_teams(const TeamExperiment& experiment, Work& work) {
  constexpr double seconds_per_team_roll = 3e-8;
  // One for each block, as what it has learnt decides when it stops a race.
  const auto new_kernel = [&] {
    return TeamKernel(experiment.race, experiment.first, experiment.max_rounds,
                      experiment.watches_leads, work);
  };
  const Blocks blocks = Blocks::for_general_kernel(experiment.games);
  const auto players = static_cast<std::int64_t>(experiment.race.seats());
  TeamKernel trial = new_kernel();
  announce_if_long(
      {experiment.board(), experiment.games, experiment.max_rounds * players, players > 1},
      [&](Random& random, Tally& tally, std::int64_t most) {
        return trial.play(random, tally, most);
      },
      [&](double /*rolls*/) { return seconds_per_team_roll / blocks.threads(work); }, work);
  return in_blocks(experiment, blocks, work,
                   [&](std::int64_t games, Random& random, WorkerState& state) {
                     TeamKernel kernel = new_kernel();
                     for (; games > 0; --games) {
                       kernel.play(random, state.tally, unlimited_steps);
                       if (games % 64 == 0) work.poll();
                     }
                   });
}

}  // namespace ladders

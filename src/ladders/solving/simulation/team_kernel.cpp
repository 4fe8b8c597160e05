#include "ladders/solving/simulation/team_kernel.hpp"

#include <bit>

#include "ladders/solving/simulation/general_kernel.hpp"

namespace ladders {

struct TeamKernel::Referee {
  TeamKernel& kernel;
  Tally& tally;
  bool counts_events;
  std::int64_t rounds = 0;
  std::int64_t rolls = 0;
  std::int64_t rolls_before_round = 0;

  bool stops(const Playout<TeamRace>& game) {
    const TeamPosition& position = game.position;
    if (position.mover != 0 || !TeamRace::begins_turn(position))
      return rolls - rolls_before_round > most_rolls_in_a_team_turn && stop(tally.capped);
    rolls_before_round = rolls;
    if (kernel.leads_) kernel.leads_->observe(position);
    const std::int64_t played = rounds++;
    const bool is_at_cap = played >= kernel.max_rounds_;
    // A search comes each time that the length doubles, and costs about as much as the race so far.
    const bool is_searched = is_at_cap || (played >= rounds_before_a_search &&
                                           std::has_single_bit(static_cast<std::uint64_t>(played)));
    if (is_searched && kernel.draws_.is_drawn(position, rolls / 8 + rounds_before_a_search))
      return stop(tally.stuck);
    return is_at_cap && stop(tally.capped);
  }
  bool stop(std::int64_t& count) {
    ++count;
    if (kernel.leads_) kernel.leads_->finish(std::nullopt, tally);
    return true;
  }
  void record(const TeamStep& step) {
    rolls += step.is_roll ? 1 : 0;
    if (!counts_events || step.move.route == nullptr) return;
    const TeamBoard& board = kernel.race_.board();
    board.board().for_each_event(board.step_of(step.move.route->from, step.face),
                                 [&](int event) { ++tally.events[event]; });
  }
  void record_win(const Playout<TeamRace>& game) {
    tally.add_won_race(game.turns, rolls);
    if (!kernel.leads_) return;
    kernel.leads_->observe(game.position);
    kernel.leads_->finish(game.position.mover, tally);
  }
};

TeamKernel::TeamKernel(const TeamRace& race, const TeamPosition& first, std::int64_t max_rounds,
                       bool watches_leads, Work& work)
    : race_(race),
      first_(first),
      max_rounds_(max_rounds),
      work_(work),
      sampler_(race.lotteries()),
      draws_(race, work) {
  if (watches_leads) leads_.emplace();
}

[[gnu::flatten]] std::int64_t TeamKernel::play(Random& shared_random, Tally& tally,
                                               std::int64_t most_steps) {
  Random random = shared_random;
  Referee referee{*this, tally, race_.seats() == 1 && !tally.events.empty()};
  Playout<TeamRace> game{first_};
  const std::int64_t steps =
      play_out(race_, race_, sampler_.with(random), referee, game, work_, most_steps);
  shared_random = random;
  return steps;
}

}  // namespace ladders

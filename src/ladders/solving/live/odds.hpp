#pragma once

#include <functional>

#include "ladders/process/play_out.hpp"
#include "ladders/process/sampler.hpp"
#include "ladders/solving/live/live_game.hpp"
#include "ladders/solving/simulation/random.hpp"

namespace ladders {

/// Tells the outlook of any position in which a throw comes next. That of a player alone is of the
/// turns that are yet to begin.
template <class Position>
struct Odds {
  OutlookBasis basis;
  /// A sample has this share of the usual games.
  std::function<Outlook(const Position&, double share)> of;
};

/// Plays games out from a position. All positions get the same dice, so that two are easier to
/// compare.
template <Process P, PolicyOf<P> Policy>
class PlayedOut {
 public:
  using Position = typename P::Position;
  static constexpr std::int64_t games_in_a_block = 50;

  struct Totals {
    std::vector<std::int64_t> wins;
    std::int64_t turns = 0;
    std::int64_t steps = 0;
  };

  PlayedOut(P process, Policy policy, Work& work)
      : process_(std::move(process)),
        policy_(std::move(policy)),
        sampler_(policy_.lotteries()),
        work_(work) {}

  Totals play_block(const Position& from, std::size_t block) const {
    Referee referee{process_, {std::vector<std::int64_t>(process_.seats())}};
    for (std::int64_t game = 0; game < games_in_a_block; ++game) {
      Random random(block, game);
      Playout<P> playout{from};
      referee.steps = 0;
      play_out(process_, policy_, sampler_.with(random), referee, playout, work_);
      referee.totals.steps += referee.steps;
    }
    return referee.totals;
  }

  Outlook outlook(const Position& from, std::size_t blocks) const {
    std::vector<Totals> parts(blocks);
    work_.for_blocks(
        blocks, [&](std::size_t block, std::size_t) { parts[block] = play_block(from, block); });
    const auto mean_of = [&](const auto& count) {
      std::int64_t sum = 0;
      for (const Totals& part : parts) sum += count(part);
      return static_cast<double>(sum) / static_cast<double>(blocks * games_in_a_block);
    };
    Outlook wins(process_.seats());
    for (Seat seat = 0; seat < wins.size(); ++seat)
      wins[seat] = mean_of([&](const Totals& part) { return part.wins[seat]; });
    if (wins.size() > 1) return wins;
    const double turns =
        mean_of(std::mem_fn(&Totals::turns)) - (process_.begins_turn(from) ? 0 : 1);
    return {wins.front() == 1 ? turns : infinity};
  }

 private:
  struct Referee {
    /// A game that goes on for longer is won by nobody.
    static constexpr std::int64_t most_steps = 20'000;

    const P& process;
    Totals totals;
    std::int64_t steps = 0;

    bool stops(const Playout<P>& /*game*/) { return ++steps > most_steps; }
    void record(const auto& /*step*/) {}
    void record_win(const Playout<P>& game) {
      ++totals.wins[process.winner(game.position).value()];
      totals.turns += game.turns;
    }
  };

  P process_;
  Policy policy_;
  OutcomeSampler sampler_;
  Work& work_;
};

/// With as many games as take some hundredths of a second from the `first` position. The work must
/// outlive the result.
template <Process P, PolicyOf<P> Policy>
Odds<typename P::Position> sampled_odds(P process, Policy policy, const typename P::Position& first,
                                        Work& work) {
  using Sample = PlayedOut<P, Policy>;
  constexpr std::int64_t steps_in_a_sample = 600'000;
  const auto sample = std::make_shared<const Sample>(std::move(process), std::move(policy), work);
  const auto blocks = std::clamp<std::int64_t>(
      steps_in_a_sample / (sample->play_block(first, 0).steps + 1), 2, 200);
  return {{OutlookBasis::Method::sampled, blocks * Sample::games_in_a_block},
          [sample, blocks](const typename P::Position& position, double share) {
            return sample->outlook(
                position, static_cast<std::size_t>(std::ceil(share * static_cast<double>(blocks))));
          }};
}

}  // namespace ladders

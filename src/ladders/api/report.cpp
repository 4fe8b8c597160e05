#include <algorithm>
#include <cmath>

#include "ladders/analysis/joint_chain.hpp"
#include "ladders/analysis/moments.hpp"
#include "ladders/analysis/over_time.hpp"
#include "ladders/api/analyze.hpp"
#include "ladders/api/plot.hpp"
#include "ladders/base/limits.hpp"
#include "ladders/ladders.hpp"
#include "ladders/report/story.hpp"
#include "ladders/simulate/random.hpp"
#include "ladders/text/wording.hpp"

namespace ladders {
namespace {

/// Chooses what goes in a report, so that no part takes more than a few seconds.
class StoryTeller {
 public:
  StoryTeller(const Board& board, std::uint64_t seed, Work& work)
      : game_(board.game()),
        model_(board),
        seed_(seed),
        work_(work),
        edges_(static_cast<double>(model_.chain().edges.size())),
        typical_turns_(horizon(model_, 0, work)),
        long_turns_(horizon(model_, 3.5, work)) {}

  Story tell(std::optional<std::int64_t> games) {
    Story story{.game = game_,
                .exact = analyze_model(
                    model_,
                    {{Part::moments, Part::shape, Part::shortest, Part::jumps, Part::squares},
                     false,
                     brief_budget},
                    work_)};
    story.cumulative = cumulative_for_chart(model_, brief_budget, work_);
    if (!games) games = affordable_games();
    if (games) story.sample = simulate(game_, {.games = *games, .seed = seed_}, work_.nested());
    story.frames = frames();
    for (int players = 2; players <= 4; ++players) {
      auto found = race_of(players);
      if (!found) break;
      story.races.push_back(std::move(*found));
    }
    if (100 * edges_ * static_cast<double>(game_.jumps.size()) <= brief_budget)
      story.removals = sweep(game_, {.vary = Vary::remove}, work_.nested());
    constexpr std::int64_t quick_spectrum_states = 130;
    if (story.exact.state_count <= quick_spectrum_states && game_.rules.dice.faces().size() <= 200)
      story.spectrum = spectrum(game_, {.digits = 8}, work_.nested());
    return story;
  }

 private:
  static constexpr double most_rolls = 3e8;
  std::optional<std::int64_t> affordable_games() const {
    std::int64_t games = SimulateOptions{}.games;

    constexpr std::int64_t fewest_games = 100;
    while (games >= fewest_games && !(static_cast<double>(games) * typical_turns_ <= most_rolls))
      games /= 10;
    return games >= fewest_games && long_turns_ < static_cast<double>(SimulateOptions{}.max_turns)
               ? std::optional(games)
               : std::nullopt;
  }

  /// Every turn of a short game, and evenly spaced turns of a long one.
  std::vector<HeatFrame> frames() {
    constexpr double most_values = 100'000;
    const BoardLayout layout(game_);
    const double most_frames =
        std::clamp(most_values / static_cast<double>(layout.cells().size()), 20.0, 200.0);
    const double last = std::max(std::min(std::isnan(long_turns_) ? infinity : long_turns_,
                                          std::min(brief_budget / edges_, 1e6)),
                                 20.0);
    const auto stride = static_cast<std::int64_t>(round_step(std::max(1.0, last / most_frames)));
    std::vector<std::int64_t> turns;
    for (std::int64_t turn = 0; static_cast<double>(turn) <= last; turn += stride)
      turns.push_back(turn);
    std::vector<HeatFrame> found;
    for_each_position(model_, turns, false, work_,
                      [&](const Position& position) { found.emplace_back(layout, position); });
    return found;
  }

  std::optional<Race> race_of(int players) {
    constexpr double longest_race = 1e5;
    if (!(long_turns_ <= longest_race)) return std::nullopt;
    RaceOptions played{.players = players,
                       .games = 100,
                       .seed = seed_,
                       .max_rounds = 1000 + 20 * static_cast<std::int64_t>(long_turns_)};
    double rounds = long_turns_;
    if (game_.rules.bump) {
      // Bumping can make a race far longer than any one piece's game, so try a few first.
      const Race trial = race(game_, played, work_.nested());
      if (trial.sample->capped > 0) return std::nullopt;
      rounds = std::max(rounds, trial.distribution.empty()
                                    ? 0
                                    : static_cast<double>(trial.distribution.back().round));
    }
    const double states = game_.rules.bump ? players * JointChain::most_states(model_.game, players)
                                           : model_.chain().size();
    constexpr double quick_joint_states = 200'000;
    if (4 * rounds * states * static_cast<double>(game_.rules.dice.faces().size()) <=
            brief_budget &&
        (!game_.rules.bump || states <= quick_joint_states)) {
      return race(game_, {.players = players}, work_.nested());
    }
    // The edge of going first is a point or so, and a small sample would only show noise.
    played.games = 200'000;
    return static_cast<double>(*played.games) * rounds <= most_rolls
               ? std::optional(race(game_, played, work_.nested()))
               : std::nullopt;
  }

  const Game& game_;
  Model model_;
  std::uint64_t seed_;
  Work& work_;
  double edges_;
  double typical_turns_;
  double long_turns_;
};

}  // namespace

std::string report(const Game& game, const ReportOptions& options, const Context& context) {
  require_between("--games", options.games.value_or(1), 1, limits::games);
  Work work(context);
  const Board board(game, work);
  return report_page(StoryTeller(board, seed_or_fresh(options.seed), work).tell(options.games));
}

}  // namespace ladders

#include <algorithm>
#include <cmath>

#include "ladders/base/words/message.hpp"
#include "ladders/base/work/limits.hpp"
#include "ladders/distribution.hpp"
#include "ladders/front/api/chart_data.hpp"
#include "ladders/front/api/on_solved_game.hpp"
#include "ladders/front/api/ring.hpp"
#include "ladders/front/api/simulate.hpp"
#include "ladders/front/api/strategy.hpp"
#include "ladders/front/api/teams.hpp"
#include "ladders/presentation/report/contents.hpp"
#include "ladders/presentation/wording/wording.hpp"
#include "ladders/race.hpp"
#include "ladders/report.hpp"
#include "ladders/rules/race/endless_turns.hpp"
#include "ladders/simulation.hpp"
#include "ladders/solving/analysis/over_time.hpp"
#include "ladders/solving/simulation/forecast.hpp"
#include "ladders/solving/simulation/random.hpp"
#include "ladders/solving/strategy/best_policy.hpp"
#include "ladders/solving/strategy/playing_to_win.hpp"
#include "ladders/spectrum.hpp"
#include "ladders/sweep.hpp"

namespace ladders {
namespace {

/// Chooses what goes in a report, so that no part takes more than a few seconds.
class ReportPlanner {
 public:
  ReportPlanner(SolvedGame& solved, std::uint64_t seed)
      : solved_(solved),
        game_(solved.game()),
        model_(solved.model()),
        seed_(seed),
        edges_(static_cast<double>(model_.chain().edges.size())),
        exact_(analyze(solved, {.parts = every_part()})),
        typical_turns_(solved.horizon(0)),
        long_turns_(solved.horizon(long_tail)),
        rolls_per_turn_(std::fmin(steps_in_a_turn(solved.board()),
                                  (exact_.moments->mean_rolls.value() + 1) / typical_turns_)) {}

  /// `warnings` grows as the game is solved.
  ReportContents gather(std::optional<std::int64_t> games,
                        const std::set<std::string>& warnings) && {
    ReportContents contents;
    contents.fewest_turns = fewest_turns(model_.chain(), model_.start, model_.finish());
    if (!contents.is_over_at_once()) {
      contents.curve = curve_for_chart(solved_, exact_, brief_budget);
      add_frames(contents);
      contents.turns_left_if_finished = turns_left_if_finished(solved_, exact_);
      contents.leads_with_race = model_.board().has_holds();
      if (can_finish(exact_) || contents.leads_with_race) add_races(contents);
      contents.spectrum = spectrum_if_quick(solved_, exact_.state_count);
      if (model_.board().offers_choices()) {
        contents.strategy = unless_too_large(
            [&] { return best_strategy(game_, {}, {.most_options = 100'000}, solved_.work()); });
        if (is_quick_to_win())
          contents.winning =
              unless_too_large([&] { return winning_strategy(game_, {}, true, solved_.work()); });
      }
    }
    // With choices, each removal has its strategy found anew.
    const double each_removal = (is_played_best(model_.board()) ? 2000 : 100) * edges_;
    if (each_removal * static_cast<double>(model_.board().event_count()) <= brief_budget)
      contents.removals = unless_too_large([&] { return sweep(solved_, {.vary = Vary::remove}); });
    // The experiment warns of its time and its cap, and the page tells what came of those.
    contents.warnings = warnings;
    if (!contents.is_over_at_once()) contents.sample = experiment(games);
    contents.exact = std::move(exact_);
    contents.version = version();
    return contents;
  }

 private:
  static constexpr double long_tail = 3.5;

  bool is_quick_to_win() const {
    constexpr Square most_squares = 400;
    return model_.board().offers_choices() && game_.squares <= most_squares;
  }

  /// Whether this many turns can be played.
  bool can_play(double turns) const {
    constexpr double most_rolls = 3e8;
    return turns * rolls_per_turn_ <= most_rolls;
  }

  std::optional<Simulation> experiment(std::optional<std::int64_t> games) {
    constexpr std::int64_t fewest_games = 100;
    SimulateOptions options{.games = games.value_or(usual_games), .seed = seed_};
    const auto is_affordable = [&] {
      return can_play(static_cast<double>(*options.games) * typical_turns_);
    };
    while (!games && !is_affordable()) {
      *options.games /= 10;
      if (options.games < fewest_games) return std::nullopt;
    }
    // Stopping the longest games would bias the sample, so they are played out where they can be.
    if (is_affordable() && can_play(long_turns_))
      options.max_turns = std::max(options.max_turns, 10 * static_cast<std::int64_t>(long_turns_));
    return simulate(solved_, options);
  }

  /// Every turn of a short game, and evenly spaced turns of a long one.
  void add_frames(ReportContents& contents) {
    constexpr double most_values = 100'000;
    const BoardLayout layout = frame_layout(game_);
    const double most_frames =
        std::clamp(most_values / static_cast<double>(layout.cells().size()), 20.0, 200.0);
    double last = turns_to_show(solved_, exact_, long_tail);
    double frames = affordable_stops(model_, exact_, last, most_frames, brief_budget);
    contents.frames_are_cut = frames == 0;
    if (contents.frames_are_cut) {
      last = std::min(brief_budget / edges_, 1e6);
      frames = most_frames;
    }
    last = std::max(std::floor(last), 20.0);
    const auto stride = static_cast<std::int64_t>(round_step(std::max(1.0, last / frames)));
    std::vector<std::int64_t> turns{0};
    while (static_cast<double>(turns.back()) < last) turns.push_back(turns.back() + stride);
    for_each_position(solved_, turns, false, [&](const Position& position) {
      contents.frames.emplace_back(layout, position);
    });
  }

  bool may_have_endless_turn(int players) const {
    try {
      refuse_endless_turns_in_race(model_.board(), players);
      return false;
    } catch (const InputError&) {
      return true;
    }
  }

  void add_races(ReportContents& contents) {
    for (int players = 2; players <= most_players_in_report(game_); ++players) {
      contents.races_meet_endless_turn = may_have_endless_turn(players);
      if (contents.races_meet_endless_turn) break;
      auto next = unless_too_large([&] { return race_of(players); }).value_or(std::nullopt);
      if (!next) break;
      contents.races.push_back(std::move(*next));
    }
  }

  std::optional<Race> race_of(int players) {
    if (has_team_rules(game_)) {
      TeamMatch match(Board(game_), players, false, solved_.work());
      return race_somehow(match, std::nullopt, seed_);
    }
    const std::vector seats(players, model_.board().home());
    if (players > 2 || !is_quick_to_win()) return race_on(solved_, seats);
    const PlayedBoard board = ready_to_race(Board(game_), seats, false, solved_.work());
    SolvedGame pair(board, seats, solved_.work());
    return race_on(pair, seats);
  }

  std::optional<Race> race_on(SolvedGame& game, const std::vector<Square>& seats) const {
    if (auto solved = race_within(game, seats, {.budget = brief_budget, .has_rounds = false}))
      return solved;
    constexpr double longest_race = 1e5;
    if (!(long_turns_ <= longest_race)) return std::nullopt;
    RaceOptions played{.games = 100,
                       .seed = seed_,
                       .max_rounds = 1000 + 20 * static_cast<std::int64_t>(long_turns_)};
    double rounds = long_turns_;
    if (pieces_interact(model_.board())) {
      if (!can_play(static_cast<double>(*played.games) * rounds)) return std::nullopt;
      // Bumping can make a race far longer than any one piece's game, so try a few first.
      const Race trial = race(game, seats, played);
      if (trial.sample->capped > 0) return std::nullopt;
      rounds = std::max(rounds, trial.distribution.empty()
                                    ? 0
                                    : static_cast<double>(trial.distribution.back().round));
    }
    // The edge of going first is a point or so, and a small sample would only show noise.
    played.games = 200'000;
    return can_play(static_cast<double>(*played.games) * rounds)
               ? std::optional(race(game, seats, played))
               : std::nullopt;
  }

  SolvedGame& solved_;
  const Game& game_;
  const Model& model_;
  std::uint64_t seed_;

  double edges_;
  Analysis exact_;
  double typical_turns_;
  double long_turns_;
  double rolls_per_turn_;
};

}  // namespace

std::string report(const Game& game, const ReportOptions& options, const Context& context) {
  require_between(mention("games"), options.games.value_or(1), 1, limits::games);
  if (has_several_pieces(game)) {
    Work work(context);
    return report_page(team_report(game, options, work));
  }
  std::set<std::string> warnings;
  Context noting = context;
  noting.warn = [&](const std::string& warning) {
    if (context.warn) context.warn(warning);
    warnings.insert(warning);
  };
  Work work(noting);
  const PlayedBoard board = board_to_play(game, false, work);
  SolvedGame solved(board, work);
  if (is_ring(game)) return report_page(ring_report(solved, options), warnings);
  return report_page(
      ReportPlanner(solved, seed_or_fresh(options.seed)).gather(options.games, warnings));
}

}  // namespace ladders

// The charts of how long one game lasts, or several.

#include <cmath>
#include <deque>
#include <set>

#include "ladders/base/words/words.hpp"
#include "ladders/base/work/limits.hpp"
#include "ladders/front/api/chart_data.hpp"
#include "ladders/front/api/compared_games.hpp"
#include "ladders/front/api/on_solved_game.hpp"
#include "ladders/front/api/plot_kinds.hpp"
#include "ladders/front/api/simulate.hpp"
#include "ladders/front/api/teams.hpp"
#include "ladders/presentation/pictures/charts/length_plot.hpp"
#include "ladders/presentation/wording/wording.hpp"
#include "ladders/solving/analysis/over_time.hpp"
#include "ladders/solving/strategy/best_policy.hpp"

namespace ladders {
namespace {

/// Applies `scale` and `range`, and gives the bins of the turns that it asks for, if it does.
std::optional<TurnBins> apply_view(const PlotOptions& options, LengthPlot& plot) {
  plot.is_log = options.scale == ColorScale::log;
  if (!options.range) return std::nullopt;
  const auto [low, high] = *options.range;
  if (high <= 1) {
    const ColorBar checked =
        ColorBar::for_probabilities(options.scale.value_or(ColorScale::linear), options.range);
    plot.chances = {checked.low, checked.high};
    return std::nullopt;
  }
  constexpr double last_exact_turn = 1e15;
  if (!(low >= 0 && low < high && high <= last_exact_turn) || low != std::floor(low) ||
      high != std::floor(high))
    fail(
        "`range`: give the first turn to show and a later one, as in `range=0,200`, or two "
        "chances");
  return TurnBins::covering(static_cast<std::int64_t>(low), static_cast<std::int64_t>(high));
}

/// As `distribution_rows`.
using RowsAt =
    std::function<std::vector<Distribution::Row>(const std::vector<std::int64_t>& turns)>;

/// From the walk itself, and not from a curve, so that far tails keep their digits.
BinnedLengths exact_lengths(const RowsAt& rows_at, const TurnBins& bins) {
  std::set<std::int64_t> turns{bins.end};
  bins.for_each([&](std::int64_t first, std::int64_t last) { turns.insert({first, last}); });
  const auto rows = rows_at({turns.begin(), turns.end()});
  const auto row_at = [&](std::int64_t turn) {
    return *std::ranges::lower_bound(rows, turn, {}, &Distribution::Row::turn);
  };
  BinnedLengths lengths;
  bins.for_each([&](std::int64_t first, std::int64_t last) {
    const double over = row_at(last).cumulative.value();
    const double going = row_at(last + 1).at_least.value();
    // Of the two ways to the rest of the bin, the one with the smaller terms loses the least.
    const double rest =
        over < going ? over - row_at(first).cumulative.value()
                     : row_at(first).at_least.value() - row_at(first).probability.value() - going;
    constexpr double rounding = 1e-11;
    const bool has_rest = last > first && rest > rounding * std::min(over, going);
    const double chance = row_at(first).probability.value() + (has_rest ? rest : 0);
    const bool is_lost = last > first && !has_rest && chance < rounding * std::min(over, going);
    lengths.push_back({is_lost ? 0 : chance / static_cast<double>(bins.width), over, going});
  });
  return lengths;
}

/// What is drawn of one game, or of one race.
struct KnownLengths {
  LengthCurve curve;
  double finishing_share = 1;
  Number mean;
  std::vector<Simulation::Bin> sample;
  /// Where it can be followed to any turn.
  RowsAt rows_at;

  TurnBins bins() const { return TurnBins::to_show(curve, finishing_share, sample); }
  LengthPlot::Series series(std::string name, const TurnBins& shown) const {
    return {std::move(name),
            rows_at && !curve.empty() ? exact_lengths(rows_at, shown)
                                      : binned(curve, finishing_share, shown),
            binned(sample, shown)};
  }
};

/// One game, solved and perhaps played.
class GameLengths {
 public:
  GameLengths(SolvedGame& game, const PlotOptions& options) : rows_at_(rows_of(game)) {
    // A chart needs the chain, so a game that is too large is refused before it is played.
    game.model();
    if (options.games)
      played_ = simulate(game, {.games = *options.games, .seed = seed_of(options)});
    exact_ = analyze(game, {.parts = {Part::moments, Part::shape}, .budget = default_budget});
    curve_ = curve_for_chart(game, exact_, default_budget);
    require_something_to_draw();
  }
  GameLengths(TeamMatch& match, LoneTeam& team, const PlotOptions& options)
      : rows_at_(rows_of(team)) {
    constexpr double tail = 7;
    if (options.games)
      played_ = simulate(match, {.games = *options.games, .seed = seed_of(options)});
    exact_ =
        analyze(match, team, {.parts = {Part::moments, Part::shape}, .budget = default_budget});
    const double last = std::fmin(team.horizon(tail) + 10, limits::turn);
    curve_.shares =
        cumulative_up_to(team.course(), static_cast<std::int64_t>(last), default_budget);
    require_something_to_draw();
  }

  LengthData data() const { return {exact_, curve_, played_ ? &*played_ : nullptr}; }
  KnownLengths known() const {
    const auto sample = data().histogram();
    return {curve_,
            exact_.finish_probability.value(),
            exact_.moments->mean_if_finished,
            {sample.begin(), sample.end()},
            rows_at_};
  }

 private:
  template <class AnyGame>
  static RowsAt rows_of(AnyGame& game) {
    return [&game](const std::vector<std::int64_t>& turns) {
      return distribution_rows(game, turns, false);
    };
  }
  void require_something_to_draw() const {
    if (curve_.empty() && !played_)
      fail<TooLarge>(
          "this game lasts too many turns to draw its exact curve; draw a sample with "
          "`games=1000`");
  }

  RowsAt rows_at_;
  std::optional<Simulation> played_;
  Analysis exact_;
  LengthCurve curve_;
};

KnownLengths rounds_of_race(const PlayedBoard& board, int players, const PlotOptions& options,
                            Work& work) {
  std::vector seats(players, board.home());
  seats.front() = board.placed(options.at);
  SolvedGame game(board, seats, work);
  const std::optional<Race> solved = race_within(game, seats, {.budget = default_budget});
  std::optional<Race> played;
  if (options.games || !solved)
    played =
        race(game, seats, {.games = options.games.value_or(usual_games), .seed = seed_of(options)});
  const Race& shown = solved ? *solved : *played;
  return {curve_of_rounds(solved ? &*solved : nullptr), shown.finish_probability.value(),
          shown.rounds.mean_if_finished, bins_of_rounds(played ? &*played : nullptr)};
}

std::string legend_of_game(const std::string& label, const KnownLengths& lengths) {
  const std::string source = lengths.curve.empty() ? ", sampled" : "";
  if (std::isnan(magnitude(lengths.mean))) return label + " Never ends" + source;
  const std::string mean = grouped_decimal(lengths.mean, 4) + source;
  return lengths.finishing_share == 1 ? fmt::format("{} Mean {}", label, mean)
                                      : fmt::format("{} {} finish, with mean {}", label,
                                                    percent(lengths.finishing_share, 1), mean);
}

/// `find` is called once the options have been checked.
Picture draw_length_of(const std::function<GameLengths()>& find, const PlotOptions& options) {
  LengthPlot view;
  const auto range = apply_view(options, view);
  const GameLengths lengths = find();
  LengthPlot plot = length_plot_of(lengths.data());
  plot.is_log = view.is_log;
  plot.chances = view.chances;
  if (range || plot.is_log) {
    plot.bins = range.value_or(plot.bins);
    plot.series = {lengths.known().series("Exact", plot.bins)};
  }
  const Analysis& exact = lengths.data().exact;
  return draw_lengths(options.kind, plot, game_caption(exact.game, exact.at),
                      length_note(lengths.data()));
}

}  // namespace

Picture plot_length(SolvedGame& game, const PlotOptions& options) {
  return draw_length_of([&] { return GameLengths(game, options); }, options);
}

Picture plot_team_length(const Game& game, const PlotOptions& options, Work& work) {
  TeamMatch match = team_match(game, options.at, 1, false, work);
  LoneTeam team(match);
  return draw_length_of([&] { return GameLengths(match, team, options); }, options);
}

Picture plot_compared_lengths(const Game& game, const PlotOptions& options, Work& work) {
  LengthPlot plot;
  const auto range = apply_view(options, plot);
  ComparedGames compared = compared_games(game, options, work);
  std::deque<PlayedBoard> boards;
  std::deque<SolvedGame> games;
  std::vector<KnownLengths> known;
  std::int64_t first = limits::turn;
  std::int64_t last = 0;
  for (const auto& entry : compared.entries) {
    const PlayedBoard& board =
        boards.emplace_back(board_to_play(entry.game, false, work, entry.players.value_or(1)));
    if (entry.players) {
      plot.unit = "Rounds";
      known.push_back(rounds_of_race(board, *entry.players, options, work));
    } else {
      const GameLengths lengths(games.emplace_back(board, options.at, work), options);
      known.push_back(lengths.known());
      compared.note += capped_note(lengths.data().sample);
    }
    first = std::min(first, known.back().bins().first);
    last = std::max(last, known.back().bins().end - 1);
  }
  plot.bins = range.value_or(TurnBins::covering(first, last));
  for (std::size_t i = 0; i < known.size(); ++i)
    plot.series.push_back(
        known[i].series(legend_of_game(compared.entries[i].label, known[i]), plot.bins));
  if (std::ranges::any_of(known,
                          [](const KnownLengths& lengths) { return !lengths.sample.empty(); })) {
    plot.sample_name = counted(options.games.value_or(usual_games), "game");
    if (known.size() > 1)
      compared.note += fmt::format(" Dots are from {} played.", plot.sample_name);
  }
  return draw_lengths(options.kind, plot, compared.caption, compared.note);
}

}  // namespace ladders

#include <algorithm>

#include <utility>

#include "ladders/base/words/words.hpp"
#include "ladders/presentation/pictures/charts/charts.hpp"
#include "ladders/presentation/pictures/charts/length_plot.hpp"
#include "ladders/presentation/wording/strategy_wording.hpp"
#include "ladders/presentation/wording/wording.hpp"

namespace ladders {
namespace {

void add_wins(Picture& picture, const Race& shown, const Race* beside) {
  constexpr std::size_t each_end = 6;
  const std::size_t seats = shown.win.size();
  std::vector<Bar> bars;
  for (std::size_t seat = 0; seat < seats; ++seat) {
    if (seat >= each_end && seat + each_end < seats) continue;
    bars.push_back({fmt::format("Player {}", seat + 1), 100 * shown.win[seat].value(),
                    percent(shown.win[seat]), colors::sky});
    if (beside != nullptr) bars.back().sampled = 100 * beside->win[seat].value();
  }
  if (const double nobody = 1 - shown.finish_probability.value(); nobody > 1e-9)
    bars.push_back({"Nobody", 100 * nobody, percent(nobody), colors::orange});
  add_panel_title(picture,
                  seats > 2 * each_end
                      ? fmt::format("Who wins: the first {0} players and the last {0}", each_end)
                      : "Who wins");
  if (beside != nullptr) {
    add_legend(picture,
               {{"Exact", filled(colors::sky)},
                {counted(beside->sample->games, "race") + " played", stroked(colors::ink, 4)}});
  }
  add_bars(picture, bars, "Races won (%)");
}

std::string race_note(const Race& shown, const Race* played) {
  std::string note = race_assumptions(shown.game, shown.plays_for);
  if (shown.sample)
    note += fmt::format(" Solving would take too long, so all is from {}.",
                        counted(shown.sample->games, "played race"));
  if (shown.length_sample)
    note += fmt::format(" The lengths are from {}.",
                        counted(shown.length_sample->games, "played race"));
  if (shown.finish_probability.value() != 1) note += " Heights are shares of all races.";
  if (shown.distribution_is_cut) note += " The race goes on for far longer than is drawn.";
  if (played != nullptr && played->sample->capped > 0)
    note += fmt::format(" The sample falls short, as it stopped {}.",
                        counted(played->sample->capped, "race"));
  return note;
}

void add_rounds(Picture& picture, const Race* solved, const Race* played) {
  const Race& shown = solved != nullptr ? *solved : *played;
  if (shown.length_sample) played = std::exchange(solved, nullptr);
  LengthPlot plot = LengthPlot::of(curve_of_rounds(solved), shown.finish_probability.value(),
                                   bins_of_rounds(played));
  plot.unit = "Rounds";
  if (played != nullptr)
    plot.sample_name =
        counted((played->sample ? played->sample : played->length_sample)->games, "race");
  const bool is_certain = shown.finish_probability.value() == 1;
  if (const TurnCount median = shown.rounds.median.value_or(TurnCount()); is_certain && median)
    plot.mark("Median", static_cast<double>(*median), median_paint());
  plot.mark(is_certain ? "Mean" : "Mean if won", shown.rounds.mean_if_finished, mean_paint());
  plot.add_to(picture, &LengthBin::chance, "Races of this length (%)");
}

}  // namespace

LengthCurve curve_of_rounds(const Race* solved) {
  LengthCurve curve;
  if (solved == nullptr) return curve;
  for (const Race::Round& row : solved->distribution)
    curve.shares.push_back(row.cumulative.value());
  return curve;
}

std::vector<Simulation::Bin> bins_of_rounds(const Race* played) {
  std::vector<Simulation::Bin> bins;
  if (played == nullptr) return bins;
  for (const Race::Round& row : played->distribution)
    bins.push_back({.turns = row.round, .cumulative = row.cumulative.value()});
  return bins;
}

Picture draw_race(const Race* solved, const Race* played) {
  const Race& shown = solved != nullptr ? *solved : *played;
  const auto at = shown.at.empty() ? std::nullopt : std::optional(shown.at.front());
  Picture picture(Medium::file, chart_width(Medium::file),
                  {"A race of " + counted(shown.players, "player"), game_caption(shown.game, at),
                   race_note(shown, played)});
  add_wins(picture, shown, solved != nullptr ? played : nullptr);
  if (!(shown.finish_probability.value() > 0)) return picture;

  add_panel_title(picture, "How long it lasts");
  add_rounds(picture, solved, played);
  return picture;
}

Picture draw_rounds_for_page(const Race& race) {
  Picture picture(Medium::page, chart_width(Medium::page), {"How long a race of two lasts"});
  add_rounds(picture, race.sample ? nullptr : &race, race.sample ? &race : nullptr);
  return picture;
}

Picture draw_player_sweep(const Sweep& sweep) {
  constexpr std::size_t most_rows = 24;
  const auto rows = std::span(sweep.rows).first(std::min(sweep.rows.size(), most_rows));
  std::string note =
      race_assumptions(sweep.game, sweep.plays_for) + " Lengths are of the races that are won.";
  if (rows.size() < sweep.rows.size())
    note += fmt::format(" These are the first {} races of {}.", rows.size(), sweep.rows.size());
  if (std::ranges::any_of(rows, [](const Sweep::Row& row) { return row.race->games.has_value(); }))
    note += " A star marks a figure from a sample.";
  Picture picture(Medium::file, chart_width(Medium::file),
                  {"More players", game_caption(sweep.game), note});
  std::vector<Bar> rounds;
  std::vector<Bar> edges;
  std::vector<Bar> chances;
  for (const Sweep::Row& row : rows) {
    const std::string label = row.label + (row.label == "1" ? " player" : " players");
    const std::string star = row.race->games ? "*" : "";
    const double edge = 100 * (row.race->first_wins.value() - row.race->last_wins.value());
    rounds.push_back({label, row.race->rounds.value(), decimal(row.race->rounds, 4) + star});
    edges.push_back({label, edge, signed_decimal(edge, 3) + star});
    chances.push_back(
        {label, 100 * row.finish_probability.value(), percent(row.finish_probability) + star});
  }
  add_bars(picture, rounds, "Mean rounds");
  add_bars(picture, edges, "The first player's wins less the last's (percentage points)");
  if (std::ranges::any_of(rows, has_infinite_mean))
    add_bars(picture, chances, "Chance that somebody wins (%)", 100);
  return picture;
}

}  // namespace ladders

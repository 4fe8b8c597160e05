#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "ladders/base/names.hpp"
#include "ladders/draw/chart.hpp"
#include "ladders/draw/charts.hpp"
#include "ladders/text/wording.hpp"

namespace ladders {
namespace {

void add_panel_title(Picture& picture, std::string_view title) {
  picture.take_room(6);
  picture.add_paragraph(title, {.size = 14, .is_bold = true});
}

std::string uses_note(const Analysis& exact, const Simulation* sample) {
  if (exact.jumps->empty()) return "This board has neither.";
  std::string note = must_finish(exact) ? "" : "Games that never finish count too.";
  if (std::ranges::any_of(*exact.jumps,
                          [](const auto& row) { return std::isinf(row.uses.value()); }))
    note += " A jump that a trapped piece takes for ever has infinite uses, and no bar.";
  if (std::ranges::any_of(*exact.jumps,
                          [](const auto& row) { return std::isnan(row.uses.value()); }))
    note += " Figures too large to draw have no bar.";
  return note + capped_note(sample);
}

Bar uses_bar(const Analysis& exact, const Simulation* sample, std::size_t index) {
  const JumpFigures& row = (*exact.jumps)[index];
  Bar bar{jump_label(row.jump), row.uses.value(), grouped_decimal(row.uses, 3),
          row.jump.is_ladder() ? colors::sky : colors::orange};
  if (sample != nullptr && std::isfinite(bar.value))
    bar.sampled =
        static_cast<double>(sample->jumps[index].count) / static_cast<double>(sample->games);
  return bar;
}

std::string sweep_note(const Sweep& sweep, std::size_t shown) {
  const Sweep::Row& baseline = sweep.baseline;
  std::string note =
      has_infinite_mean(baseline)
          ? fmt::format("As it is, the chance of finishing is {}, so the mean is infinite.",
                        percent(baseline.finish_probability))
          : fmt::format("As it is, the mean is {} and the standard deviation {}.",
                        decimal(baseline.mean, 4), decimal(baseline.stddev, 4));
  if (shown < sweep.rows.size())
    note += fmt::format(" These are the {0} shortest and the {0} longest games of {1}.", shown / 2,
                        grouped(std::ssize(sweep.rows)));
  return shown == 0 ? note + " There is nothing to vary." : note;
}

Bar sweep_bar(const Sweep::Row& row, double value, std::string note) {
  return {.label = row.jump ? jump_name(*row.jump) : shortened(row.label, 20),
          .value = value,
          .note = std::move(note),
          .color = row.paradox ? colors::vermilion : colors::blue,
          .is_marked = row.paradox};
}

}  // namespace

Picture draw_jumps(const Analysis& exact, const Simulation* sample, Medium medium) {
  constexpr std::size_t most_bars = 12;
  const auto& jumps = *exact.jumps;
  Picture picture(medium, chart_width(medium),
                  {"How often each ladder and snake is used", game_caption(exact.game, exact.at),
                   uses_note(exact, sample)});
  if (sample != nullptr && !jumps.empty()) {
    add_legend(picture, {{"Exact, ladders", filled(colors::sky)},
                         {"Exact, snakes", filled(colors::orange)},
                         {counted(sample->games, "game") + " played", stroked(colors::ink, 4)}});
  }
  std::vector<std::size_t> most_used_first(jumps.size());
  std::iota(most_used_first.begin(), most_used_first.end(), 0);
  std::ranges::stable_sort(most_used_first, std::greater{},
                           [&](std::size_t index) { return magnitude(jumps[index].uses); });
  std::array<std::vector<Bar>, 2> panels;
  double reach = 0;
  for (const std::size_t index : most_used_first) {
    const Bar& bar = panels.at(jumps[index].jump.is_ladder() ? 0 : 1)
                         .emplace_back(uses_bar(exact, sample, index));
    reach = std::max({reach, std::isfinite(bar.value) ? bar.value : 0, bar.sampled.value_or(0)});
  }
  for (const bool ladders : {true, false}) {
    auto& bars = panels.at(ladders ? 0 : 1);
    if (bars.empty()) continue;
    add_panel_title(picture, fmt::format("{}{}", ladders ? "Ladders" : "Snakes",
                                         bars.size() > most_bars
                                             ? fmt::format(": the {} most used of {}", most_bars,
                                                           grouped(std::ssize(bars)))
                                             : ""));
    bars.resize(std::min(bars.size(), most_bars));
    add_bars(picture, bars, "Mean uses in a game", reach);
  }
  return picture;
}

Picture draw_sweep(const Sweep& sweep) {
  constexpr std::ptrdiff_t each_end = 12;
  constexpr auto titles =
      word_list("Other dice", "Other rules for finishing", "Starting on another square",
                "Taking one jump away", "Adding one jump");
  auto rows = rows_from_best(sweep);
  if (std::ssize(rows) > 2 * each_end) rows.erase(rows.begin() + each_end, rows.end() - each_end);
  Picture picture(Medium::file, chart_width(Medium::file),
                  {std::string(titles.at(static_cast<std::size_t>(sweep.vary))),
                   game_caption(sweep.game), sweep_note(sweep, rows.size())});

  const Sweep::Row& baseline = sweep.baseline;
  // Against a game with no finite mean, there are only the means themselves to show.
  const bool shows_changes = std::isfinite(baseline.mean.value());
  std::vector<Bar> means;
  std::vector<Bar> spreads;
  std::vector<Bar> chances;
  for (const Sweep::Row* row : rows) {
    const auto bar_of = [&](const Number& figure, const Number& before) {
      const double value = figure.value() - (shows_changes ? before.value() : 0);
      return sweep_bar(
          *row, value,
          shows_changes && std::isfinite(value) ? signed_decimal(value, 3) : decimal(figure, 4));
    };
    means.push_back(bar_of(row->mean, baseline.mean));
    spreads.push_back(bar_of(row->stddev, baseline.stddev));
    chances.push_back(
        sweep_bar(*row, 100 * row->finish_probability.value(), percent(row->finish_probability)));
  }
  if (std::ranges::any_of(means, &Bar::is_marked)) {
    add_legend(picture,
               {{"A ladder that hinders, or a snake that helps", filled(colors::vermilion)}});
  }
  const auto endless =
      std::ranges::count_if(rows, [](const Sweep::Row* row) { return has_infinite_mean(*row); });
  if (endless < std::ssize(rows)) {
    add_bars(picture, means, shows_changes ? "Change in the mean (turns)" : "Mean (turns)");
    add_bars(
        picture, spreads,
        shows_changes ? "Change in the standard deviation (turns)" : "Standard deviation (turns)");
  }
  if (endless > 0) add_bars(picture, chances, "Chance of finishing (%)", 100);
  return picture;
}

}  // namespace ladders

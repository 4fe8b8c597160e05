#include <algorithm>
#include <array>
#include <cmath>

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

/// Rises with the uses, through those that are past a double's range.
double order_of(const Bar& bar) { return std::isnan(bar.value) ? 1e308 : bar.value; }

}  // namespace

Picture draw_jumps(const Game& game, const std::vector<JumpFigures>& jumps,
                   const Simulation* sample, double width) {
  constexpr std::size_t most_bars = 12;
  Picture picture(width, "How often each ladder and snake is used",
                  game_caption(game) + (jumps.empty() ? " This board has neither." : ""));
  if (sample != nullptr && !jumps.empty()) {
    add_legend(picture, {{"Exact, ladders", filled(colors::sky)},
                         {"Exact, snakes", filled(colors::orange)},
                         {counted(sample->games, "game") + " played", stroked(colors::ink, 4)}});
  }
  std::array<std::vector<Bar>, 2> panels;
  double reach = 0;
  for (std::size_t i = 0; i < jumps.size(); ++i) {
    const auto& [jump, uses, probability] = jumps[i];
    Bar bar{jump_label(jump), uses.value(), decimal(uses, 3),
            jump.is_ladder() ? colors::sky : colors::orange};
    if (sample != nullptr)
      bar.sampled =
          static_cast<double>(sample->jumps[i].count) / static_cast<double>(sample->games);
    reach = std::max({reach, std::isfinite(bar.value) ? bar.value : 0, bar.sampled.value_or(0)});
    panels.at(jump.is_ladder() ? 0 : 1).push_back(std::move(bar));
  }
  for (const bool ladders : {true, false}) {
    auto& bars = panels.at(ladders ? 0 : 1);
    if (bars.empty()) continue;
    std::ranges::stable_sort(bars, std::greater{}, order_of);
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

Picture draw_sweep(const Sweep& sweep, double width) {
  constexpr std::size_t each_end = 12;
  constexpr auto titles =
      word_list("Other dice", "Other rules for finishing", "Starting on another square",
                "Taking one jump away", "Adding one jump");
  const Sweep::Row& baseline = sweep.baseline;
  // Against a game with no finite mean, there are only the means themselves to show.
  const bool shows_changes = std::isfinite(baseline.mean.value());
  const std::size_t count = sweep.rows.size();
  std::string subtitle =
      fmt::format("{} As it is, the mean is {} and the standard deviation {}.",
                  game_caption(sweep.game), decimal(baseline.mean, 4), decimal(baseline.stddev, 4));
  if (count > 2 * each_end)
    subtitle += fmt::format(" These are the {0} shortest and the {0} longest games of {1}.",
                            each_end, grouped(count));
  Picture picture(width, std::string(titles.at(static_cast<std::size_t>(sweep.vary))),
                  count == 0 ? subtitle + " There is nothing to vary." : subtitle);

  std::vector<Bar> means;
  std::vector<Bar> spreads;
  for (std::size_t i = 0; i < count; ++i) {
    if (i >= each_end && i + each_end < count) continue;
    const Sweep::Row& row = sweep.rows[i];
    const std::string label =
        row.jump ? fmt::format("{} {}", kind_name(*row.jump), jump_label(*row.jump))
                 : shortened(row.label, 20);
    const auto bar_of = [&](const Number& figure, const Number& before) {
      const double value = figure.value() - (shows_changes ? before.value() : 0);
      return Bar{
          label,
          value,
          shows_changes && std::isfinite(value) ? signed_decimal(value, 3) : decimal(figure, 4),
          row.paradox ? colors::vermilion : colors::blue,
          std::nullopt,
          row.paradox};
    };
    means.push_back(bar_of(row.mean, baseline.mean));
    spreads.push_back(bar_of(row.stddev, baseline.stddev));
  }
  if (std::ranges::any_of(means, &Bar::is_marked)) {
    add_legend(picture,
               {{"A ladder that hinders, or a snake that helps", filled(colors::vermilion)}});
  }
  if (count == 0) return picture;
  add_bars(picture, means, shows_changes ? "Change in the mean (turns)" : "Mean (turns)");
  add_bars(
      picture, spreads,
      shows_changes ? "Change in the standard deviation (turns)" : "Standard deviation (turns)");
  return picture;
}

}  // namespace ladders

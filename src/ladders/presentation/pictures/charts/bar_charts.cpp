#include <algorithm>
#include <cmath>

#include "ladders/base/words/names.hpp"
#include "ladders/presentation/pictures/charts/chart.hpp"
#include "ladders/presentation/pictures/charts/charts.hpp"
#include "ladders/presentation/wording/special_squares.hpp"
#include "ladders/presentation/wording/wording.hpp"

namespace ladders {
namespace {

/// The bars of one kind of thing, the most used first.
struct UsesPanel {
  std::string_view title;
  Color color;
  std::vector<Bar> bars;
};

std::vector<UsesPanel> uses_panels(const Analysis& exact, const Simulation* sample) {
  std::vector<UsesPanel> panels{
      {"Ladders", colors::sky}, {"Snakes", colors::orange}, {"Special squares", colors::purple}};
  const auto add = [&](UsesPanel& panel, std::string label, const Number& uses, auto counts,
                       std::size_t index) {
    panel.bars.push_back({std::move(label), uses.value(), grouped_decimal(uses, 3), panel.color});
    if (sample != nullptr && std::isfinite(uses.value()))
      panel.bars.back().sampled =
          static_cast<double>((sample->*counts)[index].count) / static_cast<double>(sample->games);
  };
  for (const JumpFigures* row : most_used_first(*exact.jumps))
    add(panels[row->jump.is_ladder() ? 0 : 1], jump_label(row->jump), row->uses, &Simulation::jumps,
        row - exact.jumps->data());
  for (const EffectFigures* row : most_used_first(exact.effects)) {
    const std::string caption = caption_of(exact.game, row->square);
    const std::string name = shortened(caption.empty() ? printable(row->effect) : caption, 14);
    add(panels[2], fmt::format("{}: {}", row->square, name), row->uses, &Simulation::effects,
        row - exact.effects.data());
  }
  std::erase_if(panels, [](const UsesPanel& panel) { return panel.bars.empty(); });
  return panels;
}

std::string uses_note(const Analysis& exact, const std::vector<UsesPanel>& panels,
                      const Simulation* sample) {
  if (panels.empty()) return "This board has neither.";
  bool has_infinite = false;
  bool has_huge = false;
  for (const UsesPanel& panel : panels) {
    for (const Bar& bar : panel.bars) {
      has_infinite = has_infinite || std::isinf(bar.value);
      has_huge = has_huge || std::isnan(bar.value);
    }
  }
  std::string note = must_finish(exact) ? "" : "Games that never finish count too.";
  if (has_infinite)
    note += " A jump that a trapped piece takes for ever has infinite uses, and no bar.";
  if (has_huge) note += " Figures too large to draw have no bar.";
  return note + capped_note(sample);
}

std::string uses_title(const Game& game) {
  if (game.effects.empty()) return "How often each ladder and snake is used";
  return fmt::format("How often each {}special square is used",
                     game.jumps.empty() ? "" : "jump and ");
}

std::string sweep_note(const Sweep& sweep, std::size_t shown) {
  std::string note = baseline_note(sweep);
  if (shown < sweep.rows.size())
    note += fmt::format(" These are the {0} shortest and the {0} longest games of {1}.", shown / 2,
                        grouped(std::ssize(sweep.rows)));
  return shown == 0 ? note + " There is nothing to vary." : note;
}

Bar sweep_bar(const Sweep& sweep, const Sweep::Row& row, double value, std::string note) {
  return {.label = shortened(change_name(sweep, row), 28),
          .value = value,
          .note = std::move(note),
          .color = row.paradox ? colors::vermilion : colors::blue,
          .is_marked = row.paradox};
}

}  // namespace

Picture draw_jumps(const Analysis& exact, const Simulation* sample, Medium medium) {
  constexpr std::ptrdiff_t most_bars = 12;
  std::vector<UsesPanel> panels = uses_panels(exact, sample);
  Picture picture(medium, chart_width(medium),
                  {uses_title(exact.game), game_caption(exact.game, exact.at),
                   uses_note(exact, panels, sample)});
  std::vector<LegendEntry> legend;
  double reach = 0;
  for (const UsesPanel& panel : panels) {
    legend.push_back({"Exact, " + lowercase(panel.title), filled(panel.color)});
    for (const Bar& bar : panel.bars)
      reach = std::max({reach, std::isfinite(bar.value) ? bar.value : 0, bar.sampled.value_or(0)});
  }
  if (sample != nullptr && !panels.empty()) {
    legend.push_back({counted(sample->games, "game") + " played", stroked(colors::ink, 4)});
    add_legend(picture, legend);
  }
  for (auto& [title, color, bars] : panels) {
    const auto count = std::ssize(bars);
    const std::string cut =
        count > most_bars ? fmt::format(": the {} most used of {}", most_bars, grouped(count)) : "";
    add_panel_title(picture, std::string(title) + cut);
    bars.resize(std::min(count, most_bars));
    add_bars(picture, bars, "Mean uses in a game", reach);
  }
  return picture;
}

std::string baseline_note(const Sweep& sweep) {
  const Sweep::Row& baseline = sweep.baseline;
  return has_infinite_mean(baseline)
             ? fmt::format("As it is, the chance of finishing is {}, so the mean is infinite.",
                           percent(baseline.finish_probability))
             : fmt::format("As it is, the mean is {} and the standard deviation {}.",
                           decimal(baseline.mean, 4), decimal(baseline.stddev, 4));
}

Picture draw_sweep_bars(const Sweep& sweep) {
  constexpr std::ptrdiff_t each_end = 12;
  constexpr auto titles =
      word_list("Other dice", "Other rules for finishing", "Starting on another square",
                "Taking one jump away", "Adding one jump");
  auto rows = rows_from_best(sweep);
  if (std::ssize(rows) > 2 * each_end) rows.erase(rows.begin() + each_end, rows.end() - each_end);
  Picture picture(Medium::file, chart_width(Medium::file),
                  {sweep.vary == Vary::remove && !sweep.game.effects.empty()
                       ? "Taking one jump or effect away"
                       : std::string(titles.at(static_cast<std::size_t>(sweep.vary))),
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
          sweep, *row, value,
          shows_changes && std::isfinite(value) ? signed_decimal(value, 3) : decimal(figure, 4));
    };
    means.push_back(bar_of(row->mean, baseline.mean));
    spreads.push_back(bar_of(row->stddev, baseline.stddev));
    chances.push_back(sweep_bar(sweep, *row, 100 * row->finish_probability.value(),
                                percent(row->finish_probability)));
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

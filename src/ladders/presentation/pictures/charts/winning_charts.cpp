#include "ladders/presentation/pictures/charts/winning_charts.hpp"

#include <map>
#include <set>

#include "ladders/presentation/pictures/charts/charts.hpp"
#include "ladders/presentation/pictures/charts/color_bar.hpp"
#include "ladders/presentation/pictures/palette.hpp"
#include "ladders/presentation/wording/strategy_wording.hpp"
#include "ladders/rules/settings/traits.hpp"

namespace ladders {
namespace {

using WinningRun = WinningStrategy::Run;

Square lowest_square(const Game& game) { return pieces_wait_to_enter(game) ? waiting_square : 0; }

/// The mover's square goes upwards, and the other's across.
Axes add_position_axes(Picture& picture, const Game& game) {
  const double first = lowest_square(game) - 0.5;
  const double last = game.squares - 0.5;
  Axes axes(picture, {"The other player's square", first, last, true},
            {presses_luck(game) ? "Where your turn began" : "Your square", first, last, true},
            std::nullopt);
  picture.add(Rectangle{axes.box(), {colors::white, colors::faint_ink}});
  return axes;
}

/// `color_of(run)` gives nothing for a run that is not drawn. On a large board, only every few
/// squares are.
template <class ColorOf>
void add_runs(Picture& picture, const Axes& axes, const WinningStrategy& winning,
              const ColorOf& color_of) {
  constexpr int most_cells = 200;
  const Square lowest = lowest_square(winning.game);
  const Square end = winning.game.squares;
  const int stride = (end - lowest - 1) / most_cells + 1;
  const auto rounded_up = [&](Square square) {
    return std::min(lowest + (square - lowest + stride - 1) / stride * stride, end);
  };
  const std::vector<WinningRun>& runs = winning.runs;
  const auto is_in_one_row = [](const WinningRun& one, const WinningRun& other) {
    return one.square == other.square && one.when == other.when;
  };
  for (std::size_t begin = 0, next = 1; begin < runs.size(); begin = next++) {
    const WinningRun& run = runs[begin];
    const std::optional<Color> color = color_of(run);
    if (!color || rounded_up(run.square) != run.square) continue;
    const auto row_goes_on = [&] { return next < runs.size() && is_in_one_row(run, runs[next]); };
    while (row_goes_on() && color_of(runs[next]) == color) ++next;
    const Square left = rounded_up(run.other_first);
    const Square right =
        rounded_up(row_goes_on() ? runs[next].other_first : runs[next - 1].other_last + 1);
    if (left < right)
      picture.add(Rectangle{
          axes.between(left - 0.5, run.square - 0.5, right - 0.5, rounded_up(run.square + 1) - 0.5),
          filled(*color)});
  }
}

void add_choice_map(Picture& picture, const WinningStrategy& winning, Moment when) {
  const auto favourite = [](const WinningRun& run) {
    return run.when == Moment::rolled ? run.choice.substr(0, run.choice.find(' ')) : run.choice;
  };
  // Shorter first, which puts numbers and dice in order.
  std::set<std::pair<std::size_t, std::string>> choices;
  for (const WinningRun& run : winning.runs) {
    if (run.when == when) choices.emplace(favourite(run).size(), favourite(run));
  }
  if (choices.empty()) return;
  add_panel_title(picture, when == Moment::rolled ? "Which value to hope for"
                                                  : runs_heading(when, winning.game).first);
  std::map<std::string, Color> colors_by_choice;
  std::vector<LegendEntry> legend;
  for (const auto& [size, choice] : choices) {
    const bool is_shared =
        choices.size() > choice_colors.size() && legend.size() + 1 >= choice_colors.size();
    const Color color = is_shared ? choice_colors.back() : choice_colors.at(legend.size());
    colors_by_choice[choice] = color;
    if (legend.size() < choice_colors.size())
      legend.push_back({is_shared ? "Others" : printable(shortened(choice, 30)), filled(color)});
  }
  add_legend(picture, legend);
  add_runs(picture, add_position_axes(picture, winning.game), winning, [&](const WinningRun& run) {
    return run.when == when ? std::optional(colors_by_choice.at(favourite(run))) : std::nullopt;
  });
}

void add_stopping_map(Picture& picture, const WinningStrategy& winning) {
  const auto total_of = [](const WinningRun& run) {
    return run.least_total ? static_cast<double>(*run.least_total) : undefined;
  };
  std::vector<double> totals(winning.runs.size());
  std::ranges::transform(winning.runs, totals.begin(), total_of);
  ColorBar bar = ColorBar::for_values(totals, ColorScale::linear);
  bar.name_of_none = "Never";
  add_panel_title(picture, "When to stop");
  add_runs(picture, add_position_axes(picture, winning.game), winning, [&](const WinningRun& run) {
    return std::optional(bar.color(bar.level(total_of(run))));
  });
  bar.add_to(picture, "The least total of a turn at which to stop");
}

void add_difference_map(Picture& picture, const WinningStrategy& winning) {
  add_legend(picture, {{"Another choice is better", filled(colors::vermilion)},
                       {"The fastest is as good", filled(colors::sky)}});
  // A square with several moments of choosing shows a difference in any of them.
  const Axes axes = add_position_axes(picture, winning.game);
  add_runs(picture, axes, winning, [](const WinningRun&) { return std::optional(colors::sky); });
  add_runs(picture, axes, winning, [](const WinningRun& run) {
    return run.gain > 0 ? std::optional(colors::vermilion) : std::nullopt;
  });
}

}  // namespace

Picture draw_winning_strategy(const WinningStrategy& winning) {
  constexpr double width = 600;
  Picture picture(
      Medium::file, width,
      {"How to win against another player", game_caption(winning.game),
       "Both play to win. A row is white if there is nothing to choose on its square."});
  if (presses_luck(winning.game)) {
    add_stopping_map(picture, winning);
  } else {
    for (const Moment when : {Moment::before, Moment::rolled, Moment::landed})
      add_choice_map(picture, winning, when);
  }
  add_panel_title(picture, "Where that differs from playing for speed");
  add_difference_map(picture, winning);
  return picture;
}

Picture draw_differences_for_page(const WinningStrategy& winning) {
  Picture picture(Medium::page, chart_width(Medium::page),
                  {"Where playing to win differs from playing for speed"});
  add_difference_map(picture, winning);
  return picture;
}

}  // namespace ladders

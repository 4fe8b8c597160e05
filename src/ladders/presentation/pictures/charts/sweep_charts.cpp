// The picture that suits each kind of sweep.

#include <algorithm>
#include <cmath>
#include <map>

#include "ladders/base/numbers/scalar.hpp"
#include "ladders/base/words/words.hpp"
#include "ladders/presentation/pictures/boards/heatmap.hpp"
#include "ladders/presentation/pictures/charts/charts.hpp"
#include "ladders/presentation/wording/wording.hpp"

namespace ladders {
namespace {

bool has_finite_mean(const Sweep::Row& row) { return std::isfinite(row.mean.value()); }

/// By the sides of its die, each row; nothing unless all are dice such as `2d6` that differ in that
/// alone.
std::optional<std::map<std::int64_t, const Sweep::Row*>> rows_by_sides(const Sweep& sweep) {
  const std::string& first = sweep.rows.front().label;
  const std::string prefix = first.substr(0, first.find('d') + 1);
  std::map<std::int64_t, const Sweep::Row*> rows;
  for (const Sweep::Row& row : sweep.rows) {
    const auto sides =
        row.label.starts_with(prefix) ? parse_whole(row.label.substr(prefix.size())) : std::nullopt;
    if (prefix.empty() || !sides) return std::nullopt;
    rows[*sides] = &row;
  }
  return rows.size() > 1 ? std::optional(rows) : std::nullopt;
}

Picture draw_dice_sweep(const Sweep& sweep, const std::map<std::int64_t, const Sweep::Row*>& rows) {
  std::vector<Point> means;
  std::vector<Point> spreads;
  std::vector<std::string> without_mean;
  double highest = 0;
  for (const auto& [sides, row] : rows) {
    means.push_back({static_cast<double>(sides), row->mean.value()});
    spreads.push_back({static_cast<double>(sides), row->stddev.value()});
    if (has_finite_mean(*row)) {
      highest = std::max(highest, std::fmax(row->mean.value(), row->stddev.value()));
    } else {
      without_mean.push_back(row->label);
    }
  }
  std::string note = baseline_note(sweep);
  if (!without_mean.empty())
    note += fmt::format(" There is no finite mean with {}.", listed(without_mean, "or"));
  Picture picture(Medium::file, chart_width(Medium::file),
                  {"Other dice", game_caption(sweep.game), note});
  const Sweep::Row& best = sweep.rows.front();
  const Paint means_paint = stroked(colors::blue, 2.5);
  const Paint spreads_paint = stroked(colors::green, 2, 6);
  add_legend(picture, {{"Mean", means_paint},
                       {"Standard deviation", spreads_paint},
                       {fmt::format("Shortest: {}, with {}", best.label, decimal(best.mean, 4)),
                        filled(colors::vermilion)}});
  const Axes axes(picture, {"Sides of the die", means.front().x - 0.5, means.back().x + 0.5, true},
                  {"Turns", 0, highest > 0 ? 1.08 * highest : 1}, picture.width / 2);
  axes.add_curve(picture, spreads, spreads_paint);
  axes.add_curve(picture, means, means_paint);
  constexpr std::size_t most_dots = 60;
  for (const auto& [sides, row] : rows) {
    const Point place = axes.at(static_cast<double>(sides), row->mean.value());
    if (row == &best) {
      picture.add(Circle{place, 6, filled(colors::vermilion)});
    } else if (has_finite_mean(*row) && rows.size() <= most_dots) {
      picture.add(Circle{place, 3.5, filled(colors::blue)});
    }
  }
  return picture;
}

/// Of the means or, if none is finite, of the chances of finishing.
Picture draw_start_sweep(const Sweep& sweep) {
  const bool shows_means = has_finite_mean(sweep.rows.front());
  SquareValues squares{{"Starting on another square", game_caption(sweep.game),
                        baseline_note(sweep) + " A piece that starts on a jump does not take it."},
                       shows_means ? "Mean turns" : "Chance of finishing"};
  for (const Sweep::Row& row : sweep.rows) {
    const double value = (shows_means ? row.mean : row.finish_probability).value();
    if (!std::isnan(value)) squares.values.emplace_back(small_number(row.label), value);
  }
  return draw_square_values(sweep.game, std::move(squares));
}

/// Every new jump as a cell, by its first square and its last.
void add_jump_map(Picture& picture, const Sweep& sweep) {
  constexpr int most_bins = 120;
  const Square last = sweep.game.squares;
  const int bin = (last - 1) / most_bins + 1;
  const int bins = (last - 1) / bin + 1;
  std::vector<double> changes(static_cast<std::size_t>(bins) * bins, undefined);
  std::vector<bool> has_paradox(changes.size());
  for (const Sweep::Row& row : sweep.rows) {
    const int cell = (row.jump->from - 1) / bin * bins + (row.jump->to - 1) / bin;
    changes[cell] = std::fmax(changes[cell], std::abs(row.change.value()));
    has_paradox[cell] = has_paradox[cell] || (row.paradox && has_finite_mean(row));
  }
  if (bin > 1)
    picture.add_paragraph(fmt::format("A cell holds the jumps between two runs of {} squares, and "
                                      "shows the largest change, or any paradox.",
                                      bin),
                          {.color = colors::faint_ink});
  const auto edge = [&](int index) { return std::min(index * bin, last) + 0.5; };
  const Axes axes(picture, {"First square of the new jump", edge(0), edge(bins), true},
                  {"Last square: ladders above the line, snakes below", edge(0), edge(bins), true},
                  std::nullopt);
  const ColorBar bar = ColorBar::for_values(changes, ColorScale::linear);
  picture.add(Rectangle{axes.box(), filled(bar.color(0))});
  for (int from = 0; from < bins; ++from) {
    for (int to = 0; to < bins; ++to) {
      const int cell = from * bins + to;
      if (std::isnan(changes[cell])) continue;
      picture.add(Rectangle{
          axes.between(edge(from), edge(to), edge(from + 1), edge(to + 1)),
          filled(has_paradox[cell] ? colors::vermilion : bar.color(bar.level(changes[cell])))});
    }
  }
  picture.add_line(axes.box().at(0, 1), axes.box().at(1, 0), stroked(colors::ink));
  bar.add_to(picture, "Turns gained or lost");
}

Picture draw_added_jumps(const Sweep& sweep) {
  constexpr std::size_t most_bars = 5;
  std::vector<const Sweep::Row*> snakes;
  std::vector<const Sweep::Row*> ladders;
  for (const Sweep::Row& row : sweep.rows) {
    if (row.paradox && has_finite_mean(row))
      (row.jump->is_ladder() ? ladders : snakes).push_back(&row);
  }
  Picture picture(
      Medium::file, chart_width(Medium::file),
      {"Adding one jump", game_caption(sweep.game),
       fmt::format("{} Of {}, {} would lengthen the game, and {} would shorten it.",
                   baseline_note(sweep), counted(std::ssize(sweep.rows), "new jump"),
                   counted(std::ssize(ladders), "ladder"), counted(std::ssize(snakes), "snake"))});
  add_legend(picture, {{"A paradox: a ladder that hinders, or a snake that helps",
                        filled(colors::vermilion)}});
  add_jump_map(picture, sweep);
  snakes.resize(std::min(snakes.size(), most_bars));
  snakes.insert(snakes.end(),
                ladders.end() - static_cast<std::ptrdiff_t>(std::min(ladders.size(), most_bars)),
                ladders.end());
  if (snakes.empty()) return picture;
  std::vector<Bar> bars;
  bars.reserve(snakes.size());
  for (const Sweep::Row* row : snakes)
    bars.push_back({jump_name(*row->jump), row->change.value(), signed_decimal(row->change, 3),
                    colors::vermilion});
  add_panel_title(picture, "The strongest paradoxes");
  add_bars(picture, bars, "Change in the mean (turns)");
  return picture;
}

}  // namespace

Picture draw_sweep(const Sweep& sweep) {
  if (sweep.vary == Vary::players) return draw_player_sweep(sweep);
  // Bars can say in words what no axis can show.
  const auto is_beyond = [](const Sweep::Row& row) {
    return row.mean.log10_beyond_range().has_value();
  };
  if (sweep.rows.empty() || std::ranges::any_of(sweep.rows, is_beyond))
    return draw_sweep_bars(sweep);
  if (sweep.vary == Vary::start) return draw_start_sweep(sweep);
  // The jumps from one square would be a single column of the map.
  const bool fills_map = std::ssize(sweep.rows) > sweep.game.squares;
  if (sweep.vary == Vary::add && fills_map && has_finite_mean(sweep.baseline))
    return draw_added_jumps(sweep);
  if (sweep.vary == Vary::dice && has_finite_mean(sweep.rows.front())) {
    if (const auto rows = rows_by_sides(sweep)) return draw_dice_sweep(sweep, *rows);
  }
  return draw_sweep_bars(sweep);
}

}  // namespace ladders

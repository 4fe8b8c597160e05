#include <algorithm>
#include <cmath>
#include <span>

#include "ladders/presentation/terminal/page.hpp"

namespace ladders {
namespace {

/// What a sweep aims at in each row.
constexpr double sweep_error = 1e-9;

using RowList = std::vector<const Sweep::Row*>;

std::string what_changed(const Page& page, const Sweep& sweep, const Sweep::Row& row) {
  if (row.effect) return page.tinted(printable(shortened(sweep.game.effects.at(*row.effect), 24)));
  if (!row.jump) return "";
  return page.tinted(fmt::format("{} to {}", kind_name(*row.jump), row.jump->to), *row.jump);
}

std::string change_text(Page& page, const Sweep::Row& row) {
  // A difference is less exact than the means that it is taken from.
  const double error = sweep_error * row.mean.value() / std::abs(row.change.value());
  const bool is_gain = row.change.value() > 0 && std::isfinite(row.change.value());
  return (is_gain ? "+" : "") + (std::isfinite(error) ? page.figures().bounded(row.change, error, 4)
                                                      : decimal(row.change, 4));
}

void print_turn_time(Page& page, const Sweep& result) {
  page.paragraph(fmt::format("Minutes are {}at {} seconds a turn.",
                             result.vary == Vary::players ? "" : "for one player, ",
                             result.turn_seconds.value_or(usual_turn_seconds)));
}

void print_changes(Page& page, const Sweep& result, const RowList& rows) {
  constexpr auto headings = word_list("Dice", "Finish", "Start", "Removed", "Added");
  const bool may_not_end = std::ranges::any_of(
      rows, [](const Sweep::Row* row) { return row->finish_probability.value() != 1; });
  const std::string heading(headings.at(static_cast<std::size_t>(result.vary)));
  const Row columns{heading,   "", "Mean", "Change", "Std. dev.", may_not_end ? "Finishes" : "",
                    "Minutes", ""};
  page.table({columns, "llrrrrrl"}, rows, [&](const Sweep::Row* row) {
    return Row{row->label,
               what_changed(page, result, *row),
               page.figure(row->mean),
               change_text(page, *row),
               page.figures().decimal(row->stddev),
               may_not_end ? page.chance(row->finish_probability) : "",
               decimal(minutes_for(row->mean, result.turn_seconds), 3),
               row->paradox ? "paradox" : ""};
  });
}

void print_paradoxes(Page& page, const Sweep& result, bool ladders) {
  constexpr std::size_t most_shown = 5;
  RowList rows;
  for (const auto& row : result.rows) {
    if (row.paradox && row.jump->is_ladder() == ladders) rows.push_back(&row);
  }
  if (rows.empty()) return;
  if (ladders == (result.vary == Vary::add)) std::ranges::reverse(rows);

  page.heading(fmt::format("Paradox: {} the game {}",
                           counted(std::ssize(rows), ladders ? "ladder" : "snake") +
                               (rows.size() == 1 ? " makes" : " make"),
                           ladders ? "longer" : "shorter"));
  RowList shown(rows.begin(),
                rows.begin() + static_cast<std::ptrdiff_t>(std::min(rows.size(), most_shown)));
  constexpr int short_span = 2;
  for (const Sweep::Row* row : std::span(rows).subspan(shown.size())) {
    if (shown.size() < 2 * most_shown && std::abs(row->jump->to - row->jump->from) <= short_span)
      shown.push_back(row);
  }
  if (shown.size() < rows.size())
    page.paragraph("The strongest, then the strongest of one or two squares:");
  print_changes(page, result, shown);
}

void print_races(Page& page, const Sweep& result) {
  const auto& rows = result.rows;
  const bool may_not_end = std::ranges::any_of(
      rows, [](const Sweep::Row& row) { return row.finish_probability.value() != 1; });
  page.heading("Races, by the number of players");
  const Row columns{"Players",
                    "Mean turns",
                    "Std. dev.",
                    may_not_end ? "Rounds if won" : "Rounds",
                    "First wins",
                    "Last wins",
                    may_not_end ? "Somebody wins" : "",
                    "Minutes",
                    ""};
  page.table({columns, "rrrrrrrrl"}, rows, [&](const Sweep::Row& row) {
    const Sweep::RaceFigures& race = *row.race;
    const int digits = race.games ? 4 : 6;
    return Row{row.label,
               page.figure(row.mean, digits),
               page.figures().decimal(row.stddev, digits),
               page.figure(race.rounds, digits),
               page.chance(race.first_wins),
               page.chance(race.last_wins),
               may_not_end ? page.chance(row.finish_probability) : "",
               decimal(minutes_for(row.mean, result.turn_seconds), 3),
               race.games ? "sampled" : ""};
  });
  page.paragraph("Turns are those of all players together. A round is one turn for each.");
  print_turn_time(page, result);
}

}  // namespace

template <>
void print(Page& page, const Sweep& result) {
  constexpr std::ptrdiff_t each_end = 10;
  page.figures().set_bound(sweep_error);
  page.answer(result);
  page.introduce(result.game, {}, result.plays_for);
  if (result.vary == Vary::players) return print_races(page, result);
  const Sweep::Row& baseline = result.baseline;
  page.paragraph(
      has_infinite_mean(baseline)
          ? fmt::format("As it is, the game's chance of finishing is {}, so its mean is infinite.",
                        page.chance(baseline.finish_probability))
          : fmt::format("As it is, the game's mean is {} turns and its standard deviation {}.",
                        page.figure(baseline.mean), page.figures().decimal(baseline.stddev)));
  const RowList rows = rows_from_best(result);
  if (rows.size() <= (page.shows_all() ? TableLayout().longest : 4 * each_end)) {
    page.heading(fmt::format("{}, from the shortest game to the longest, in turns",
                             counted(std::ssize(rows), "change")));
    print_changes(page, result, rows);
  } else {
    page.heading(
        fmt::format("The shortest games of {}, in turns", counted(std::ssize(rows), "change")));
    print_changes(page, result, {rows.begin(), rows.begin() + each_end});
    page.heading("The longest");
    print_changes(page, result, {rows.end() - each_end, rows.end()});
    page.paragraph(message("`format=csv` gives every row."));
  }
  print_turn_time(page, result);
  print_paradoxes(page, result, true);
  print_paradoxes(page, result, false);
}

}  // namespace ladders

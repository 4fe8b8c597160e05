#include <algorithm>
#include <array>
#include <cmath>

#include "ladders/presentation/terminal/page.hpp"
#include "ladders/presentation/terminal/ring_pages.hpp"
#include "ladders/presentation/wording/special_squares.hpp"

namespace ladders {
namespace {

/// Bins of a round width, the last of which takes the rest of the tail.
void print_histogram(Page& page, const Simulation& result) {
  constexpr double shown_share = 0.995;
  constexpr double most_bins = 32;
  const auto games = static_cast<double>(result.games);
  const auto end = std::ranges::find_if(result.histogram, [&](const auto& bin) {
    return bin.cumulative >= shown_share * result.histogram.back().cumulative;
  });
  const auto width = static_cast<std::int64_t>(round_step(
      std::max(1.0, static_cast<double>(end->turns - *result.length.min + 1) / most_bins)));
  const std::int64_t first = *result.length.min / width;
  std::vector<std::int64_t> counts(std::min(end->turns / width + 1, *result.length.max / width) -
                                   first + 1);
  for (const auto& bin : result.histogram)
    counts[std::min<std::int64_t>(bin.turns / width - first, std::ssize(counts) - 1)] += bin.games;

  const auto& exact = result.exact_cumulative;
  const auto exact_before = [&](std::int64_t turn) {
    return turn == 0 ? 0 : exact[std::min<std::int64_t>(turn, std::ssize(exact)) - 1];
  };
  const auto peak = static_cast<double>(std::ranges::max(counts));
  std::vector<Row> rows;
  std::int64_t left = result.games;
  for (std::int64_t i = 0; i < std::ssize(counts); left -= counts[i++]) {
    const std::int64_t low = (first + i) * width;
    const std::int64_t high = i + 1 == std::ssize(counts) ? *result.length.max : low + width - 1;
    const auto count = static_cast<double>(counts[i]);
    rows.push_back(
        {low == high ? std::to_string(low) : fmt::format("{}-{}", low, high),
         page.figures().percent(count / games),
         exact.empty() ? "" : page.figures().percent(exact_before(high + 1) - exact_before(low)),
         page.figures().percent(static_cast<double>(left) / games),
         exact.empty() ? "" : page.figures().percent(1 - exact_before(low)),
         Page::bar(count / peak)});
  }
  page.heading("How long the games lasted");
  page.table({"Turns", "Games", exact.empty() ? "" : "(exact)", "These or more",
              exact.empty() ? "" : "(exact)", ""},
             "rrrrrl", rows);
}

/// Of jumps, or of effects. `exact` has the uses that the counts estimate, unless it is empty.
template <class Count, class Figures>
void print_counts(Page& page, const Simulation& result, Row columns,
                  const std::vector<Count>& counts, const std::vector<Figures>& exact) {
  columns.insert(columns.end(), {"Uses a game", exact.empty()         ? ""
                                                : result.exact_capped ? "(exact, capped)"
                                                                      : "(exact)"});
  page.table({columns, "lrrr"}, counts.size(), [&](std::size_t i) {
    const double mean = static_cast<double>(counts[i].count) / static_cast<double>(result.games);
    return Row{page.name_of_use(result.game, counts[i]), grouped(counts[i].count),
               page.figures().decimal(mean, 5), exact.empty() ? "" : page.figure(exact[i].uses, 5)};
  });
}

void print_sampled_uses(Page& page, const Simulation& result) {
  Simulation::Capped exact = result.exact_capped.value_or(Simulation::Capped());
  if (!result.exact_capped && result.exact && result.exact->jumps)
    exact = {.jumps = *result.exact->jumps, .effects = result.exact->effects};
  if (!result.jumps.empty()) {
    page.heading("Snakes and ladders");
    print_counts(page, result, {"Jump", "Times taken"}, result.jumps, exact.jumps);
    if (result.exact && !must_finish(*result.exact))
      page.paragraph(
          "Jumps are counted until the piece finishes or is trapped. One inside a trap would go on "
          "being taken for ever.");
  }
  if (!result.effects.empty()) {
    page.heading("Special squares");
    print_counts(page, result, {"Square", "Times set off"}, result.effects, exact.effects);
  }
}

/// A column of the comparison, from the share of games that finish to the longest.
using Statistics = std::array<std::string, 7>;
constexpr const char* left_out = "left out";

Statistics sampled_statistics(Page& page, const Simulation& result) {
  const auto& length = result.length;
  return {page.figures().percent(
              static_cast<double>(result.finished) / static_cast<double>(result.games), 4),
          page.figures().decimal(length.mean, 7),
          page.figures().decimal(length.stddev, 7),
          turn_count(length.min),
          turn_count(length.mode),
          turn_count(length.median),
          turn_count(length.max)};
}

Statistics uncapped_statistics(Page& page, const Simulation& result) {
  const Analysis* exact = result.exact ? &*result.exact : nullptr;
  const Moments* moments = exact != nullptr && exact->moments ? &*exact->moments : nullptr;
  const Shape* shape = exact != nullptr && exact->shape ? &*exact->shape : nullptr;
  const bool may_not_end = exact != nullptr && !exact->trap_squares.empty();
  // The sample is of the games that finished, and the exact spread and median are of all games.
  const std::string of_all = may_not_end ? " (of all games)" : "";
  return {exact != nullptr ? page.figures().percent(exact->finish_probability, 4) : left_out,
          moments != nullptr ? page.figure(moments->mean_if_finished, 7) : left_out,
          moments != nullptr
              ? page.bounded(moments->stddev, moments->variance_error_bound, 7) + of_all
              : left_out,
          shape != nullptr ? turn_count(shape->min) : left_out,
          shape != nullptr ? turn_count(shape->mode) : left_out,
          shape != nullptr ? turn_count(shape->median, "never") + of_all : left_out,
          shape != nullptr ? turn_count(shape->max, shape->min ? "no limit" : "none") : left_out};
}

Statistics capped_statistics(Page& page, const Simulation::Capped& capped) {
  return {page.figures().percent(capped.finish_probability, 4),
          page.figure(capped.mean, 7),
          page.figure(capped.stddev, 7),
          turn_count(capped.min),
          turn_count(capped.mode),
          turn_count(capped.median),
          turn_count(capped.max, capped.min ? left_out : "none")};
}

std::vector<Row> statistics_side_by_side(std::initializer_list<Statistics> columns,
                                         bool all_finish) {
  std::vector<Row> rows{{"Games that finish"},
                        {all_finish ? "Mean, in turns" : "Mean of those, in turns"},
                        {"Standard deviation"},
                        {"Shortest"},
                        {"Most common (mode)"},
                        {"Median"},
                        {"Longest"}};
  for (const Statistics& column : columns) {
    for (std::size_t i = 0; i < rows.size(); ++i) rows[i].push_back(column.at(i));
  }
  return rows;
}

void print_comparison(Page& page, const Simulation& result) {
  const Statistics sampled = sampled_statistics(page, result);
  const Statistics uncapped = uncapped_statistics(page, result);
  const bool all_finish =
      result.finished == result.games && (!result.exact || must_finish(*result.exact));
  if (!result.exact_capped) {
    return page.table({"", "Sampled", result.capped > 0 ? "Exact, no cap" : "Exact"}, "lrr",
                      statistics_side_by_side({sampled, uncapped}, all_finish));
  }
  page.table({"", "Sampled", "Exact, capped at " + grouped(result.max_turns), "Exact, no cap"},
             "lrrr",
             statistics_side_by_side(
                 {sampled, capped_statistics(page, *result.exact_capped), uncapped}, all_finish));
}

}  // namespace

template <>
void print(Page& page, const Simulation& result) {
  if (result.long_run) return print_ring(page, result);
  page.answer(result);
  page.introduce(result.game, result.at);
  if (result.exact) page.figures().set_bound(result.exact->error_bound);
  if (result.exact && !must_finish(*result.exact)) page.paragraph(trap_sentence(*result.exact));
  page.heading(fmt::format("{}, played with seed {}", counted(result.games, "game"), result.seed));
  print_comparison(page, result);
  if (const Interval range = result.length.mean_ci95; !std::isnan(range.low)) {
    page.paragraph(fmt::format("The 95% confidence interval of the mean is {} to {} turns.",
                               page.figures().decimal(range.low, 7),
                               page.figures().decimal(range.high, 7)));
  }
  if (result.capped + result.stuck > 0) {
    page.paragraph(fmt::format(
        "Not in these lengths: {} stuck where the piece could no longer finish, and {} capped at "
        "{}.",
        counted(result.stuck, "game"), grouped(result.capped), counted(result.max_turns, "turn")));
  }
  if (!result.histogram.empty()) print_histogram(page, result);
  if (page.shows_all()) return print_sampled_uses(page, result);
  if (!result.jumps.empty() || !result.effects.empty()) page.leave_out();
}

}  // namespace ladders

#include <algorithm>
#include <cmath>

#include "ladders/base/numbers/scalar.hpp"
#include "ladders/presentation/report/sections.hpp"
#include "ladders/presentation/wording/special_squares.hpp"

namespace ladders {
namespace {

std::string most_used_sentence(const std::vector<JumpFigures>& jumps) {
  const auto most =
      std::ranges::max(jumps, {}, [](const JumpFigures& row) { return magnitude(row.uses); });
  if (most.uses.value() == 0) return "The piece never lands on any of them, so none is used.";
  if (std::isinf(most.uses.value()))
    return fmt::format("A trapped piece can take the {} again and again, without end.",
                       jump_name(most.jump));
  return fmt::format("No jump is used more than the {}. Its mean number of uses in a game is {}{}.",
                     jump_name(most.jump), grouped_decimal(most.uses, 3),
                     most.probability ? fmt::format(", and {} of games use it at least once",
                                                    percent(*most.probability))
                                      : "");
}

/// The magnitude of the difference of two figures. One within their rounding counts as none.
double gap_between(const Number& a, const Number& b) {
  constexpr double rounding = 1e-11;
  const double low = std::min(magnitude(a), magnitude(b));
  const double high = std::max(magnitude(a), magnitude(b));
  if (low == high || high - low < rounding) return -infinity;
  return high + std::log10(1 - std::pow(10, low - high));
}

/// Whether a game ends at all matters more than how soon.
std::pair<double, double> effect_of(const Sweep::Row& row, const Sweep::Row& baseline) {
  return {gap_between(row.finish_probability, baseline.finish_probability),
          gap_between(row.mean, baseline.mean)};
}

/// The removals that change anything, the greatest change first.
std::vector<Sweep::Row> ranked_removals(const Sweep& sweep) {
  auto rows = sweep.rows;
  const auto effect = [&](const Sweep::Row& row) { return effect_of(row, sweep.baseline); };
  std::erase_if(
      rows, [&](const Sweep::Row& row) { return effect(row) == std::pair(-infinity, -infinity); });
  std::ranges::stable_sort(rows, std::greater{}, effect);
  return rows;
}

void removal_table(Article& page, const Sweep& sweep, const std::vector<Sweep::Row>& shown) {
  const Sweep::Row& baseline = sweep.baseline;
  const bool shows_chances =
      has_infinite_mean(baseline) || std::ranges::any_of(shown, has_infinite_mean);
  const bool shows_means =
      !has_infinite_mean(baseline) || !std::ranges::all_of(shown, has_infinite_mean);
  std::vector<Row> rows;
  for (const Sweep::Row& row : shown) {
    const double points =
        100 * (row.finish_probability.value() - baseline.finish_probability.value());
    rows.push_back({change_name(sweep, row), percent(row.finish_probability),
                    signed_decimal(points, 3), grouped_decimal(row.mean, 4),
                    (row.change.value() > 0 && !has_infinite_mean(row) ? "+" : "") +
                        grouped_decimal(row.change, 3)});
  }
  const bool has_points =
      has_infinite_mean(baseline) && !baseline.finish_probability.log10_beyond_range();
  page.table(
      {"Without", shows_chances ? "Chance of finishing" : "", has_points ? "Change, in points" : "",
       shows_means ? "Mean turns" : "", std::isfinite(baseline.mean.value()) ? "Change" : ""},
      rows);
}

void write_paradoxes(Article& page, const std::vector<Sweep::Row>& rows, bool ladders) {
  std::vector<std::string> labels;
  for (const Sweep::Row& row : rows) {
    if (row.paradox && row.jump->is_ladder() == ladders) labels.push_back(jump_label(*row.jump));
  }
  if (labels.empty()) return;
  page.paragraph(fmt::format("A {}: the game is {} on average without {}{}.",
                             ladders ? "ladder can hinder" : "snake can help",
                             ladders ? "shorter" : "longer", labels.size() > 1 ? "any one of " : "",
                             listed(labels)));
}

}  // namespace

void write_jump_uses(Article& page, const ReportContents& contents) {
  if (contents.game().jumps.empty() && !contents.game().effects.empty()) return;
  page.section("jumps", "The snakes and the ladders");
  if (contents.game().jumps.empty()) return page.paragraph("This board has neither.");
  const auto& jumps = *contents.exact.jumps;
  page.paragraph(most_used_sentence(jumps));
  if (std::ranges::any_of(jumps, [](const JumpFigures& row) { return row.uses.value() != 0; }))
    page.figure(draw_jumps(contents.exact, contents.played(), Medium::page), "uses");
}

void write_effect_uses(Article& page, const ReportContents& contents) {
  constexpr std::size_t most_shown = 20;
  const Analysis& exact = contents.exact;
  if (exact.effects.empty()) return;
  page.section("effects", "The special squares");
  auto shown = most_used_first(exact.effects);
  shown.resize(std::min(shown.size(), most_shown));
  page.paragraph(
      fmt::format("How often a piece sets off each, the most used first{}.",
                  shown.size() < exact.effects.size()
                      ? fmt::format(": {} of {}", shown.size(), grouped(std::ssize(exact.effects)))
                      : ""));
  std::vector<Row> rows;
  rows.reserve(shown.size());
  for (const EffectFigures* row : shown)
    rows.push_back({effect_name(exact.game, row->square), grouped_decimal(row->uses, 3),
                    row->probability ? percent(*row->probability) : ""});
  page.table({"Square", "Uses a game", shown.front()->probability ? "In games" : ""}, rows);
}

void write_removals(Article& page, const ReportContents& contents) {
  constexpr std::size_t most_shown = 6;
  const Game& game = contents.game();
  const std::size_t count = game.jumps.size() + game.effects.size();
  if (count == 0) return;
  const std::string one = game.effects.empty() ? "jump"
                          : game.jumps.empty() ? "effect"
                                               : "jump or effect";
  const std::string many = game.effects.empty() ? "jumps"
                           : game.jumps.empty() ? "effects"
                                                : "jumps and effects";
  page.section("removals", fmt::format("Which {} matter most", many));
  if (!contents.removals)
    return page.paragraph(
        fmt::format("This part is left out, as solving the game again without each of its {} {} "
                    "would take too long.",
                    grouped(static_cast<std::int64_t>(count)), count == 1 ? one : many));
  const Sweep::Row& baseline = contents.removals->baseline;
  const auto ranked = ranked_removals(*contents.removals);
  const std::string measure =
      must_finish(contents.exact)
          ? fmt::format("the mean, which is {} turns", grouped_decimal(baseline.mean, 4))
          : fmt::format("the chance of finishing, which is {}",
                        percent(baseline.finish_probability));
  if (ranked.empty())
    return page.paragraph(fmt::format(
        "None stands out: taking any one {} off the board makes no measurable difference to {}.",
        one, measure));
  auto shown = ranked;
  shown.resize(std::min(shown.size(), most_shown));
  page.paragraph(fmt::format(
      "Each row takes one {} off the board, and solves the game again. The rows are ranked by the "
      "change in {}.{}",
      one, measure,
      shown.size() == count
          ? ""
          : fmt::format(" The other {} {}.", many,
                        shown.size() < ranked.size() ? "matter no more than these"
                                                     : "make no measurable difference")));
  removal_table(page, *contents.removals, shown);
  if (must_finish(contents.exact) && std::ranges::any_of(shown, has_infinite_mean))
    page.paragraph(
        fmt::format("Where the mean is infinite, the piece can be trapped without that {}.", one));
  write_paradoxes(page, ranked, true);
  write_paradoxes(page, ranked, false);
}

}  // namespace ladders

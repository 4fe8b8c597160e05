#include <algorithm>
#include <cmath>
#include <span>

#include "ladders/presentation/terminal/page.hpp"
#include "ladders/presentation/terminal/ring_pages.hpp"
#include "ladders/presentation/wording/changed_face.hpp"
#include "ladders/presentation/wording/special_squares.hpp"
#include "ladders/rules/board/board.hpp"
#include "ladders/rules/settings/rolls.hpp"

namespace ladders {
namespace {

std::string in_unit(Page& page, const Number& number, double error, std::string_view unit) {
  const std::string text = page.bounded(number, error, 10);
  const bool is_finite = std::isfinite(number.value()) || number.log10_beyond_range();
  return is_finite ? fmt::format("{} {}", text, unit) : text;
}

std::string turns_or(const TurnCount& turns, std::string_view otherwise) {
  return turns ? counted(*turns, "turn") : std::string(otherwise);
}

void print_length(Page& page, const Analysis& result) {
  std::vector<Row> rows{{"Chance of finishing",
                         page.chance(result.finish_probability,
                                     std::min(proven_digits(1, result.error_bound, 9) - 3, 6))}};
  if (const auto& moments = result.moments) {
    rows.push_back({"Mean", in_unit(page, moments->mean, moments->error_bound, "turns")});
    if (!must_finish(result))
      rows.push_back({"Mean of the games that finish",
                      in_unit(page, moments->mean_if_finished, result.error_bound, "turns")});
    if (!turn_is_one_roll(result.game))
      rows.push_back({fmt::format("Mean, counting every {}", roll_noun(result.game)),
                      in_unit(page, moments->mean_rolls, result.error_bound,
                              result.game.rules.cards ? "cards" : "rolls")});
    rows.push_back({"Standard deviation",
                    in_unit(page, moments->stddev, moments->variance_error_bound, "turns")});
    if (!page.shows_all()) page.leave_out();
    if (page.shows_all())
      rows.push_back(
          {"Variance", in_unit(page, moments->variance, moments->variance_error_bound, "turns²")});
    if (page.tells_bound(moments->error_bound))
      rows.push_back({"Relative error of the mean", "at most " + bound_text(moments->error_bound)});
  }
  if (const auto& shape = result.shape) {
    rows.push_back({"Shortest", turns_or(shape->min, "none")});
    rows.push_back({"Most likely (mode)", turns_or(shape->mode, "none")});
    rows.push_back({"Half are over by (median)", turns_or(shape->median, "never")});
    for (const auto& quantile : shape->quantiles)
      rows.push_back({fmt::format("{:.0f}% are over by", 100 * quantile.share),
                      turns_or(quantile.turns, "never")});
  }
  page.heading(
      fmt::format("Length of a game, from a chain of {}", counted(result.state_count, "state")));
  page.table({}, "ll", rows);
}

void print_shortest(Page& page, const Analysis& result) {
  const ShortestGame& game = *result.shortest_game;
  if (game.path.empty())
    return page.paragraph("There is no shortest game, as none can be finished.");
  constexpr std::size_t most_shown = 60;
  const std::size_t shown = std::min(game.rolls.size(), most_shown);
  std::vector<std::string> squares;
  for (const Square square : std::span(game.path).first(shown + 1))
    squares.push_back(square_name(square));
  std::vector<std::string> rolls;
  for (std::size_t i = 0; i < shown; ++i) {
    const auto usual = usual_roll(result.game, game.path[i], game.rolls[i]);
    rolls.push_back(usual ? fmt::format("{} (which counts as {})", *usual, game.rolls[i])
                          : roll_name(result.game.rules, game.rolls[i]));
  }
  const bool turns_differ = !turn_is_one_roll(result.game) && !game.rolls.empty();
  page.heading(fmt::format("{}: {}",
                           turns_differ
                               ? fmt::format("A game with the fewest {}s", roll_noun(result.game))
                               : "A shortest game",
                           counted(std::ssize(game.rolls), roll_noun(result.game))));
  page.paragraph(fmt::format(
      "{} {} to go {}{}", result.game.rules.cards ? "Draw" : "Roll",
      shown == 0 ? "nothing" : fmt::to_string(fmt::join(rolls, ", ")), fmt::join(squares, " → "),
      shown < game.rolls.size() ? message(" and on; `format=json` gives the rest.") : "."));
  if (EffectList(result.game).has_draws())
    page.paragraph("Each effect that is drawn by chance falls as it must.");
  if (result.game.rules.pick) page.paragraph("Each roll is the value that is picked.");
  if (turns_differ)
    page.paragraph(rolls_and_turns_sentence(result.game, game.turns.back(),
                                            result.shape ? result.shape->min : std::nullopt));
}

/// Of jumps, or of effects.
template <class Figures>
void print_uses(Page& page, const Game& game, std::string_view title, const std::string& noun,
                const std::vector<Figures>& figures) {
  if (figures.empty()) return;
  const auto rows = most_used_first(figures);
  page.heading(fmt::format("{}, the most used first", title));
  page.table(
      {.columns = {noun, "Uses a game", "In games", ""}, .alignment = "lrrl", .is_extra = true},
      rows, [&](const Figures* row) {
        return Row{page.name_of_use(game, *row), page.figure(row->uses, 4),
                   row->probability ? page.chance(*row->probability) : "",
                   Page::bar(row->uses.value() / rows.front()->uses.value())};
      });
}

void print_squares(Page& page, const std::vector<SquareFigures>& squares) {
  const bool has_chances = !std::isnan(magnitude(squares.front().probability));
  Row columns{"Square", "Visits", "Turns left"};
  if (has_chances) columns.emplace_back("In games");
  page.heading("Squares: the turns begun on each, and the turns left from there");
  page.table({.columns = columns,
              .alignment = has_chances ? "rrrr" : "rrr",
              .longest = 300,
              .side_by_side = true},
             squares, [&](const SquareFigures& square) {
               Row row{square_name(square.square), page.figure(square.visits, 4),
                       page.figure(square.remaining)};
               if (has_chances) row.push_back(page.chance(square.probability));
               return row;
             });
  page.paragraph(has_chances ? "In games: the chance that the piece ever rests on the square."
                             : "The chance of ever resting on each square would take too long.");
}

/// Evenly spread, up to where nearly all of the games that are listed are over.
std::vector<Distribution::Row> rows_at_a_glance(Page& page,
                                                const std::vector<Distribution::Row>& rows) {
  constexpr double most_rows = 30;
  if (std::ssize(rows) <= static_cast<std::ptrdiff_t>(most_rows)) return rows;
  const auto end = std::ranges::find_if(rows, [&](const Distribution::Row& row) {
    return row.cumulative.value() >= 0.99 * rows.back().cumulative.value();
  });
  const auto last = static_cast<std::size_t>(end - rows.begin());
  const auto step =
      static_cast<std::size_t>(round_step(std::max(static_cast<double>(last) / most_rows, 1.0)));
  std::vector<Distribution::Row> shown;
  for (std::size_t row = 0; row < std::min(last + step, rows.size()); row += step)
    shown.push_back(rows[row]);
  page.leave_out();
  return shown;
}

}  // namespace

template <>
void print(Page& page, const Analysis& result) {
  if (result.long_run) return print_ring(page, result);
  page.figures().set_bound(result.error_bound);
  page.answer(result);
  page.introduce(result.game, result.at);
  print_length(page, result);
  if (result.shortest_game) print_shortest(page, result);
  if (result.jumps) print_uses(page, result.game, "Snakes and ladders", "Jump", *result.jumps);
  print_uses(page, result.game, "Special squares", "Square", result.effects);
  if (result.squares && page.shows_all()) print_squares(page, *result.squares);
  if (result.skipped.empty()) return;
  std::vector<std::string> parts;
  for (const Part part : result.skipped) parts.push_back(name_of(part));
  page.paragraph(fmt::format("Left out because they would take too long: {}.", listed(parts)));
}

template <>
void print(Page& page, const Distribution& result) {
  page.answer(result);
  page.introduce(result.game, result.at);
  if (!result.trap_squares.empty())
    page.paragraph(trap_sentence(result.game, result.trap_squares, result.can_finish));
  double peak = 0;
  for (const auto& row : result.rows) peak = std::max(peak, row.probability.value());
  page.heading("The chance that a game lasts n turns");
  page.table({{"Turns", "Exactly n", "At most n", "At least n", ""}, "rrrrl", longest_main_table},
             page.shows_all() ? result.rows : rows_at_a_glance(page, result.rows),
             [&](const Distribution::Row& row) {
               return Row{grouped(row.turn), page.figure(row.probability),
                          page.figure(row.cumulative, 9), page.figure(row.at_least),
                          Page::bar(row.probability.value() / peak)};
             });
}

}  // namespace ladders

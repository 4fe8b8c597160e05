#include <algorithm>
#include <cmath>

#include "ladders/base/numbers/scalar.hpp"
#include "ladders/presentation/terminal/page.hpp"
#include "ladders/rules/board/board.hpp"

namespace ladders {
namespace {

std::string draw_sentence(const Race& race) {
  constexpr double least_rounded = 0.01;
  const double draws = 1 - race.finish_probability.value();
  const std::string share = !std::isfinite(magnitude(race.finish_probability)) ? "All"
                            : draws >= least_rounded ? "About " + percent(draws) + " of"
                                                     : "Some";
  return fmt::format("{} races are draws, as {}.", share, why_nobody_wins(race.game, race.players));
}

std::string chance_of_no_winner(Page& page, const Race& result) {
  if (const Rational* exact = result.finish_probability.exact()) return page.chance(1 - *exact, 4);
  // Taken from 1, a chance near it has only the digits that stand clear of its error.
  const double chance = 1 - std::fmax(result.finish_probability.value(), 0);
  const double least = 1000 * result.error_bound;
  return chance > least ? page.chance(chance, 4) : "under " + percent(1.1 * least, 4);
}

void print_unwon(Page& page, const Race::Sample& sample) {
  std::vector<std::string> causes;
  if (sample.stuck > 0)
    causes.push_back(grouped(sample.stuck) + " could no longer be won, which is a draw");
  if (sample.capped > 0)
    causes.push_back(message("{} reached `max_rounds`", grouped(sample.capped)));
  page.paragraph(fmt::format("Nobody won {}: {}. The lengths are those of the other races.",
                             counted(sample.capped + sample.stuck, "race"),
                             fmt::join(causes, ", and ")));
}

void print_race_quantiles(Page& page, const Race& result) {
  if (result.rounds.quantiles.empty()) return;
  Row columns{result.sample || result.length_sample ? "Share of won races" : "Share of races"};
  Row rounds{"Over by round"};
  Row turns{"Over by turn"};
  for (std::size_t i = 0; i < result.rounds.quantiles.size(); ++i) {
    columns.push_back(fmt::format("{:.0f}%", 100 * result.rounds.quantiles[i].share));
    rounds.push_back(turn_count(result.rounds.quantiles[i].turns, "never"));
    turns.push_back(turn_count(result.total_turns.quantiles[i].turns, "never"));
  }
  page.table(columns, "lrrrr", {rounds, turns});
}

void print_leads(Page& page, const Race::Leads& leads) {
  std::string text = fmt::format("The lead changes hands {} times in a race, on average.",
                                 page.figures().decimal(leads.changes, 4));
  if (!std::isnan(leads.comebacks))
    text += fmt::format(" In {} of won races, the winner was alone in last place at half time.",
                        page.figures().percent(leads.comebacks));
  page.paragraph(text);
}

}  // namespace

template <>
void print(Page& page, const Race& result) {
  if (!result.sample && !result.length_sample) page.figures().set_bound(result.error_bound);
  page.answer(result);
  page.introduce(result.game, {}, result.plays_for);
  if (!result.sample) page.figures().set_bound(result.error_bound);
  const auto& sample = result.sample;
  page.heading(sample ? fmt::format("{} of {}, played with seed {}", counted(sample->games, "race"),
                                    counted(result.players, "player"), sample->seed)
                      : fmt::format("A race of {}", counted(result.players, "player")));
  double best = 0;
  for (const Number& win : result.win) best = std::max(best, win.value());
  page.table(
      {{"Player", result.at.empty() ? "" : "On square", "Wins", sample ? "95% interval" : "", ""},
       "rrrll"},
      result.win.size(), [&](std::size_t seat) {
        const std::string range =
            sample ? fmt::format("{} to {}", page.figures().percent(sample->win_ci95[seat].low, 4),
                                 page.figures().percent(sample->win_ci95[seat].high, 4))
                   : "";
        return Row{
            std::to_string(seat + 1), result.at.empty() ? "" : square_name(result.at[seat]),
            page.chance(result.players == 1 ? result.finish_probability : result.win[seat], 4),
            range, Page::bar(result.win[seat].value() / best)};
      });
  const auto& played = sample ? sample : result.length_sample;
  if (result.length_sample) {
    page.state_bound("Each chance is", result.error_bound);
    page.paragraph(fmt::format("The lengths are from {}, played with seed {}.",
                               counted(played->games, "race"), played->seed));
    page.figures().set_bound(0);
  }
  const double length_error = played ? undefined : result.error_bound;
  if (played && played->capped + played->stuck > 0) {
    print_unwon(page, *played);
  } else if (std::isinf(result.rounds.mean.value())) {
    page.paragraph(fmt::format("{}  The chance that nobody ever finishes is {}.",
                               draw_sentence(result), chance_of_no_winner(page, result)));
  }
  // Where a race can be drawn, its mean and its spread are infinite.
  const bool is_of_won_races = std::isinf(result.rounds.mean.value()) &&
                               !std::isnan(magnitude(result.rounds.mean_if_finished));
  const auto length_row = [&](std::string name, const Race::Length& length, const Interval* range) {
    return Row{
        std::move(name),
        page.bounded(is_of_won_races ? length.mean_if_finished : length.mean, length_error, 8),
        is_of_won_races ? "" : page.figure(length.stddev),
        length.median ? turn_count(*length.median, "never") : "left out",
        range != nullptr ? fmt::format("{} to {}", page.figures().decimal(range->low),
                                       page.figures().decimal(range->high))
                         : ""};
  };
  page.table(
      {"Length", is_of_won_races ? "Mean if won" : "Mean", is_of_won_races ? "" : "Std. dev.",
       "Median", played ? "95% interval of the mean" : ""},
      "lrrrl",
      {length_row("Rounds", result.rounds, played ? &played->rounds_ci95 : nullptr),
       length_row("Turns of all players", result.total_turns,
                  played ? &played->total_turns_ci95 : nullptr)});
  print_race_quantiles(page, result);
  if (!turn_is_one_roll(result.game) && std::isfinite(magnitude(result.mean_total_rolls)))
    page.paragraph(
        fmt::format("{} {} times in a race, on average.",
                    result.game.rules.cards ? "A card is drawn" : "The dice are rolled",
                    page.bounded(result.mean_total_rolls, length_error, played ? 4 : 8)));
  if (result.leads) print_leads(page, *result.leads);
  page.state_bound("Chances, and means as a share of their size, are", length_error);
}

}  // namespace ladders

#include <algorithm>
#include <cmath>

#include "ladders/presentation/report/sections.hpp"
#include "ladders/presentation/wording/strategy_wording.hpp"
#include "ladders/rules/race/meeting.hpp"

namespace ladders {
namespace {

constexpr std::string_view endless_turn =
    "a turn could go on for ever: a piece could be sent back by the others and roll again, time "
    "after time. A limit on the streak of bonus rolls would prevent that.";

bool may_have_no_winner(const Race& race) { return race.finish_probability.value() != 1; }

bool is_ever_won(const Race& race) { return std::isfinite(magnitude(race.finish_probability)); }

std::string nobody_share(const Race& race) {
  // Taking a chance from 1 loses the digits of whichever side is smaller than this.
  constexpr double least_shown = 1e-12;
  const Number& won = race.finish_probability;
  if (std::isfinite(magnitude(won)) && !(won.value() > least_shown))
    return "all but " + percent(won);
  const double share = 1 - won.value();
  return share > 0 && share < least_shown ? "under " + percent(least_shown) : percent(share);
}

void write_pair(Article& page, const ReportContents& contents) {
  const Race& pair = contents.races.front();
  std::string text =
      fmt::format("Of two players, the first wins {0}{1} of games and the second {0}{2}.",
                  pair.sample ? "about " : "", percent(pair.win.front()), percent(pair.win.back()));
  if (may_have_no_winner(pair))
    text += fmt::format(" Nobody wins {} of games, as {}. Those are draws.", nobody_share(pair),
                        why_nobody_wins(contents.game(), 2));
  if (!pair.plays_for.empty()) text += ' ' + aims_sentence(pair.game, pair.plays_for);
  if (std::ranges::count(pair.plays_for, PlaysFor::win) > 0)
    text += " Three or more players ignore each other, and play for speed.";
  page.paragraph(text);
  if (contents.leads_with_race && is_ever_won(pair))
    page.cards({{"First of two wins", percent(pair.win.front())},
                {"Second wins", percent(pair.win.back())},
                {"Draws", nobody_share(pair)},
                {"Mean rounds if won", grouped_decimal(pair.rounds.mean_if_finished, 4)}});
}

}  // namespace

void write_sampled_rows(Article& page, const std::vector<Race>& races) {
  std::vector<std::string> players;
  std::int64_t games = 0;
  std::int64_t capped = 0;
  double widest = 0;
  for (const Race& race : races) {
    if (race.length_sample)
      page.paragraph(
          fmt::format("For {} players the chances are exact, and the lengths are from {}.",
                      race.players, counted(race.length_sample->games, "played race")));
    if (!race.sample) continue;
    players.push_back(std::to_string(race.players));
    games = race.sample->games;
    capped += race.sample->capped;
    for (const Interval range : race.sample->win_ci95)
      widest = std::max(widest, range.high - range.low);
  }
  if (players.empty()) return;
  page.paragraph(fmt::format(
      "For {} players the figures are not exact: a row comes from {}, and its chances are good to "
      "about {:.1g} percentage points.{}",
      listed(players), counted(games, "played race"), 50 * widest,
      capped == 0 ? ""
                  : fmt::format(" The {} stopped for running too long count as won by nobody.",
                                counted(capped, "race"))));
}

void write_races(Article& page, const ReportContents& contents) {
  page.section("first",
               contents.leads_with_race ? "Who wins the race?" : "What going first is worth");
  if (contents.is_over_at_once())
    return page.paragraph("Every piece starts on the last square, so there is no race.");
  if (!can_finish(contents.exact) && !contents.leads_with_race)
    return page.paragraph("Nothing: no piece can finish, so nobody ever wins.");
  const auto& races = contents.races;
  if (races.empty())
    return page.paragraph(
        contents.races_meet_endless_turn
            ? fmt::format("This game cannot be played as a race, as {}", endless_turn)
            : "This part is left out, as a race would take too long to solve or to play.");
  write_pair(page, contents);
  std::vector<Row> rows;
  rows.reserve(races.size());
  for (const Race& race : races)
    rows.push_back({std::to_string(race.players), percent(race.win.front()),
                    percent(race.win.back()), nobody_share(race),
                    grouped_decimal(race.rounds.mean_if_finished, 4)});
  // A sample can miss a rare race without a winner, and would then pass off a finite mean.
  const bool may_not_end = std::ranges::any_of(races, [&](const Race& race) {
    return may_have_no_winner(race) || (race.sample && !must_finish(contents.exact));
  });
  const bool shows_mean_if_won =
      contents.leads_with_race && std::ranges::all_of(races, is_ever_won);
  page.table({"Players", "First wins", "Last wins", may_not_end ? "Nobody wins" : "",
              !may_not_end        ? "Mean rounds"
              : shows_mean_if_won ? "Mean rounds if won"
                                  : ""},
             rows);
  page.paragraph(may_not_end && !shows_mean_if_won
                     ? "No mean length is given, as a race that nobody wins never ends."
                     : "A round is one turn for each player.");
  write_sampled_rows(page, races);
  if (races.back().players < most_players_in_report(contents.game()))
    page.paragraph(contents.races_meet_endless_turn
                       ? fmt::format("More players cannot play, as {}", endless_turn)
                       : "Races of more players are left out, as they would take too long.");
}

}  // namespace ladders

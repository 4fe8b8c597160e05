#include "ladders/presentation/pictures/charts/charts.hpp"
#include "ladders/presentation/report/sections.hpp"
#include "ladders/presentation/wording/strategy_wording.hpp"
#include "ladders/presentation/wording/team_wording.hpp"
#include "ladders/presentation/wording/winning_wording.hpp"
#include "ladders/presentation/wording/wording.hpp"

namespace ladders {
namespace {

void write_seats(Article& page, const TeamReportContents& contents) {
  page.section("first", "Who wins, and how soon?");
  const Race& pair = contents.races.front();
  page.cards({{"First of two wins", percent(pair.win.front())},
              {"Second wins", percent(pair.win.back())},
              {"Mean rounds", grouped_decimal(pair.rounds.mean_if_finished, 4)}});
  const auto seats = static_cast<std::size_t>(contents.races.back().players);
  const auto may_be_unwon = [](const Race& race) { return race.finish_probability.value() != 1; };
  const bool has_draws = std::ranges::any_of(contents.races, may_be_unwon);
  Row columns{"Players"};
  for (std::size_t seat = 1; seat <= seats; ++seat)
    columns.push_back(fmt::format("Player {}", seat));
  columns.insert(columns.end(),
                 {has_draws ? "Nobody" : "", has_draws ? "Mean rounds if won" : "Mean rounds"});
  std::vector<Row> rows;
  for (const Race& race : contents.races) {
    Row& row = rows.emplace_back(Row{std::to_string(race.players)});
    for (const Number& win : race.win) row.push_back(percent(win));
    row.resize(1 + seats);
    row.insert(row.end(), {percent(1 - race.finish_probability.value()),
                           grouped_decimal(race.rounds.mean_if_finished, 4)});
  }
  page.table(columns, rows);
  write_sampled_rows(page, contents.races);
  std::vector<std::string> notes{aims_sentence(contents.game, pair.plays_for)};
  if (seats > 2 && std::ranges::count(pair.plays_for, PlaysFor::win) > 0)
    notes.emplace_back("Three or more players play greedily.");
  std::erase(notes, "");
  if (!notes.empty()) page.paragraph(fmt::to_string(fmt::join(notes, " ")));
  if (pair.finish_probability.value() > 0) page.figure(draw_rounds_for_page(pair), "rounds");
}

void write_skill(Article& page, const TeamReportContents& contents) {
  page.section("skill", "How much does skill matter?");
  page.paragraph(skill_sentences(contents.matches));
  page.headed_table(match_rows(contents.matches));
  page.paragraph(
      "A greedy player takes the first of these that the roll allows: to bump a piece, to finish, "
      "to land on a square that earns another roll, to bring in a new piece, to reach a safe or "
      "guarded cell, or to move the furthest piece.");
}

void write_alone(Article& page, const TeamReportContents& contents) {
  page.section("alone", "Playing alone");
  if (!contents.alone) return page.paragraph("This part is left out, as it would take too long.");
  page.paragraph(strategy_verdict(*contents.alone));
  page.headed_table(baseline_rows(*contents.alone));
}

}  // namespace

void write_teams(Article& page, const TeamReportContents& contents) {
  write_seats(page, contents);
  write_skill(page, contents);
  write_alone(page, contents);
}

}  // namespace ladders

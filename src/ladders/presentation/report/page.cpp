#include "ladders/base/words/words.hpp"
#include "ladders/presentation/pictures/boards/board_picture.hpp"
#include "ladders/presentation/pictures/svg.hpp"
#include "ladders/presentation/report/seal.hpp"
#include "ladders/presentation/report/sections.hpp"
#include "ladders/presentation/wording/strategy_wording.hpp"
#include "ladders/report_files.hpp"
#include "ladders/rules/board/board.hpp"

namespace ladders {
namespace {

/// `scope` says what the figures are of.
void write_rules(Article& page, const Game& game, std::string_view scope) {
  page.section("rules", "The board and the rules");
  Picture board = draw_board(game, Medium::page);
  board.heading.title = board_phrase(game);
  page.figure(board, "board");
  const Board rules(game);
  page.legend(SpecialMarks(rules));
  std::vector<std::string> sentences = rule_sentences(game);
  if (has_choices(game)) sentences.push_back(strategy_sentence(game));
  const std::string aim =
      fmt::format("The first to {} square {} wins. {}",
                  has_several_pieces(game) ? "bring every piece to" : "rest on", game.squares,
                  game.start == 0 ? "The start is square 0, which is off the board. " : "");
  page.paragraph(
      fmt::format("{}{} {}", is_ring(game) ? "" : aim, fmt::join(sentences, " "), scope));
}

void write_warnings(Article& page, const std::set<std::string>& warnings) {
  if (warnings.empty()) return;
  page.section("warnings", "Before you rely on the figures");
  for (const std::string& warning : warnings) page.paragraph(capitalized(warning) + '.');
}

std::string whole_page(const Article& page, const Game& game, std::string_view method,
                       std::string_view version) {
  return sealed(fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
<title>{0}: a Ladders report</title>
<style>
{1}</style>
</head>
<body>
<header><h1>{0}</h1><p>{2}.</p>
<nav aria-label="Sections"><ul>{3}</ul></nav></header>
<main>
{4}</main>
<footer>Made by Ladders {5}.</footer>
<script>
{6}</script>
</body>
</html>
)",
                            escape_markup(game_title(game)), report_files.at("report.css"), method,
                            page.contents(), page.body(), version, report_files.at("report.js")));
}

}  // namespace

std::string report_page(const ReportContents& contents) {
  Article page;
  write_rules(page, contents.game(),
              contents.leads_with_race
                  ? "A piece that is held needs another to free it, so the race comes "
                    "first. The later figures follow one piece playing alone."
                  : "The figures below follow one piece playing alone, except where "
                    "they speak of players.");
  write_warnings(page, contents.warnings);
  if (contents.leads_with_race) write_races(page, contents);
  for (const auto write_section :
       {write_strategy, write_winning, write_length, write_experiment, write_turn_by_turn,
        write_jump_uses, write_effect_uses, write_removals, write_shortest_game})
    write_section(page, contents);
  if (!contents.leads_with_race) write_races(page, contents);
  write_long_run(page, contents);
  return whole_page(page, contents.game(),
                    contents.sample ? "Solved exactly and by experiment" : "Solved exactly",
                    contents.version);
}

std::string report_page(const TeamReportContents& contents) {
  Article page;
  write_rules(page, contents.game, "A round is one turn for each player.");
  write_teams(page, contents);
  const auto is_solved = [](const Race& race) { return !race.sample; };
  const auto is_played = [](const Race& race) { return race.sample || race.length_sample; };
  return whole_page(page, contents.game,
                    std::ranges::none_of(contents.races, is_solved) ? "Found by experiment"
                    : std::ranges::any_of(contents.races, is_played)
                        ? "Solved exactly and by experiment"
                        : "Solved exactly",
                    contents.version);
}

std::string report_page(const RingReportContents& contents, const std::set<std::string>& warnings) {
  Article page;
  write_rules(page, contents.exact.game, "The figures below follow one piece playing alone.");
  write_warnings(page, warnings);
  write_ring(page, contents);
  return whole_page(page, contents.exact.game, "Solved exactly and by experiment",
                    contents.version);
}

}  // namespace ladders

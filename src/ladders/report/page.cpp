#include "ladders/draw/board_picture.hpp"
#include "ladders/draw/svg.hpp"
#include "ladders/report/assets.hpp"
#include "ladders/report/sections.hpp"

namespace ladders {
namespace {

void tell_rules(Article& page, const Story& story) {
  const Game& game = story.game();
  page.section("rules", "The board and the rules");
  Picture board = draw_board(game, Medium::page);
  board.heading.title = board_phrase(game);
  page.figure(board, "board");
  page.paragraph(fmt::format(
      "The first to rest on square {} wins. {}{} The figures below follow one piece playing alone, "
      "except where they speak of players.",
      game.squares, game.start == 0 ? "The start is square 0, which is off the board. " : "",
      fmt::join(rule_sentences(game), " ")));
}

}  // namespace

std::string report_page(const Story& story) {
  Article page;
  for (const auto tell :
       {tell_rules, tell_length, tell_experiment, tell_turn_by_turn, tell_jump_uses, tell_removals,
        tell_shortest_game, tell_races, tell_long_run})
    tell(page, story);
  return fmt::format(R"(<!DOCTYPE html>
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
                     escape_markup(game_title(story.game())), report_style,
                     story.sample ? "Solved exactly and by experiment" : "Solved exactly",
                     page.contents(), page.body(), story.version, report_script);
}

}  // namespace ladders

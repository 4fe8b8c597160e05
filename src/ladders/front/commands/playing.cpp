// The commands that show a game and play it.

#include "ladders/front/commands/option_reader.hpp"

#include "ladders/rules/settings/cards.hpp"
#include "ladders/rules/settings/rolls.hpp"

namespace ladders {
namespace {

struct NoOptions {};

Answer answer_show(const Request& request, const NoOptions& /*options*/) {
  return answer_of(show(*request.game, request.context),
                   [](std::ostream& out, const BoardView& view, std::string_view /*toml*/) {
                     out << view.game.to_toml();
                   });
}

Command show_command() {
  return command_of<NoOptions>(
      {.name = "show",
       .summary = "Draw the board as a grid, or write it as a game file",
       .takes_strategy = false,
       .formats = {"text", "json", "csv", "toml"},
       .examples = {"show", "show --squares 16 --columns 4 --jumps '{3:10, 15:2}'",
                    "show hasbro --roll-again 6 -o mine.toml"}},
      {}, answer_show);
}

Command play_command() {
  return command_of<PlayOptions>(
      {.name = "play",
       .summary = "Play one game, roll by roll",
       .examples = {"play --seed 1", "play --rolls 4,6,6,2,6,6,4", "play goose --players 3",
                    "play ur --pieces 3 --players 2"}},
      {{&PlayOptions::seed, seed_option},
       {&PlayOptions::rolls,
        {"rolls", "VALUES", "Play these values, or single dice as in 2+2, instead of rolling"},
        [](const Node& node) { return std::optional(rolls_in(node)); }},
       {&PlayOptions::drawn,
        {"drawn", "CARDS", "The same, in a game with cards: 'red, blue 2'"},
        cards_text_in},
       {&PlayOptions::max_turns,
        {"max_turns", "M", "Stop after this many turns each (default 1e6)"}},
       {&PlayOptions::players, {"players", "N", "Play a race of so many (default 1)"}},
       {&PlayOptions::at, at_option, place_in},
       table_option},
      play);
}

Command simulate_command() {
  return command_of<SimulateOptions>(
      {.name = "simulate",
       .summary = "Play many games, and compare them with the exact figures",
       .rounds_figures = true,
       .examples = {"simulate --games 1e7", "simulate monopoly --max-turns 1e4",
                    "simulate --seed 1 --dice 2d6 --format json"}},
      {{&SimulateOptions::games, {"games", "N", "How many to play (default 1e5)"}},
       {&SimulateOptions::seed, seed_option},
       {&SimulateOptions::max_turns,
        {"max_turns", "M",
         "Stop a game after this many turns (default 1e6); on a ring, its length"}},
       {&SimulateOptions::at, at_option, place_in},
       {&SimulateOptions::fractions, fractions_option}},
      simulate);
}

}  // namespace

std::vector<Command> playing_commands() {
  return {show_command(), play_command(), simulate_command()};
}

}  // namespace ladders

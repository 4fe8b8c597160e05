// The command that finds how to play.

#include "ladders/commands/option_reader.hpp"

namespace ladders {

std::vector<Command> choosing_commands() {
  return {command_of<StrategyOptions>(
      {.name = "strategy",
       .summary = "The best way to make a game's choices, and what it is worth",
       .takes_strategy = false,
       .examples = {"strategy --dice 'd6 or d3'", "strategy --pick 2 --fractions",
                    "strategy --effects '25: go 40 or stay' --optional-ladders"}},
      {{&StrategyOptions::at, at_option}, {&StrategyOptions::fractions, fractions_option}},
      [](const Request& request, const StrategyOptions& options) {
        return answer_of(strategy(*request.game, options, request.context));
      })};
}

}  // namespace ladders

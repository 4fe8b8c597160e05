#include "ladders/cli/command.hpp"

namespace ladders::cli {
namespace {

void run_race(Invocation& call) {
  const Game game = call.game();
  call.emit_result(race(game, call.options<RaceOptions>(), call.context()));
}

}  // namespace

Command race_command() {
  return {.name = "race",
          .summary = "Who wins between several players, and how soon",
          .positionals = {game_argument},
          .options = {{"players", "N", "From 1 to 100 (default 2)"},
                      {"at", "SQUARES", "Pieces already in play; the first moves next"},
                      {"games", "N", "Play this many races instead of solving"},
                      seed_option,
                      {"max-turns", "M", "Stop a played race after this many rounds (default 1e6)"},
                      fractions_option},
          .formats = {"text", "json", "csv"},
          .examples = {"race --players 4", "race --at 81,53 --bump",
                       "race --players 6 --bump --games 1e5"},
          .run = run_race};
}

}  // namespace ladders::cli

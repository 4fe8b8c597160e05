#include "ladders/cli/command.hpp"
#include "ladders/cli/drawn_game.hpp"

namespace ladders::cli {
namespace {

void run_plot(Invocation& call) {
  if (!call.arguments().has("kind"))
    fail("the kind of plot is missing; {}", suggestion("?", names(PlotKind{})));
  auto options = call.options<PlotOptions>();
  options.format = named<PictureFormat>(call.format());
  if (!call.arguments().has("output") && !call.arguments().has("format"))
    fail("plot needs a file to write; add -o {}.png (or .svg, .pdf, .gif)", name_of(options.kind));
  call.emit_bytes(plot(drawn_game(call), options, call.context()));
}

}  // namespace

Command plot_command() {
  return {.name = "plot",
          .summary = "Draw the board, a heatmap or a chart",
          .positionals = {{"kind", "KIND",
                           "board, heatmap, length, cumulative, jumps, matrix or spectrum"},
                          game_argument},
          .options = {{"turn", "N|A..B", "For heatmap: the turn, or the turns of a GIF"},
                      {"scale", "log|linear", "For heatmap (default log)"},
                      {"range", "LOW,HIGH", "The ends of the colour bar (default 1e-3,1)"},
                      {"image", "FILE", "Lay the heatmap over this GIF, PNG or JPEG of the board"},
                      {"extent", "L,R,B,T",
                       "The grid's edges in that picture, in pixels from its top left"},
                      {"games", "N", "Add a sample to length, cumulative or jumps"},
                      {"seed", "S",
                       "For that sample (default 1, so that a picture is the same each time)"},
                      at_option},
          .formats = {"png", "svg", "pdf", "gif"},
          .examples = {"plot board -o board.pdf", "plot heatmap --turn 7 -o turn7.png",
                       "plot heatmap --turn 0..20 -o game.gif",
                       "plot length --games 1e5 -o length.svg"},
          .run = run_plot};
}

}  // namespace ladders::cli

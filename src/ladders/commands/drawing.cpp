// The commands that make a picture or a page.

#include <algorithm>

#include "ladders/commands/option_reader.hpp"

namespace ladders {
namespace {

template <std::size_t Count>
std::optional<std::array<double, Count>> reals_in(const Node& node) {
  const std::vector<Node> items = items_in(node);
  if (items.size() != Count)
    fail("expected {} numbers with commas between them, but found {}", Count,
         counted(std::ssize(items), "value"));
  std::array<double, Count> values{};
  std::ranges::transform(items, values.begin(), real_in);
  return values;
}

std::optional<std::pair<double, double>> ends_in(const Node& node) {
  const auto [low, high] = reals_in<2>(node).value();
  return std::pair(low, high);
}

Answer answer_plot(const Request& request, const PlotOptions& given) {
  PlotOptions options = given;
  options.format =
      at_place(mention("format"), [&] { return named<PictureFormat>(request.format); });
  return answer_of_bytes(plot(*request.game, options, request.context));
}

Command plot_command() {
  return command_of<PlotOptions>(
      {.name = "plot",
       .summary = "Draw the board, a heatmap or a chart",
       .makes = Command::Makes::picture,
       .formats = {"png", "svg", "pdf", "gif"},
       .examples = {"plot board --paper a4 --theme bold -o board.pdf",
                    "plot heatmap --turn 7 -o turn7.png", "plot heatmap --turn 0..20 -o game.gif",
                    "plot length --games 1e5 -o length.svg", "plot race --players 4 -o race.svg"}},
      {{&PlotOptions::kind,
        {.name = "kind",
         .value = "KIND",
         .help = "board, heatmap, length, cumulative, jumps, race, strategy, matrix or spectrum",
         .if_missing =
             "use board, heatmap, length, cumulative, jumps, race, strategy, matrix or spectrum",
         .is_positional = true}},
       {&PlotOptions::title, {"title", "TEXT", "A title of your own"}},
       {&PlotOptions::paper,
        {"paper", "a4|a3|letter", "For board: a whole page, with START and the rules"}},
       {&PlotOptions::theme,
        {"theme", "classic|bold|mono",
         "For board: soft colours (default), bright ones for children, or black and white"}},
       {&PlotOptions::turns,
        {"turn", "N|A..B", "For heatmap: the turn, or the turns of a GIF"},
        at_least_one<std::vector<std::int64_t>>},
       {&PlotOptions::scale, {"scale", "log|linear", "For heatmap (default log)"}},
       {&PlotOptions::range,
        {"range", "LOW,HIGH", "The ends of the colour bar (default 1e-3,1)"},
        ends_in},
       {&PlotOptions::image,
        {"image", "FILE", "Lay the heatmap over this GIF, PNG or JPEG of the board"}},
       {&PlotOptions::extent,
        {"extent", "L,R,B,T", "The grid's edges in that picture, in pixels from its top left"},
        reals_in<4>},
       {&PlotOptions::games, {"games", "N", "Add a sample to length, cumulative, jumps or race"}},
       {&PlotOptions::players, {"players", "N", "For race (default 2)"}},
       {&PlotOptions::seed,
        {"seed", "S", "For that sample (default 1, so that a picture is the same each time)"}},
       {&PlotOptions::at, at_option}},
      answer_plot);
}

Command report_command() {
  return command_of<ReportOptions>(
      {.name = "report",
       .summary = "Write the game's whole story as one web page",
       .makes = Command::Makes::page,
       .formats = {"html"},
       .examples = {"report", "report hasbro --roll-again 6 -o hasbro.html"}},
      {{&ReportOptions::games, {"games", "N", "The size of the experiment (default 1e5)"}},
       {&ReportOptions::seed, seed_option}},
      [](const Request& request, const ReportOptions& options) {
        return answer_of_bytes(report(*request.game, options, request.context));
      });
}

}  // namespace

std::vector<Command> drawing_commands() { return {plot_command(), report_command()}; }

}  // namespace ladders

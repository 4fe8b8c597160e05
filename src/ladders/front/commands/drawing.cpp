// The commands that make a picture or a page.

#include <algorithm>

#include "ladders/base/numbers/scalar.hpp"
#include "ladders/front/commands/option_reader.hpp"
#include "ladders/front/commands/vary.hpp"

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

/// `0,200`, `0..200`, or a list of the two.
std::optional<std::pair<double, double>> ends_in(const Node& node) {
  Node ends = node;
  if (node.kind != Node::Kind::list) {
    std::string text = text_in(node);
    if (const auto dots = text.find(".."); dots != std::string::npos) text.replace(dots, 2, ",");
    ends = Node::of(text);
  }
  const auto [low, high] = reals_in<2>(ends).value();
  return std::pair(low, high);
}

/// As results have them, a value may be infinite or undefined.
double value_or_none_in(const Node& node) {
  const std::string word = lowercase(text_in(node));
  return word == "inf"           ? infinity
         : word == "-inf"        ? -infinity
         : word.ends_with("nan") ? undefined
                                 : real_in(node);
}

/// A map, or text such as `1:0.5, 2:3`.
std::map<Square, double> square_values_in(const Node& node) {
  std::map<Square, double> values;
  const auto add = [&](std::string_view square, const Node& value) {
    const bool is_waiting = lowercase(square) == square_name(waiting_square);
    if (!values.emplace(is_waiting ? waiting_square : small_number(square), value_or_none_in(value))
             .second)
      fail("square {} is given twice; give it one value", printable(square));
  };
  if (node.kind == Node::Kind::map) {
    for (const Node& entry : node.children) add(entry.key, entry);
  } else {
    const std::string text = text_in(node);
    for (const auto item : split(text, ",;\n")) {
      const auto parts = split(item, ":");
      if (parts.size() != 2)
        fail("{} is not a square and its value, such as 12:0.5", in_quotes(item));
      add(parts.front(), Node::of(std::string(parts.back())));
    }
  }
  if (values.empty()) fail("there are none; give at least one, as in 12:0.5");
  return values;
}

Answer answer_plot(const Request& request, const PlotOptions& given) {
  PlotOptions options = given;
  options.format =
      at_place(mention("format"), [&] { return named<PictureFormat>(request.format); });
  options.others = request.other_games;
  for (Game& other : options.others) other.strategies = request.game->strategies;
  return answer_of_bytes(plot(*request.game, options, request.context));
}

Command plot_command() {
  return command_of<PlotOptions>(
      {.name = "plot",
       .summary = "Draw the board, a heatmap or a chart",
       .makes = Command::Makes::picture,
       .takes_other_games = true,
       .formats = {"png", "svg", "pdf", "gif"},
       .examples = {"plot board --paper a4 --theme bold -o board.pdf",
                    "plot heatmap --turn 7 -o turn7.png", "plot heatmap --turn 0..20 -o game.gif",
                    "plot length --games 1e5 -o length.svg",
                    "plot length classic empty --scale log -o tails.svg",
                    "plot cumulative --vary dice=d4,d6,d8 -o dice.svg",
                    "plot remaining -o left.png", "plot race --players 4 -o race.svg"}},
      {{&PlotOptions::kind,
        {.name = "kind",
         .value = "KIND",
         .help = "board, heatmap, visits, remaining, length, cumulative, convergence, jumps, race, "
                 "strategy, matrix or spectrum",
         .if_missing = "use board, heatmap, visits, remaining, length, cumulative, convergence, "
                       "jumps, race, strategy, matrix or spectrum",
         .is_positional = true}},
       {&PlotOptions::title, {"title", "TEXT", "A title of your own"}},
       {&PlotOptions::paper,
        {"paper", "a4|a3|letter", "For board: a whole page, with START and the rules"}},
       {&PlotOptions::page,
        {"page", "1|2", "With paper: just the board, or just the counters, cards or spinner"}},
       {&PlotOptions::theme,
        {"theme", "classic|bold|mono",
         "For board: soft colours (default), bright ones for children, or black and white"}},
       {&PlotOptions::turns,
        {"turn", "N|A..B", "For heatmap: the turn, or the turns of a GIF"},
        at_least_one<std::vector<std::int64_t>>},
       {&PlotOptions::values,
        {"values", "SQUARE:X,...", "For heatmap: values of your own, and not a turn"},
        square_values_in},
       {Option{"vary", "WHAT", "For length and cumulative: a curve for each change, as in sweep"},
        [](PlotOptions& options, const Node& node) {
          read_vary(options.vary.emplace(SweepOptions{}), node);
        }},
       {&PlotOptions::scale,
        {"scale", "log|linear", "Of the colours, or of the chances in length and cumulative"}},
       {&PlotOptions::range,
        {"range", "LOW,HIGH", "The ends of the colour bar, or the turns in length and cumulative"},
        ends_in},
       {&PlotOptions::image,
        {"image", "FILE", "Lay the colours over this GIF, PNG or JPEG of the board"}},
       {&PlotOptions::extent,
        {"extent", "L,R,B,T", "The grid's edges in that picture, in pixels from its top left"},
        reals_in<4>},
       {&PlotOptions::games,
        {"games", "N", "A sample for length, cumulative, convergence, jumps or race"}},
       {&PlotOptions::players,
        {"players", "N", "For race (default 2), and for strategy (1, the default, or 2)"}},
       {&PlotOptions::seed,
        {"seed", "S", "For that sample (default 1, so that a picture is the same each time)"}},
       {&PlotOptions::at, at_option, place_in},
       table_option},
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
       {&ReportOptions::seed, seed_option},
       table_option},
      [](const Request& request, const ReportOptions& options) {
        return answer_of_bytes(report(*request.game, options, request.context));
      });
}

}  // namespace

std::vector<Command> drawing_commands() { return {plot_command(), report_command()}; }

}  // namespace ladders

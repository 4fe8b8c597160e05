// The commands that try many boards.

#include "ladders/base/limits.hpp"
#include "ladders/commands/option_reader.hpp"

namespace ladders {
namespace {

/// `d2..d20`, `d4,d6,2d6`, or dice of any form with semicolons between them.
std::vector<Dice> dice_list_in(const Node& node) {
  std::vector<Dice> dice;
  const std::string typed = lowercase(text_in(node));
  const bool has_faces =
      typed.find(';') != std::string::npos || typed.find('d') == std::string::npos;
  for (const auto item : split(typed, has_faces ? ";" : ",")) {
    const auto dots = item.find("..");
    if (dots == std::string_view::npos) {
      dice.emplace_back(item);
      continue;
    }
    const auto prefix = item.substr(0, item.find('d') + 1);
    if (prefix.empty() || prefix.size() > dots)
      fail("{} is not a range of dice; write one such as d2..d20", in_quotes(item));
    const auto first = item.substr(prefix.size(), dots - prefix.size());
    auto last = item.substr(dots + 2);
    if (last.starts_with(prefix)) last.remove_prefix(prefix.size());
    const auto sides = wholes_in(Node::of(fmt::format("{}..{}", first, last)));
    constexpr std::int64_t most_dice = 1000;
    require_between("the number of dice to compare", std::ssize(dice) + std::ssize(sides), 1,
                    most_dice);
    for (const auto count : sides) dice.emplace_back(fmt::format("{}{}", prefix, count));
  }
  return dice;
}

/// A word such as `finish`, or `dice=` or `players=` and a list.
void read_vary(SweepOptions& options, const Node& node) {
  const std::string text = text_in(node);
  const auto equals = text.find('=');
  options.vary = named<Vary>(text.substr(0, equals));
  if (equals == std::string::npos) return;
  const Node list = Node::of(text.substr(equals + 1));
  if (options.vary == Vary::dice) {
    options.dice = at_least_one<std::vector<Dice>, dice_list_in>(list);
  } else if (options.vary == Vary::players) {
    options.players = at_least_one<std::vector<int>>(list);
  } else {
    fail("only dice and players take a list; write just {}", name_of(options.vary));
  }
}

Answer answer_sweep(const Request& request, const SweepOptions& options) {
  return answer_of(sweep(*request.game, options, request.context),
                   [](std::ostream& out, const Sweep& result, std::string_view format) {
                     out << plot(result, named<PictureFormat>(format));
                   });
}

Command sweep_command() {
  return command_of<SweepOptions>(
      {.name = "sweep",
       .summary = "What happens to the length when one thing changes",
       .formats = {"text", "json", "csv", "png", "svg", "pdf"},
       .examples = {"sweep --vary dice=d2..d20", "sweep --vary add", "sweep --vary players=2..6",
                    "sweep --vary remove -o jumps.svg"}},
      {{Option{.name = "vary",
               .value = "WHAT",
               .help = "dice=d2..d20, players=2..6, finish, start, remove or add",
               .if_missing = "choose dice=d2..d20, players=2..6, finish, start, remove or add"},
        read_vary},
       {&SweepOptions::fractions, fractions_option}},
      answer_sweep);
}

void write_designed_game(std::ostream& out, const Design& result, std::string_view /*toml*/) {
  out << fmt::format("# Mean {} turns, standard deviation {}.{}\n{}", result.mean.value(),
                     result.stddev.value(), result.reached ? "" : " The target was missed.",
                     result.game.to_toml());
}

Command design_command() {
  return command_of<DesignOptions>(
      {.name = "design",
       .summary = "Search for a board that gives the game you want",
       .answers_when_cancelled = true,
       .formats = {"text", "json", "csv", "toml"},
       .examples = {"design --mean 25 --ladder-count 8 --snake-count 8 -o board.toml",
                    "design --minimize stddev --keep 1,80 --max-span 30 --seconds 1"}},
      {{&DesignOptions::mean, {"mean", "X", "The mean length to aim for, in turns"}},
       {&DesignOptions::stddev, {"stddev", "Y", "The standard deviation to aim for"}},
       {&DesignOptions::minimize, {"minimize", "mean|stddev", "Aim for the lowest instead"}},
       {&DesignOptions::maximize, {"maximize", "mean|stddev", "Aim for the highest instead"}},
       {&DesignOptions::ladder_count,
        {"ladder_count", "N", "Ladders, kept ones included (default: as in GAME)"}},
       {&DesignOptions::snake_count,
        {"snake_count", "N", "Snakes, kept ones included (default: as in GAME)"}},
       {&DesignOptions::tolerance,
        {"tolerance", "T", "How near is near enough, in turns (default 0.001)"}},
       {&DesignOptions::keep,
        {"keep", "SQUARES", "Keep the jumps of GAME that begin on these squares"}},
       {&DesignOptions::min_span, {"min_span", "A", "The fewest squares that a new jump covers"}},
       {&DesignOptions::max_span, {"max_span", "B", "The most squares that a new jump covers"}},
       {&DesignOptions::seconds, {"seconds", "T", "Give up after this long (default 60)"}},
       {&DesignOptions::seed, seed_option},
       {&DesignOptions::fractions, fractions_option}},
      [](const Request& request, const DesignOptions& options) {
        return answer_of(design(*request.game, options, request.context), write_designed_game);
      });
}

}  // namespace

std::vector<Command> searching_commands() { return {sweep_command(), design_command()}; }

}  // namespace ladders

// The commands that try many boards.

#include "ladders/front/commands/option_reader.hpp"
#include "ladders/front/commands/replacing.hpp"
#include "ladders/front/commands/vary.hpp"
#include "ladders/presentation/wording/design_wording.hpp"
#include "ladders/solving/search/design_goals.hpp"
#include "ladders/solving/search/design_problem.hpp"

namespace ladders {
namespace {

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
       .rounds_figures = true,
       .formats = {"text", "json", "csv", "png", "svg", "pdf"},
       .examples = {"sweep --vary dice=d2..d20", "sweep --vary add", "sweep --vary players=2..6",
                    "sweep --vary remove -o jumps.svg"}},
      {{Option{.name = "vary",
               .value = "WHAT",
               .help = "dice=d2..d20, players=2..6, finish, start, remove, add, add=79: or add=:81",
               .if_missing = "choose dice=d2..d20, players=2..6, finish, start, remove or add"},
        read_vary},
       {&SweepOptions::turn_seconds,
        {"turn_seconds", "S", "How long a turn takes (default 10); adds minutes to JSON and CSV"}},
       {&SweepOptions::fractions, fractions_option}},
      answer_sweep);
}

/// `0.9:60`, `90%:60`, or a list of the two.
std::optional<QuantileGoal> quantile_in(const Node& node) {
  std::vector<std::string> parts;
  for (const Node& item : items_in(node)) {
    const std::string text = text_in(item);
    for (const auto part : split(text, ":")) parts.emplace_back(part);
  }
  if (parts.size() != 2)
    fail("expected a share and a number of turns, as in 0.9:60 for 90% of games within 60 turns");
  const bool is_percent = parts.front().ends_with('%');
  if (is_percent) parts.front().pop_back();
  return QuantileGoal{real_in(Node::of(parts.front())) / (is_percent ? 100 : 1),
                      whole_number(parts.back())};
}

void write_designed_game(std::ostream& out, const Design& result, std::string_view /*toml*/) {
  out << design_comment(design_summary(result)) << result.game.to_toml();
}

Answer answer_design(const Request& request, const DesignOptions& given) {
  DesignOptions options = given;
  Game game = *request.game;
  if (request.has_lost_jumps && options.keep.empty() && !options.ladder_count &&
      !options.snake_count) {
    game.jumps.clear();
  } else if (request.has_lost_jumps) {
    options.ladder_count = options.ladder_count.value_or(usual_jump_count(game));
    options.snake_count = options.snake_count.value_or(usual_jump_count(game));
  }
  const Design found = design(game, options, request.context);
  Answer answer = answer_of(found, write_designed_game);
  answer.remark = design_summary(found);
  answer.falls_short = !found.reached;
  return answer;
}

Command design_command() {
  return command_of<DesignOptions>(
      {.name = "design",
       .summary = "Search for a board that gives the game you want",
       .answers_when_cancelled = true,
       .replaces_jumps = true,
       .rounds_figures = true,
       .formats = {"text", "json", "csv", "toml"},
       .examples = {"design --squares 48 --mean 20 -o board.toml",
                    "design --squares 48 --players 4 --minutes 8 --quantile 0.9:80",
                    "design --squares 30 --mean 15 --minimize stddev",
                    "design --minimize stddev --keep 1,80 --max-span 30 --seconds 1"}},
      {{&DesignOptions::mean, {"mean", "X", "The mean length to aim for, in turns"}},
       {&DesignOptions::stddev, {"stddev", "Y", "The standard deviation to aim for"}},
       {&DesignOptions::players,
        {"players", "N", "Aim at a race of so many, and count the turns of all (default 1)"}},
       {&DesignOptions::minutes, {"minutes", "M", "The mean length to aim for, in minutes"}},
       {&DesignOptions::turn_seconds, {"turn_seconds", "S", "How long a turn takes (default 10)"}},
       {&DesignOptions::quantile,
        {"quantile", "SHARE:TURNS", "At least this share of games is over by then: 0.9:60"},
        quantile_in},
       {&DesignOptions::minimize, {"minimize", "mean|stddev", "Aim for the lowest"}},
       {&DesignOptions::maximize, {"maximize", "mean|stddev", "Aim for the highest"}},
       {&DesignOptions::layout,
        {"layout", "tidy|any",
         "Insist on a tidy board, or allow messy and cruel ones (default: kind, and tidy if it can "
         "be)"}},
       {&DesignOptions::place,
        {"place", "jumps|effects", "Snakes and ladders (default), or squares such as 'back 3'"}},
       {&DesignOptions::ladder_count,
        {"ladder_count", "N", "Ladders, kept ones included (default: as in GAME, or by size)"}},
       {&DesignOptions::snake_count,
        {"snake_count", "N", "Snakes, kept ones included (default: as in GAME, or by size)"}},
       {&DesignOptions::tolerance,
        {"tolerance", "T",
         "How near is near enough, in turns (default 0.001, or 2% of the minutes)"}},
       {&DesignOptions::keep,
        {"keep", "SQUARES", "Keep the jumps of GAME that begin on these squares"}},
       {&DesignOptions::min_span, {"min_span", "A", "The fewest squares that a new jump covers"}},
       {&DesignOptions::max_span, {"max_span", "B", "The most squares that a new jump covers"}},
       {&DesignOptions::seconds, {"seconds", "T", "Give up after this long (default 60)"}},
       {&DesignOptions::seed, seed_option},
       {&DesignOptions::fractions, fractions_option}},
      answer_design);
}

}  // namespace

std::vector<Command> searching_commands() { return {sweep_command(), design_command()}; }

}  // namespace ladders

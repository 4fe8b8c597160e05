#include "ladders/front/studio/questions.hpp"

#include <algorithm>
#include <cmath>

#include "ladders/base/work/limits.hpp"
#include "ladders/rules/race/meeting.hpp"

namespace ladders::studio {
namespace {

void require_cap(const Arguments& options, std::int64_t most) {
  require_between(mention("max_turns"), options.get<std::int64_t>("max_turns").value_or(0), 1,
                  most);
}

void require_few_turns(const Arguments& options) {
  const auto turns = options.get<std::vector<std::int64_t>>("turns");
  if (!turns || std::ssize(*turns) > most_turns_listed)
    fail("`turns`: the studio takes a list of up to {}", grouped(most_turns_listed));
}

void require_one_jump(const Arguments& options) {
  const std::string vary = options.get<std::string>("vary").value_or("");
  const auto parts = split(vary, "=:");
  if (parts.size() != 2 || parts[0] != "add" || !parse_whole(parts[1]))
    fail("`vary`: the studio varies one end of one jump, as in add=79: or add=:81");
}

void require_few_positions(const Game& game, const Arguments& options) {
  if (!options.has("games") && has_team_rules(game))
    fail("the studio plays a race of this kind; give `games`");
  if (!options.has("games") && pieces_interact(Board(game)) &&
      std::pow(game.squares, options.get<int>("players").value_or(2)) > limits::studio_positions)
    fail("the studio solves races of up to {} positions; play this one with `games`",
         grouped(limits::studio_positions));
}

}  // namespace

const Question& question_named(std::string_view command) {
  static const std::vector<Question> questions{
      {.command = "show", .formats = {"json", "toml"}},
      {.command = "analyze", .options = {"only"}},
      {.command = "distribution", .options = {"turns"}},
      {.command = "position", .options = {"turn"}},
      {.command = "strategy", .left_out = "decisions"},
      {.command = "race",
       .options = {"players", "games", "seed", "strategy"},
       .left_out = "rounds"},
      {.command = "play", .options = {"players", "max_turns", "seed", "strategy"}},
      {.command = "simulate", .options = {"games", "max_turns"}},
      {.command = "sweep", .options = {"vary"}},
      {.command = "design",
       .options = {"minutes", "players", "keep", "seconds", "place", "ladder_count",
                   "snake_count"}},
      {.command = "plot",
       .options = {"kind", "paper", "page", "theme"},
       .formats = {"svg", "png", "pdf"}},
      {.command = "report", .formats = {"html"}}};
  const auto found = std::ranges::find(questions, command, &Question::command);
  if (found == questions.end()) fail("the studio has no command {}", in_quotes(command));
  return *found;
}

void require_small(const Question& question, const Game& game, const Arguments& options) {
  require_between(mention("players"), options.get<int>("players").value_or(1), 1,
                  limits::studio_players);
  if (has_several_pieces(game) && options.get<std::string>("strategy") != "greedy" &&
      (question.command == "race" || question.command == "play"))
    fail("with several `pieces`, the studio needs `strategy=greedy` for this");
  if (question.command == "distribution") require_few_turns(options);
  if (question.command == "play") require_cap(options, most_turns_listed);
  if (question.command == "simulate") require_cap(options, most_turns_played);
  if (question.command == "sweep") require_one_jump(options);
  if (question.command == "race") require_few_positions(game, options);
}

}  // namespace ladders::studio

#include "ladders/studio/desk.hpp"

#include <cmath>
#include <sstream>

#include "ladders/base/scalar.hpp"
#include "ladders/commands/command.hpp"
#include "ladders/draw/board_layout.hpp"
#include "ladders/game/race_state.hpp"
#include "ladders/io/documents.hpp"
#include "ladders/io/game_draft.hpp"
#include "ladders/io/text_file.hpp"

namespace ladders::studio {
namespace {

Reply json_reply(const Value& value, int status = 200) {
  std::ostringstream out;
  write_json(out, value);
  return {status, std::move(out).str()};
}

/// The entries of a map, all of which must be among `known`.
Arguments arguments_in(const Node* map, const std::vector<std::string_view>& known) {
  Arguments arguments;
  if (map == nullptr) return arguments;
  if (map->kind != Node::Kind::map) fail("expected keys with values");
  for (const Node& entry : map->children) {
    if (known.empty()) fail("{} is not known", in_quotes(entry.key));
    arguments.set(known[choose(entry.key, known)], entry);
  }
  return arguments;
}

/// Without those that would have a file read.
std::vector<std::string_view> names_of(const std::vector<Option>& options) {
  std::vector<std::string_view> known;
  for (const Option& option : options) {
    if (!option.names_a_file()) known.push_back(option.name);
  }
  return known;
}

[[noreturn]] void refuse_size() {
  fail(
      "the studio shows boards of up to {} squares, and 120 on a side; the commands take larger "
      "ones",
      grouped(limits::numbered_squares));
}

void require_drawable(const Game& game) {
  if (!BoardLayout(game).has_numbers()) refuse_size();
}

/// A built-in game or the text of a file, with any settings changed.
Game game_in(const Arguments& call, const Context& context) {
  const auto name = call.get<std::string>("file_name");
  GameDraft draft = name ? GameDraft(call.get<std::string>("file_text").value_or(""),
                                     game_format_of(*name), printable(*name))
                    : call.has("built_in")
                        ? GameDraft(Game::built_in(*call.get<std::string>("built_in")))
                        : GameDraft();
  auto settings = board_options();
  std::ranges::copy(rule_options(), std::back_inserter(settings));
  draft.apply(arguments_in(call.find("game"), names_of(settings)));
  // Checking a huge board would take long.
  if (draft.squares() > limits::numbered_squares) refuse_size();
  Game game = std::move(draft).finish(context);
  require_drawable(game);
  return game;
}

void require_small_race(const Game& game, const Arguments& options) {
  if (options.has("games") || !pieces_interact(Board(game))) return;
  const auto seats = options.get<std::vector<int>>("at").value_or(std::vector<int>(2));
  const int players = options.get<int>("players").value_or(static_cast<int>(seats.size()));
  if (std::pow(game.squares, players) > limits::studio_positions)
    fail("the studio solves races of up to {} positions; play this one with `games`",
         grouped(limits::studio_positions));
}

Reply run_command(const Arguments& call, Tasks& tasks) {
  const Command& command = command_named(call.get<std::string>("command").value_or(""));
  if (command.takes == Command::Takes::chain) fail("the studio asks only about games");
  const Arguments options = arguments_in(call.find("options"), names_of(command.options));
  require_between(mention("players"), options.get<int>("players").value_or(1), 1,
                  limits::studio_players);
  const std::string_view format =
      command.formats[choose(call.get<std::string>("format").value_or("json"), command.formats)];
  const double seconds =
      std::clamp<double>(call.get<double>("seconds").value_or(infinity), 0, limits::studio_seconds);
  Tasks::Task task(tasks, call.get<std::string>("channel").value_or(""),
                   call.get<std::int64_t>("serial").value_or(0), seconds);
  List warnings;
  const Context context{.progress = [&](std::string_view, double done) { return task.go_on(done); },
                        .warn = [&](const std::string& text) { warnings.emplace_back(text); }};
  try {
    const Game game = game_in(call, context);
    if (command.name == "race") require_small_race(game, options);
    const Answer answer =
        command.prepare(options)({.game = &game, .format = format, .context = context});
    if (format == "json")
      return json_reply(Object{{"result", answer.describe()}, {"warnings", warnings}});
    std::ostringstream out;
    if (std::ranges::count(names(Format{}), format) > 0) {
      answer.write_result(out, named<Format>(format), {});
    } else {
      answer.write_file(out, format);
    }
    return {200, std::move(out).str(), "application/octet-stream"};
  } catch (const Cancelled&) {
    return task.is_out_of_time()
               ? refusal(422, "this would take too long here; the commands have no such limit")
               : refusal(409, "this was stopped");
  }
}

}  // namespace

Reply refusal(int status, std::string_view reason) {
  return json_reply(Object{{"error", std::string(reason)}}, status);
}

Desk::Desk(Game first) : first_(std::move(first)) { require_drawable(first_); }

Reply Desk::answer(std::string_view call, std::string_view body) {
  try {
    const Node root = parse_json(as_text(body, "the request"), "the request");
    const Arguments given =
        arguments_in(&root, {"command", "options", "format", "game", "built_in", "file_name",
                             "file_text", "channel", "serial", "seconds"});
    const std::string channel = given.get<std::string>("channel").value_or("");
    if (call == "ask") return run_command(given, tasks_);
    if (call == "first") return json_reply(Object{{"game", describe(first_)}});
    if (call == "stop") tasks_.stop(channel, given.get<std::int64_t>("serial").value_or(0));
    if (call == "stop" || call == "progress")
      return json_reply(Object{{"done", tasks_.progress(channel)}});
    return refusal(404, "there is no such call");
  } catch (const InputError& error) {
    return json_reply(Object{{"error", error.what()}, {"option", error.option()}}, 400);
  } catch (const std::exception& error) {
    return refusal(500, error.what());
  }
}

}  // namespace ladders::studio

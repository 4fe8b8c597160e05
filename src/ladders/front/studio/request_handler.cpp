#include "ladders/front/studio/request_handler.hpp"

#include <sstream>

#include "ladders/base/numbers/scalar.hpp"
#include "ladders/base/work/time_limit.hpp"
#include "ladders/files/games/game_draft.hpp"
#include "ladders/files/text/documents.hpp"
#include "ladders/files/text/text_file.hpp"
#include "ladders/front/commands/command.hpp"
#include "ladders/front/studio/game_words.hpp"
#include "ladders/front/studio/questions.hpp"
#include "ladders/presentation/pictures/boards/board_layout.hpp"
#include "ladders/rules/settings/effect.hpp"
#include "ladders/rules/settings/traits.hpp"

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
      "the studio shows boards of up to {} squares, and {} on a side; the commands take larger "
      "ones",
      grouped(limits::numbered_squares), limits::numbered_side);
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

/// The menu of effects knows `miss 1`, and not all the ways to say it.
void shorten_effects(Game& game) {
  for (auto& [square, text] : game.effects) {
    if (const Effect effect(text); !effect.is_drawn()) text = effect.only_action().text();
  }
}

Reply file_reply(const Answer& answer, std::string_view format, std::vector<std::string> warnings) {
  std::ostringstream out;
  answer.write(out, format, {});
  return {200, std::move(out).str(), "application/octet-stream", std::move(warnings)};
}

/// The request for a design in which every jump of this board is kept, so that it is only checked.
std::string request_to_check(const Game& board, const Arguments& options) {
  const auto ladders = std::ranges::count_if(board.jumps, &Jump::is_ladder);
  const Object kept{{"minutes", options.get<double>("minutes")},
                    {"players", options.get<int>("players")},
                    {"keep", sequence_of(board.jumps, std::mem_fn(&Jump::from))},
                    {"ladder_count", ladders},
                    {"snake_count", std::ssize(board.jumps) - ladders},
                    {"seconds", 1}};
  return json_reply(Object{{"command", "design"},
                           {"file_name", "best.toml"},
                           {"file_text", board.to_toml()},
                           {"options", kept}})
      .body;
}

/// Tells the page how far its work has come, and ends that once the page stops it.
auto progress_of(Task& task, const Listener& listener) {
  return [&](std::string_view /*what*/, double done) {
    task.done = done;
    if (listener.progress) listener.progress(done);
    return !task.is_stopped;
  };
}

/// Its solve has no limit in time, as it is asked for, shown and kept.
Reply run_live_game(const Arguments& call, LiveGames& games, Task& task, const Listener& listener) {
  try {
    return {200, games.answer(game_in(call, {}),
                              arguments_in(call.find("options"), LiveGames::option_names),
                              {.progress = progress_of(task, listener)})};
  } catch (const Cancelled&) {
    return refusal(409, "this was stopped");
  }
}

Reply run_command(const Arguments& call, Task& task, const Listener& listener) {
  const Question& question = question_named(call.get<std::string>("command").value_or(""));
  const Command& command = command_named(question.command);
  const Arguments options = arguments_in(call.find("options"), question.options);
  const std::string_view format =
      question.formats[choose(call.get<std::string>("format").value_or("json"), question.formats)];
  const double seconds =
      std::clamp<double>(call.get<double>("seconds").value_or(infinity), 0, limits::studio_seconds);
  const TimeLimit time(seconds);
  std::vector<std::string> warnings;
  // The page gets the warnings with the answer, when a forecast would be no news.
  Context context{.progress = progress_of(task, listener),
                  .warn = [&](const std::string& text) { warnings.push_back(text); },
                  .warns_of_time = false};
  context = time.up_to(1, std::move(context));
  if (listener.if_stopped)
    context.best_so_far = [&](const Game& board) {
      listener.if_stopped(request_to_check(board, options));
    };
  try {
    Game game = game_in(call, context);
    shorten_effects(game);
    require_small(question, game, options);
    const Answer answer =
        command.prepare(options)({.game = &game, .format = format, .context = context});
    if (format != "json") return file_reply(answer, format, std::move(warnings));
    Object result = answer.describe();
    std::erase_if(result, [&](const Field& field) { return field.key == question.left_out; });
    return json_reply(Object{{"result", std::move(result)}, {"warnings", sequence_of(warnings)}});
  } catch (const Cancelled&) {
    return time.is_up() ? refusal(422, "this would take too long to work out here")
                        : refusal(409, "this was stopped");
  }
}

/// With which the page refuses, in its own words, what a field or a file must not hold.
Object limits_of_page() {
  return {{"squares", limits::numbered_squares},  {"columns", limits::numbered_side},
          {"players", limits::studio_players},    {"live_players", limits::live_players},
          {"live_steps", limits::live_steps},     {"pieces", limits::pieces},
          {"streak_limit", limits::streak},       {"pick", limits::pick},
          {"missed_turns", limits::missed_turns}, {"jail_turns", limits::jail_turns},
          {"name_bytes", limits::name_bytes},     {"caption_bytes", limits::caption_bytes},
          {"effect_bytes", limits::effect_bytes}, {"body_bytes", limits::studio_body_bytes},
          {"turns_listed", most_turns_listed},    {"turns_played", most_turns_played}};
}

}  // namespace

Reply refusal(int status, std::string_view reason) {
  return json_reply(Object{{"error", std::string(reason)}}, status);
}

RequestHandler::RequestHandler(Game first) : first_(std::move(first)) {
  require_drawable(first_);
  shorten_effects(first_);
}

Reply RequestHandler::answer(std::string_view call, std::string_view body,
                             const Listener& listener) {
  try {
    const Node root = parse_json(as_text(body, "the request"), "the request");
    const Arguments given =
        arguments_in(&root, {"command", "options", "format", "game", "built_in", "file_name",
                             "file_text", "channel", "serial", "seconds"});
    const std::string channel = given.get<std::string>("channel").value_or("");
    const auto serial = given.get<std::int64_t>("serial").value_or(0);
    if (call == "ask" && given.get<std::string>("command") == "live")
      return run_live_game(given, live_games_, *tasks_.begin(channel, serial), listener);
    if (call == "ask") return run_command(given, *tasks_.begin(channel, serial), listener);
    if (call == "words") return json_reply(words_for(game_in(given, {})));
    if (call == "first")
      return json_reply(
          Object{{"game", describe(first_)},
                 {"limits", limits_of_page()},
                 {"is_usual", first_.to_toml() == Game::built_in("classic").to_toml()}});
    if (call != "stop" && call != "progress") return refusal(404, "there is no such call");
    const auto task = tasks_.newest(channel);
    if (task && call == "stop" && task->serial <= serial) task->is_stopped = true;
    return json_reply(Object{{"done", task ? std::optional(task->done.load()) : std::nullopt}});
  } catch (const InputError& error) {
    return json_reply(Object{{"error", error.what()}, {"option", error.option()}}, 400);
  } catch (const std::bad_alloc&) {
    return refusal(507,
                   "there is not enough memory for this; try a smaller board or fewer players");
  } catch (const std::exception& error) {
    return refusal(500, error.what());
  }
}

}  // namespace ladders::studio

#pragma once

// The one table of commands. The command line and Python are both driven from it.

#include <span>

#include "ladders/base/values/option.hpp"
#include "ladders/files/games/arguments.hpp"
#include "ladders/front/commands/answer.hpp"

namespace ladders {

/// What a command is asked about, and how it is to run.
struct Request {
  /// One of these is null, as `Command::takes` allows.
  const Game* game = nullptr;
  const MarkovChain* chain = nullptr;
  /// One of `Command::formats`; empty if the front end will choose once it has the answer.
  std::string_view format;
  Context context;
  /// Whether the game lost its jumps to `Command::replaces_jumps`.
  bool has_lost_jumps = false;
  /// For `Command::takes_other_games`.
  std::vector<Game> other_games;
};

/// A command whose options have been read.
using Job = std::function<Answer(const Request&)>;

struct Command {
  enum class Takes { game, chain, game_or_chain };
  enum class Makes { result, picture, page };

  std::string_view name;
  std::string_view summary;
  Takes takes = Takes::game;
  Makes makes = Makes::result;
  /// Whether cancelling ends the work with the best answer so far, and not with `Cancelled`.
  bool answers_when_cancelled = false;
  /// Whether it plays or solves a game by `Game::strategies`, and so has the option for them.
  bool takes_strategy = true;
  /// Whether it makes its own jumps, so that a board may be made too small for those that it has.
  bool replaces_jumps = false;
  /// Whether its text has figures that are rounded only as they are written, to the option
  /// `digits`.
  bool rounds_figures = false;
  /// Whether more games may follow the first.
  bool takes_other_games = false;
  /// The first is the default.
  std::vector<std::string_view> formats = {"text", "json", "csv"};
  /// Command lines, without the program's name.
  std::vector<std::string_view> examples;

  // `command_of` fills in these two.

  /// Its own, besides those of a game.
  std::vector<Option> options;
  /// Throws `InputError` on a bad option.
  std::function<Job(const Arguments&)> prepare;
};

/// Every command, in the order of the help.
std::span<const Command> all_commands();
/// Throws `InputError` if there is none of that name.
const Command& command_named(std::string_view name);

/// How to take the entries of a chain, from the options of the same names.
MatrixReading matrix_reading(const Arguments& arguments);

// The parts of the table, a file each.

std::vector<Command> playing_commands();
std::vector<Command> solving_commands();
std::vector<Command> drawing_commands();
std::vector<Command> searching_commands();
std::vector<Command> chain_commands();

}  // namespace ladders

#pragma once

#include <string_view>

namespace ladders {

/// What every front end needs to know to offer an option of a command, or a setting of a game.
struct Option {
  /// As a keyword or a key: `max_turns`.
  std::string_view name;
  /// What to call its value in the help; empty for a flag.
  std::string_view value;
  std::string_view help;
  /// If not empty, the option must be given, and this `message` says how.
  std::string_view if_missing = {};
  /// Whether the command line takes it without its name, before the game.
  bool is_positional = false;

  bool is_flag() const { return value.empty(); }
  /// Whether its value is the path of a file to read.
  bool names_a_file() const { return value == "FILE"; }
};

}  // namespace ladders

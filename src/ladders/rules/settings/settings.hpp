#pragma once

// The one table of a game's settings, but for its jumps. Files, the command line and Python read a
// game by it, and JSON and TOML are written from it.

#include <span>

#include "ladders/base/values/node.hpp"
#include "ladders/base/values/option.hpp"
#include "ladders/game.hpp"

namespace ladders {

/// The version of the game file format that is written. Every older one is read too.
inline constexpr int game_file_format = 3;

struct Setting {
  /// Its key in a file, which is also the name of its option.
  Option option;
  /// Whether the field is in `Rules`, and so under `[rules]` in a file.
  bool is_rule;
  /// A null value sets the default.
  void (*read)(Game& game, const Node& value);
  /// What files and JSON hold for it; null if they leave it out.
  Node (*written)(const Game& game);
};

/// In the order in which they are read and written.
std::span<const Setting> game_settings();

}  // namespace ladders

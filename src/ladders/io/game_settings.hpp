#pragma once

#include <span>

#include "ladders/io/jump_text.hpp"
#include "ladders/io/node.hpp"

namespace ladders {

/// A key of a game file, and the option of the same name.
struct GameSetting {
  std::string_view key;
  void (*apply)(Game& game, const Node& value);
};

std::span<const GameSetting> game_settings();

/// The jump in an entry of a map, in a pair, or in a map of `from` and `to`.
Jump jump_in(const Node& item, bool is_map_entry, JumpKind kind);

}  // namespace ladders

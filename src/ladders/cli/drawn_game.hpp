#pragma once

#include <algorithm>

#include "ladders/cli/command.hpp"
#include "ladders/game/built_in.hpp"
#include "ladders/text/wording.hpp"

namespace ladders::cli {

/// The game for a picture or a report, which is read far from the command that made it. So a file's
/// name for its board says when options have changed that board.
inline Game drawn_game(const Invocation& call) {
  Game game = call.game();
  const auto is_given = [&](std::string_view option) { return call.arguments().has(option); };
  const bool is_changed = std::ranges::any_of(
      word_list("jumps", "ladders", "snakes", "add-jumps", "remove-jumps", "squares"), is_given);
  if (is_changed && !is_given("name") && !game.name.empty() &&
      std::ranges::count(built_in_names, game.name) == 0)
    game.name = changed_board_name(game.name);
  return game;
}

}  // namespace ladders::cli

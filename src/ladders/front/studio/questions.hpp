#pragma once

// What the page may ask. The commands can do far more, and some of that fills any memory.

#include <string_view>
#include <vector>

#include "ladders/files/games/arguments.hpp"
#include "ladders/game.hpp"

namespace ladders::studio {

/// Of a distribution, and of a game that is watched.
inline constexpr std::int64_t most_turns_listed = 1'000;
/// Of each of many played games, whose lengths are all listed.
inline constexpr std::int64_t most_turns_played = 100'000;

struct Question {
  std::string_view command;
  std::vector<std::string_view> options;
  std::vector<std::string_view> formats = {"json"};
  /// A key of the result that can be huge, and that the page has no use for.
  std::string_view left_out;
};

/// Throws `InputError` if the page has no use for this command.
const Question& question_named(std::string_view command);
/// Throws `InputError` if the answer, or the memory that it takes, would be past the limits.
void require_small(const Question& question, const Game& game, const Arguments& options);

}  // namespace ladders::studio

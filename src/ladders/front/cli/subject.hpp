#pragma once

#include <optional>

#include "ladders/front/commands/command.hpp"

namespace ladders::cli {

/// What a command line asks about: a game or a chain.
struct Subject {
  std::optional<Game> game;
  std::optional<MarkovChain> chain;
  /// For `Request::has_lost_jumps`.
  bool has_lost_jumps = false;
  std::vector<Game> other_games;
};

/// The argument that lists the games after the first.
inline constexpr std::string_view other_games_argument = "other_games";

/// The positional argument that names it.
Option subject_argument(const Command& command);
/// Reads it from its file, or from `input` for `-`, and applies the options that change it.
Subject load_subject(const Command& command, const Arguments& arguments, std::istream& input,
                     const Context& context);
/// The files that the command line reads, which its output must not replace.
std::vector<std::filesystem::path> files_read(const Command& command, const Arguments& arguments);

}  // namespace ladders::cli

#pragma once

#include "ladders/cli/command.hpp"

namespace ladders::cli {

/// The options that describe a game: those of its board, then those of its rules.
std::vector<Option> game_options();

/// The options on a command line, or nothing if it asked for the help, which is then written.
std::optional<Arguments> parse(const Command& command, std::vector<std::string> words,
                               std::ostream& out);

}  // namespace ladders::cli

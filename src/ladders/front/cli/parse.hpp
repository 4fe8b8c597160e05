#pragma once

#include "ladders/front/commands/command.hpp"

namespace ladders::cli {

/// The options on a command line, or nothing if it asked for the help, which is then written.
std::optional<Arguments> parse(const Command& command, std::vector<std::string> words,
                               std::ostream& out);

}  // namespace ladders::cli

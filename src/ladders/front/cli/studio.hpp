#pragma once

#include "ladders/front/cli/run.hpp"
#include "ladders/front/commands/command.hpp"

namespace ladders::cli {

/// Its options and its help. It is a front end, and so not in the table of commands.
const Command& studio_command();
/// `native/server` defines it, and the core refuses it.
void run_studio(const Arguments& arguments, const Console& console);

}  // namespace ladders::cli

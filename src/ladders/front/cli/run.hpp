#pragma once

#include <iosfwd>
#include <string>
#include <vector>

namespace ladders::cli {

/// Where a command reads and writes, so that tests can stand in for the terminal.
struct Console {
  std::istream& in;
  std::ostream& out;
  std::ostream& err;
  bool use_color = false;
  bool show_progress = false;
};

/// Runs a command line, without the program's name, and returns the exit status.
int run(const std::vector<std::string>& arguments, const Console& console);
/// The same on the standard streams, with Ctrl-C handled.
int run_process(const std::vector<std::string>& arguments);

}  // namespace ladders::cli

#include "ladders/front/cli/studio.hpp"

namespace ladders::cli {

const Command& studio_command() {
  static const Command command{
      .name = "studio",
      .summary = "Edit a board in the browser, and watch the answers change",
      .formats = {},
      .examples = {"studio", "studio goose --port 0 --no-open"},
      .options = {
          {"port", "N", "On 127.0.0.1; each has its own boards; 0 is any free one (default 8642)"},
          {"no_open", "", "Only print the address, and open no browser"}}};
  return command;
}

}  // namespace ladders::cli

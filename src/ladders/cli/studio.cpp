#include "ladders/cli/studio.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <thread>

#include "ladders/cli/subject.hpp"
#include "ladders/studio/server.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): not every system declares it

namespace ladders::cli {
namespace {

/// Where that fails, the user has the address to open.
void open_in_browser(std::string address) {
#ifdef __APPLE__
  std::string opener = "open";
#else
  std::string opener = "xdg-open";
#endif
  // A browser in the terminal, or one that chatters, must not take over this one.
  posix_spawn_file_actions_t silence;
  posix_spawn_file_actions_init(&silence);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
    posix_spawn_file_actions_addopen(&silence, stream, "/dev/null", O_RDWR, 0);
  const std::array<char*, 3> words{opener.data(), address.data(), nullptr};
  pid_t child = 0;
  if (posix_spawnp(&child, opener.c_str(), &silence, nullptr, words.data(), environ) == 0)
    std::thread([child] { waitpid(child, nullptr, 0); }).detach();
  posix_spawn_file_actions_destroy(&silence);
}

}  // namespace

const Command& studio_command() {
  static const Command command{
      .name = "studio",
      .summary = "Edit a board in the browser, and watch the answers change",
      .formats = {},
      .examples = {"studio", "studio goose --port 0 --no-open"},
      .options = {{"port", "N", "On 127.0.0.1; 0 takes any free one (default 8642)"},
                  {"no_open", "", "Only print the address, and open no browser"}}};
  return command;
}

void run_studio(const Arguments& arguments, const Console& console) {
  constexpr int last_port = 65'535;
  const int port = arguments.get<int>("port").value_or(studio::usual_port);
  require_between(mention("port"), port, 0, last_port);
  const Context context{
      .warn = [&](const std::string& text) { console.err << "ladders: warning: " << text << '\n'; },
      .spelling = Spelling::command_line};
  Subject subject = load_subject(studio_command(), arguments, console.in, context);
  studio::serve(std::move(*subject.game), port, [&](const std::string& address) {
    console.out << address << std::endl;
    console.err << "ladders: the studio is at that address; Ctrl-C ends it" << std::endl;
    if (!arguments.get<bool>("no_open").value_or(false)) open_in_browser(address);
  });
}

}  // namespace ladders::cli

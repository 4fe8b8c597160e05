#include "ladders/front/cli/studio.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <thread>

#include "ladders/front/cli/interrupt.hpp"
#include "ladders/front/cli/subject.hpp"
#include "ladders/front/studio/server.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): not every system declares it

namespace ladders::cli {
namespace {

/// A page that leads to the studio, and that only this user can read. A browser that was given the
/// address itself would show its token to everyone, in the list of processes.
class RedirectFile {
 public:
  explicit RedirectFile(const std::string& address) {
    // Ubuntu's browsers may read neither /tmp nor a hidden file.
    const char* const home = std::getenv("HOME");
    constexpr std::string_view ending = ".html";
    std::string name = fmt::format("{}/ladders-studio-XXXXXX{}", home ? home : "/tmp", ending);
    const int file = mkstemps(name.data(), ending.size());
    if (file < 0) return;
    path_ = std::move(name);
    interrupt().scratch_file = path_.c_str();
    dprintf(file,
            R"(<!doctype html><meta http-equiv="refresh" content="0;url=%s">)"
            R"(<title>Ladders studio</title><a href="%s">Open the studio</a>)",
            address.c_str(), address.c_str());
    close(file);
  }
  RedirectFile(const RedirectFile&) = delete;
  RedirectFile& operator=(const RedirectFile&) = delete;
  ~RedirectFile() {
    interrupt().scratch_file = nullptr;
    unlink(path_.c_str());
  }

  /// Empty if it could not be made.
  const std::string& path() const { return path_; }

 private:
  std::string path_;
};

/// Where that fails, the user has the address to open.
void open_in_browser(std::string file) {
  if (file.empty()) return;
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
  // In a session of its own, Ctrl-C and the closing of this terminal do not reach it.
  posix_spawnattr_t apart;
  posix_spawnattr_init(&apart);
  posix_spawnattr_setflags(&apart, POSIX_SPAWN_SETSID);
  const std::array<char*, 3> words{opener.data(), file.data(), nullptr};
  pid_t child = 0;
  if (posix_spawnp(&child, opener.c_str(), &silence, &apart, words.data(), environ) == 0)
    std::thread([child] { waitpid(child, nullptr, 0); }).detach();
  posix_spawnattr_destroy(&apart);
  posix_spawn_file_actions_destroy(&silence);
}

}  // namespace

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

void run_studio(const Arguments& arguments, const Console& console) {
  constexpr int last_port = 65'535;
  const int port = arguments.get<int>("port").value_or(studio::usual_port);
  require_between(mention("port"), port, 0, last_port);
  const Context context{
      .warn = [&](const std::string& text) { console.err << "ladders: warning: " << text << '\n'; },
      .spelling = Spelling::command_line};
  const Subject subject = load_subject(studio_command(), arguments, console.in, context);
  std::optional<RedirectFile> redirect;
  studio::serve(*subject.game, port, [&](const std::string& address) {
    console.out << address << std::endl;
    console.err << "ladders: the studio is at that address; Ctrl-C ends it" << std::endl;
    if (!arguments.get<bool>("no_open").value_or(false))
      open_in_browser(redirect.emplace(address).path());
  });
}

}  // namespace ladders::cli

#include <glib.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>

#include "ladders/front/cli/interrupt.hpp"
#include "ladders/front/cli/studio.hpp"
#include "ladders/front/cli/subject.hpp"
#include "ladders/native/server/server.hpp"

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
  std::array<char*, 3> words{opener.data(), file.data(), nullptr};
  // A browser in the terminal, or one that chatters, must not take over this one.
  const auto flags = G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL | G_SPAWN_STDERR_TO_DEV_NULL;
  // In a session of its own, Ctrl-C and the closing of this terminal do not reach it.
  const auto begin_session = [](void*) { setsid(); };
  g_spawn_async(nullptr, words.data(), nullptr, static_cast<GSpawnFlags>(flags), begin_session,
                nullptr, nullptr, nullptr);
}

}  // namespace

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

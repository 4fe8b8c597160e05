#include "ladders/front/cli/interrupt.hpp"

#include <unistd.h>

#include <csignal>
#include <cstdlib>

#include "ladders/base/numbers/exact_algebra.hpp"

namespace ladders::cli {
namespace {

constinit Interrupt interrupt_state;

// These run where nothing may be allocated or locked.

void write_error(std::string_view text) {
  [[maybe_unused]] const auto written = ::write(STDERR_FILENO, text.data(), text.size());
}

void tidy_up() {
  if (const char* file = interrupt_state.scratch_file) unlink(file);
  if (const char* file = interrupt_state.companion_scratch_file) unlink(file);
  if (interrupt_state.progress_is_shown) write_error("\r\x1b[K");
}

void on_signal(int signal) {
  if (signal == SIGINT && interrupt_state.is_graceful && !interrupt_state.requested.exchange(true))
    return;
  tidy_up();
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

void exit_for_lack_of_memory() {
  // Several threads may run out at once, and one of them is enough to say so.
  static constinit std::atomic<bool> is_exiting = false;
  while (is_exiting.exchange(true)) pause();
  tidy_up();
  write_error(out_of_memory_line);
  _exit(EXIT_FAILURE);
}

}  // namespace

Interrupt& interrupt() { return interrupt_state; }

void handle_interrupts() {
  std::signal(SIGINT, on_signal);
  for (const int signal :
       {SIGHUP, SIGQUIT, SIGILL, SIGTRAP, SIGABRT, SIGBUS, SIGFPE, SIGUSR1, SIGSEGV, SIGUSR2,
        SIGPIPE, SIGALRM, SIGTERM, SIGXCPU, SIGVTALRM, SIGPROF, SIGIO, SIGSYS}) {
    // What `nohup` ignores, or a profiler handles, stays as it is.
    if (struct sigaction now{}; sigaction(signal, nullptr, &now) == 0 && now.sa_handler == SIG_DFL)
      std::signal(signal, on_signal);
  }
  // A write past the limit on a file's size then fails, and is reported as any other.
  std::signal(SIGXFSZ, SIG_IGN);
  on_flint_out_of_memory(exit_for_lack_of_memory);
}

}  // namespace ladders::cli

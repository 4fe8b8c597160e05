#include "ladders/cli/interrupt.hpp"

#include <unistd.h>

#include <csignal>
#include <string_view>

namespace ladders::cli {
namespace {

constinit Interrupt interrupt_state;

void on_signal(int signal) {
  if (signal == SIGINT && interrupt_state.is_graceful && !interrupt_state.requested.exchange(true))
    return;
  if (const char* file = interrupt_state.scratch_file) unlink(file);
  if (interrupt_state.progress_is_shown) {
    constexpr std::string_view clear_line = "\r\x1b[K";
    [[maybe_unused]] const auto written =
        ::write(STDERR_FILENO, clear_line.data(), clear_line.size());
  }
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

}  // namespace

Interrupt& interrupt() { return interrupt_state; }

void handle_interrupts() {
  std::signal(SIGINT, on_signal);
  std::signal(SIGTERM, on_signal);
}

}  // namespace ladders::cli

#pragma once

#include <atomic>

namespace ladders::cli {

/// What Ctrl-C must do and tidy. A signal handler can reach nothing else, so this is global.
struct Interrupt {
  /// The first Ctrl-C only sets `requested`, so that the command can give what it has.
  std::atomic<bool> is_graceful = false;
  std::atomic<bool> requested = false;
  std::atomic<bool> progress_is_shown = false;
  /// A half-written file to remove.
  std::atomic<const char*> scratch_file = nullptr;
};

Interrupt& interrupt();
void handle_interrupts();

}  // namespace ladders::cli

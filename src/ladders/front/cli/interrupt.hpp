#pragma once

#include <atomic>
#include <string_view>

namespace ladders::cli {

/// What a signal must do and tidy. A signal handler can reach nothing else, so this is global.
struct Interrupt {
  /// The first Ctrl-C only sets `requested`, so that the command can give what it has.
  std::atomic<bool> is_graceful = false;
  std::atomic<bool> requested = false;
  std::atomic<bool> progress_is_shown = false;
  /// Half-written files to remove.
  std::atomic<const char*> scratch_file = nullptr;
  std::atomic<const char*> companion_scratch_file = nullptr;
};

inline constexpr std::string_view out_of_memory_line =
    "ladders: out of memory; ask for less, or use a smaller game\n";

Interrupt& interrupt();
/// Has the process tidy up when a signal ends it, or when memory runs out inside GMP or FLINT.
void handle_interrupts();

}  // namespace ladders::cli

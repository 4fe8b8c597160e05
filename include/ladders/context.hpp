#pragma once

#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace ladders {

/// Bad input, or a request past a limit. The message gives the place, the cause and the remedy.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Thrown when `Context::progress` returns false.
class Cancelled : public std::runtime_error {
 public:
  Cancelled() : std::runtime_error("cancelled") {}
};

/// How a call runs. Nothing here changes its result.
struct Context {
  /// The most threads to use; 0 means one for each core.
  int threads = 0;
  /// Called some 20 times a second during long work, from any thread but never from two at once.
  /// `done` runs from 0 to 1, and is negative where it is unknown. Return false to cancel.
  std::function<bool(std::string_view task, double done)> progress;
  /// Receives each warning once.
  std::function<void(const std::string& message)> warn;
};

}  // namespace ladders

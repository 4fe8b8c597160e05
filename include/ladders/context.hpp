#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

namespace ladders {

struct Game;

/// How a message names an option or a setting of the game.
enum class Spelling {
  /// As the field of a struct: `max_turns`.
  cpp,
  /// As a flag: `--max-turns`.
  command_line,
  /// As a keyword: `max_turns=`.
  python,
};

/// Bad input, or a request past a limit. The message gives the place, the cause and the remedy.
/// `what()` is `message(Spelling::cpp)`.
class InputError : public std::runtime_error {
 public:
  explicit InputError(const std::string& message);

  /// With options named as that front end names them. A fault in a file names its keys instead.
  std::string message(Spelling spelling) const;
  /// The option or key that is at fault, as in `max_turns`; empty if no single one is.
  std::string option() const;

 private:
  friend const std::string& reason(const InputError& error);

  /// Shared, so that copying an exception cannot throw.
  std::shared_ptr<const std::string> unspelled_;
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
  /// How those warnings name options.
  Spelling spelling = Spelling::cpp;
  /// Whether slow work warns of how long it will take.
  bool warns_of_time = true;
  /// Receives each board that is the best that `design` has found so far, on the calling thread.
  std::function<void(const Game& board)> best_so_far;
  /// A file that keeps the solution of a race of two with several pieces for later calls. It is
  /// made again if it is damaged, or of another game or version. A file of any other kind is
  /// refused, and left as it is. Empty: none.
  std::filesystem::path table;
};

}  // namespace ladders

#pragma once

#include "ladders/context.hpp"
#include "ladders/game.hpp"

namespace ladders {

/// A fault in a game, with the setting or jump to blame, so that a reader can say where it stood.
class GameError : public InputError {
 public:
  GameError(const std::string& message, const char* setting)
      : InputError(message), setting_(setting) {}
  GameError(const std::string& message, Jump jump) : InputError(message), jump_(jump) {}

  /// The key in a game file, or null.
  const char* setting() const { return setting_; }
  const std::optional<Jump>& jump() const { return jump_; }

 private:
  const char* setting_ = nullptr;
  std::optional<Jump> jump_;
};

/// The game with its jumps and lists of values in order, each once. Throws `GameError`.
/// `Board` finds the one fault that this does not: a loop of chained jumps.
Game checked(Game game);

}  // namespace ladders

#pragma once

#include "ladders/context.hpp"
#include "ladders/game.hpp"

namespace ladders {

/// A fault in one jump, so that a reader can say where that was written.
class JumpError : public InputError {
 public:
  JumpError(const std::string& message, Jump jump) : InputError(message), jump_(jump) {}

  Jump jump() const { return jump_; }

 private:
  Jump jump_;
};

/// The game with its jumps and lists of values in order, each once. Throws `InputError`.
/// `Board` finds the one fault that this does not: a loop of chained jumps.
Game checked(Game game);

}  // namespace ladders

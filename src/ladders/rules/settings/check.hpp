#pragma once

#include <span>

#include "ladders/base/words/message.hpp"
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

/// A fault in what a setting such as `effects` gives for one square.
class SquareError : public InputError {
 public:
  SquareError(std::string_view setting, Square square, const std::string& fault)
      : InputError(fmt::format("{}: square {}: {}", mention(setting), square, fault)),
        square_(square) {}

  Square square() const { return square_; }

 private:
  Square square_;
};

/// Calls `body`, and blames its errors on one square of a setting.
template <class Body>
void on_square(std::string_view setting, Square square, const Body& body) {
  try {
    body();
  } catch (const InputError& error) {
    throw SquareError(setting, square, reason(error));
  }
}

/// Throws `InputError` if any of the `others` is set, as it cannot be played with `rule`.
void refuse_with(std::string_view rule, std::initializer_list<std::pair<bool, std::string>> others,
                 std::string_view why = "");

/// The options of a choice of dice, or else the dice themselves.
inline std::span<const Dice> options_of(const Dice& dice) {
  return dice.options().empty() ? std::span(&dice, 1) : std::span(dice.options());
}
/// Of all those together.
std::int64_t count_faces(const Dice& dice);

/// The game with its jumps and lists of values in order, each once. Throws `InputError`.
/// `Board` finds the faults that take the rules to see: bad effects, loops and endless turns.
Game checked(Game game);

/// If that was the last way to jail, `jail_turns` goes with it.
void remove_effect(Game& game, Square square);
/// Sets the game's dice. House rules keep those of their values that some dice can still show.
/// False if that leaves a waiting piece none on which to enter.
bool change_dice(Game& game, const Dice& dice);

}  // namespace ladders

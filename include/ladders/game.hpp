#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ladders/number.hpp"

namespace ladders {

/// Squares run from 0 (off the board) to `Game::squares`.
using Square = std::int32_t;
/// The square of a piece that waits to enter (`Rules::enter_on`).
inline constexpr Square waiting_square = -1;

/// A ladder if it leads up, a snake if it leads down.
struct Jump {
  Square from = 0;
  Square to = 0;

  bool is_ladder() const { return to > from; }
  bool operator==(const Jump&) const = default;
};

/// The values that one roll can show, each with its exact chance.
class Dice {
 public:
  struct Face {
    int value = 0;
    Rational probability;
  };

  /// One ordinary die.
  Dice() : Dice("d6") {}
  /// Reads `d6`, `2d6`, a list of faces such as `1,2,2,3`, or weights such as `1:3,2:1/2`.
  explicit Dice(std::string_view text);

  /// In rising order of value, each value once, none with chance 0.
  const std::vector<Face>& faces() const { return faces_; }
  bool can_show(int value) const;
  /// Text that reads back as the same dice.
  const std::string& text() const { return text_; }

 private:
  std::string text_;
  std::vector<Face> faces_;
};

/// What happens to a move that would pass the last square.
enum class Finish { exact, overshoot, bounce };
/// What happens at the end of a streak of bonus rolls. `stay` is `void` in files and options.
enum class StreakPenalty { stay, undo, restart };

struct Rules {
  Dice dice;
  Finish finish = Finish::exact;
  /// Whether a jump that ends where another begins takes that too. Unset: yes, with a warning.
  std::optional<bool> chain_jumps;
  std::vector<int> roll_again;
  std::optional<int> streak_limit;
  /// Unset: `stay`.
  std::optional<StreakPenalty> streak_penalty;
  std::vector<int> enter_on;
  bool enter_moves = false;
  bool bump = false;
};

enum class GameFormat { toml, json, table };

/// A board and its rules. Every function that takes a game checks it, and throws `InputError`.
struct Game {
  std::string name;
  Square squares = 100;
  Square start = 0;
  /// For drawing. Unset: as many as make the board square.
  std::optional<int> columns;
  std::vector<Jump> jumps;
  Rules rules;

  /// `classic`, `hasbro` or `empty`.
  static Game built_in(std::string_view name);
  /// Reads a game file, in the format that its extension names (TOML if it names none).
  static Game load(const std::filesystem::path& file);
  static Game parse(std::string_view text, GameFormat format = GameFormat::toml);
  /// The text of a game file.
  std::string to_toml() const;
};

}  // namespace ladders

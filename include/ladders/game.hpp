#pragma once

#include <cstdint>
#include <filesystem>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ladders/context.hpp"
#include "ladders/number.hpp"

namespace ladders {

/// Squares run from 0 (off the board) to `Game::squares`.
using Square = std::int32_t;
/// The square of a piece that waits to enter (`Rules::enter_on`).
inline constexpr Square waiting_square = -1;
/// For the option `at`: a piece that has just been sent to the game's only jail.
inline constexpr Square jail_square = -2;

/// A place where a piece can be between turns. A game's states are numbered from 0 in the order of
/// their squares, then waiting, and last those of pieces that owe missed turns or are in jail.
struct GameState {
  /// May be `waiting_square`.
  Square square = 0;
  /// The missed turns that it owes.
  int wait = 0;
  /// In jail, which turn there it is about to begin, from 1. Otherwise 0.
  int jail = 0;
};

/// A ladder if it leads up, a snake if it leads down.
struct Jump {
  /// From 1 to the last square but one. At most one jump begins on a square.
  Square from = 0;
  /// Any other square, 0 and the last included.
  Square to = 0;

  bool is_ladder() const { return to > from; }
  bool operator==(const Jump&) const = default;
};

/// Among the values of `Rules::roll_again` or `enter_on`: two like dice that show the same.
inline constexpr int any_doubles = std::numeric_limits<int>::min();
/// A roll told by its two dice, each from 1 to 10,000. It may stand wherever rolls are given. In
/// the lists of rolls in a result, it stands where the total would not say whether it was doubles.
constexpr int two_dice(int first, int second) { return any_doubles + (first << 14) + second; }

/// The values that one roll can show, each with its exact chance.
class Dice {
 public:
  /// One total of the dice: `2d6` has 11.
  struct Face {
    /// The squares to move; may be 0 or negative.
    int value = 0;
    /// Above 0. Those of all faces sum to 1.
    Rational probability;
  };

  /// One ordinary die.
  Dice() : Dice("d6") {}
  /// Reads `d6`, a sum such as `2d6`, `d6+d4` or `d6-1`, a list of faces such as `1,2,2,3`, or
  /// weights such as `1:3,2:1/2`; or a choice of those, as in `d6 or d3`. Throws `InputError` on
  /// anything else.
  explicit Dice(std::string_view text);

  /// In rising order of value, each value once, none with chance 0. Of a choice, those of its
  /// first option.
  const std::vector<Face>& faces() const { return faces_; }
  /// The dice that a player chooses from before each roll; empty if there is no choice.
  const std::vector<Dice>& options() const { return options_; }
  /// Whether `value` is that of one of `faces()`, or of an option's.
  bool can_show(int value) const;
  /// If it is the sum of two like dice, and so can show doubles, the sides of each. Otherwise 0.
  int sides_of_pair() const { return sides_of_pair_; }
  /// Text that reads back as the same dice.
  const std::string& text() const { return text_; }

 private:
  std::string text_;
  std::vector<Face> faces_;
  std::vector<Dice> options_;
  int sides_of_pair_ = 0;
};

/// A deck from which each turn draws one action, with replacement. Wherever a result or an option
/// has a roll, a game with cards has an index into `faces()`.
class Cards {
 public:
  /// One kind of card.
  struct Face {
    /// As an effect is written: `next red 2`.
    std::string action;
    /// Above 0. Those of all faces sum to 1.
    Rational probability;
  };

  /// Reads actions with any weights, as in `next red:4, go 8, back 2`. A bare number is a move
  /// forward, and a bare name one to the next square of that group. Throws `InputError`.
  explicit Cards(std::string_view text);

  /// In the order in which they are listed, each once.
  const std::vector<Face>& faces() const { return faces_; }
  /// Text that reads back as the same cards.
  const std::string& text() const { return text_; }

 private:
  std::string text_;
  std::vector<Face> faces_;
};

/// What happens to a move that would pass the last square.
enum class Finish {
  /// The piece stays where it is.
  exact,
  /// The piece finishes.
  overshoot,
  /// The piece walks the excess back from the last square.
  bounce,
  /// The squares from 0 to one before `Game::squares` are a ring, and nobody finishes. Each may
  /// have a jump or an effect.
  wrap,
};
/// What happens at the end of a streak of bonus rolls. `stay` is `void` in files and options.
enum class StreakPenalty {
  /// The piece stays where the earlier rolls took it.
  stay,
  /// It goes back to where the turn began.
  undo,
  /// It is as before the game: on `Game::start`, or waiting to enter.
  restart,
  /// It goes to jail on `Rules::streak_jail`.
  jail,
};

/// What happens in a race when a roll ends on a square that holds another piece. Pieces that wait
/// to enter never meet, and a `hold` square or a jail is always shared.
enum class Occupied {
  /// Nothing.
  share,
  /// The others are as before the game. `Game::start` is safe.
  bump,
  /// The others go to where the roll began. `Game::start` is safe.
  swap,
  /// The mover returns to where the roll began, and loses any `miss` or `again` from the square.
  back,
};

/// What may earn a player with several pieces another roll.
enum class AgainAfter {
  /// Sending another player's piece home.
  bump,
  /// Bringing a piece to the last square.
  finish,
};

/// How a piece moves. By default a turn is one roll of one die, and the finish must be exact.
struct Rules {
  /// Thrown once for each roll, except from a square in `Game::dice_on`.
  Dice dice;
  /// For a move past the last square.
  Finish finish = Finish::exact;
  /// Whether a jump that ends where another begins takes that too. Unset: yes, with a warning.
  std::optional<bool> chain_jumps;
  /// The values after which the player rolls again in the same turn, even if blocked or waiting.
  /// Here and in `enter_on`, one may be `any_doubles`.
  std::vector<int> roll_again;
  /// With 3, a turn's third `roll_again` value is not moved, and ends the turn with the penalty.
  /// From 1 to 100. Unset: no limit.
  std::optional<int> streak_limit;
  /// Needs `streak_limit`. Unset: `stay`.
  std::optional<StreakPenalty> streak_penalty;
  /// The piece waits for one of these values, and is then placed on `Game::start`. Empty: it begins
  /// there.
  std::vector<int> enter_on;
  /// Whether the roll that enters is also moved. Needs `enter_on`.
  bool enter_moves = false;
  /// For pieces that meet in a race.
  Occupied occupied = Occupied::share;
  /// For each roll the dice are thrown so many times, from 1 to 10, and the player picks the value
  /// that counts. Unset: once.
  std::optional<int> pick;
  /// Whether a player may rest at the foot of a ladder, and not climb it.
  bool optional_ladders = false;
  /// The values that end a turn, and take the piece back to where that began. After any other roll
  /// the player chooses to stop or to roll on. Of the other rules, it goes with `finish`,
  /// `chain_jumps` and `Occupied::bump`.
  std::vector<int> bust_on;
  /// For each player, from 1 to 16. After a roll the player moves one that can play it, and wins
  /// when all have finished. docs/reference/rules.md says which other rules go with several.
  int pieces = 1;
  /// Whether a player's own pieces may share a square. They always may on the start and the last.
  bool stacking = true;
  /// Whether two pieces of one player, on a cell that is not safe, bar the way to all others.
  bool blockades = false;
  /// Each earns a roll, as the effect `again` does.
  std::vector<AgainAfter> again_after;
  /// The square of `StreakPenalty::jail`.
  Square streak_jail = 0;
  /// A piece in jail moves only on doubles or a `roll_again` value, which then earn no roll, or on
  /// its last of so many tries. From 0 to 100. With 0, its next turn is an ordinary one.
  int jail_turns = 0;
  /// They take the place of `dice`, which must be left as it is. So they go with no rule that names
  /// values of the dice, and not with several pieces.
  std::optional<Cards> cards;
};

/// When a player chooses.
enum class Moment {
  /// Before a roll, among dice.
  before,
  /// After throwing them: among the values under `Rules::pick`, or among several pieces.
  rolled,
  /// On an effect with options, at the foot of an optional ladder, or under `Rules::bust_on`.
  landed,
};

/// How a player makes the choices that a game offers.
enum class Strategy {
  /// In a race of two, for the greatest chance of winning, with a draw as half a win. Otherwise it
  /// is `fastest`, or in a race with several pieces `greedy`; see `PlaysFor`.
  best,
  /// The first option: the dice or the action listed first, the highest value, climbing, and the
  /// furthest piece.
  first,
  /// Each option with equal chance.
  random,
  /// For the greatest chance of finishing alone and then the fewest turns, on average, in the games
  /// that finish. Of options that are exactly as good it takes the first.
  fastest,
  /// For several pieces. It takes the first of these that it can: to bump the piece that is
  /// furthest along its path, to finish, to land on `again`, to leave home, to reach a safe or
  /// guarded cell, or any move. Of equal moves it takes that of the furthest piece.
  greedy,
};

/// What a seat that plays `Strategy::best` aims at in a race.
enum class PlaysFor {
  /// It watches the other player.
  win,
  /// It plays as `Strategy::fastest`, as there are not two players, or too many positions.
  speed,
  /// For the same reasons, with several pieces, it plays as `Strategy::greedy`.
  greed,
};
/// By seat; nothing for one that plays another strategy. Empty if the game has no choices.
using SeatAims = std::vector<std::optional<PlaysFor>>;

/// How the squares are laid out in pictures. It changes no result.
enum class BoardShape {
  /// Each row runs against the one below.
  zigzag,
  /// From the bottom left, round and round to the middle.
  spiral,
  /// Clockwise round a frame, from the bottom right.
  ring,
  /// A road with room between its rows.
  winding,
};

/// The forms of a game file, which docs/reference/game-files.md describes.
enum class GameFormat {
  /// The native form, which `Game::to_toml` writes.
  toml,
  /// The same keys. Any result's JSON reads back as its game.
  json,
  /// One jump a line, as in a CSV file, and no rules.
  table,
};

/// A board and its rules. Every function that takes a game checks it, and throws `InputError`.
struct Game {
  /// For headings and captions: UTF-8, of at most 1,000 bytes. May be empty.
  std::string name;
  /// The number of the last square, from 1 to 50 million. A piece that rests there has finished. Of
  /// a ring, how many it has.
  Square squares = 100;
  /// Where a piece begins. Being placed on a square does not set off its jump.
  Square start = 0;
  /// For drawing. Unset: as many as make the board square. The shape of a ring has no use for it.
  std::optional<int> columns;
  /// In any order. The copy of the game in a result has them by rising `from`, each once.
  std::vector<Jump> jumps;
  /// Every value that they name must be one that some dice of the game can show.
  Rules rules;
  /// By square, what happens to a piece that moves onto it, such as `back 3`, `miss 1` or
  /// `forward 2:3, back 2:1` or `go 40 or stay`; docs/reference/rules.md lists the forms. From
  /// square 1 to the last but one, and not where a jump begins.
  std::map<Square, std::string> effects;
  /// By square, from 0 to the last but one, other dice for a piece that rolls from there.
  std::map<Square, Dice> dice_on;
  /// By square, text for pictures: UTF-8, of at most 200 bytes. They change no result.
  std::map<Square, std::string> captions;
  /// How its choices are made: one strategy for all players or, for `race`, one for each seat.
  /// Empty: the best. It is no part of a game file.
  std::vector<Strategy> strategies;
  /// The cells of squares 1, 2 and so on, named as on a chessboard, as in `a4-a1 b1-b8 a8-a7`. The
  /// last square may have none. With several, the seats take paths that lie evenly apart, and
  /// pieces meet where they are on one cell. Empty: all share a zigzag.
  std::vector<std::string> paths;
  /// Squares on whose cells no piece is bumped.
  std::vector<Square> safe;
  /// Squares on whose cells a piece keeps the other players out.
  std::vector<Square> guarded;
  /// For a question about a game with several pieces that is under way, in place of a command's
  /// `at`: by seat, where the pieces stand. Any that are not listed are at home. It is no part of a
  /// game file.
  std::vector<std::vector<Square>> pieces_at;
  /// Lists of squares by their names, for effects such as `next railway`. A group that is named for
  /// a colour paints its squares.
  std::map<std::string, std::vector<Square>> groups;
  /// Makes such groups: the squares on the board, but for the finish, take these colours in turn.
  std::vector<std::string> colours;
  /// Not with `paths`. Unset: a zigzag, or under `Finish::wrap` a ring. A board that is too long
  /// for its shape zigzags.
  std::optional<BoardShape> shape;

  /// `classic`, `hasbro`, `empty`, `goose`, `pig`, `ur`, `ludo` or `monopoly`. Throws `InputError`
  /// on any other name.
  static Game built_in(std::string_view name);
  /// Reads a game file, in the format that its extension names (TOML if it names none). Throws
  /// `InputError` if the file cannot be read or the game is unsound. What was passed over in it
  /// goes to the `Context` as warnings.
  static Game load(const std::filesystem::path& file, const Context& context = {});
  /// The same for the text of such a file.
  static Game parse(std::string_view text, GameFormat format = GameFormat::toml,
                    const Context& context = {});
  /// The text of a game file that reads back as this game. Throws `InputError` if it is unsound.
  std::string to_toml() const;
};

}  // namespace ladders

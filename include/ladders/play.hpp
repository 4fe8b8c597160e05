#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "ladders/game.hpp"

namespace ladders {

/// For `play`.
struct PlayOptions {
  /// From 1 to 100. With several it is a race: `at` is of the first, `rolls` are in the order of
  /// play, and `max_turns` counts rounds.
  int players = 1;
  std::optional<Square> at;
  std::optional<std::uint64_t> seed;
  /// Play these values, or `two_dice`, instead of rolling; `Rules::pick` of them for each roll.
  /// With `seed` only if some effect or choice is left to chance. Too few leave the game
  /// unfinished, and spare ones get a warning.
  std::optional<std::vector<int>> rolls;
  /// Play stops after this many. Unset: a million, or fewer once the piece can no longer finish. On
  /// a ring without `rolls`, 30.
  std::optional<std::int64_t> max_turns;
  /// In a game with cards, takes the place of `rolls`, as in `red, blue 2`.
  std::string drawn;
};

/// What a roll did to the piece, before any jump.
enum class RollEvent {
  /// It went forwards or back, to square 0 at the lowest.
  moved,
  /// It reached the last square and walked the excess back.
  bounced,
  /// It stayed, as the roll would have passed the last square.
  blocked,
  /// The roll was 0.
  stayed,
  /// It is still waiting to enter.
  waited,
  /// It was placed on the start. An entering roll that is also moved has that move's event.
  entered,
  /// The roll reached `Rules::streak_limit`, and the penalty took the place of a move.
  penalty,
  /// The value was one of `Rules::bust_on`, and the piece went back to where its turn began.
  bust,
  /// Of several pieces, none could play it. The move's squares are those of the rearmost.
  no_move,
  /// It failed to free the piece from jail.
  in_jail,
};

/// From `play`: one game.
struct Playthrough {
  /// A choice that a player made.
  struct Choice {
    Square square = 0;
    Moment when = Moment::before;
    /// For `Moment::rolled`, the values in the order in which they were thrown.
    std::vector<int> rolled;
    /// As in `BestStrategy::Option::name`.
    std::string option;
  };
  /// One jump or effect that a roll set off. A chain of jumps is one.
  struct Detour {
    Square from = 0;
    /// The same square if it did not move the piece.
    Square to = 0;
    /// `ladder`, `snake`, or the action that was taken, such as `back 3`.
    std::string action;
  };
  /// The other pieces on which a roll ended, where `Rules::occupied` then acted.
  struct Encounter {
    Square square = 0;
    /// Those of the pieces that were there.
    std::vector<int> seats;
    /// Where they then stood: the same square, if it was the mover that went back.
    Square to = 0;
  };
  /// One roll. Any of its squares may be `waiting_square`.
  struct Move {
    /// From 1, counting the turns of all players. Bonus rolls share the number of their turn, and a
    /// missed turn has no move.
    std::int64_t turn = 0;
    /// Whose roll it is, from 0.
    int seat = 0;
    /// The value that the dice showed.
    int roll = 0;
    /// Where the piece stood before the roll.
    Square from = 0;
    /// Where the dice took it, before any jump, effect or penalty.
    Square landed = 0;
    /// Where it came to rest.
    Square to = 0;
    RollEvent event = RollEvent::moved;
    /// In the order in which they happened. Only a game with effects or optional ladders lists its
    /// detours.
    std::vector<std::variant<Choice, Detour, Encounter>> incidents;
    /// In a game whose rules tell doubles from other rolls.
    bool is_doubles = false;
  };

  Game game;
  std::optional<Square> at;
  /// Empty if the rolls were given, and no effect is drawn by chance.
  std::optional<std::uint64_t> seed;
  /// The turns that were begun.
  std::int64_t turns = 0;
  /// Whether a piece reached the last square.
  bool finished = false;
  /// No piece can finish any more. Play is given up for that at every thousandth round, unless
  /// `rolls` or `max_turns` was given, and at once if every piece is alone on `hold`.
  bool stuck = false;
  /// The seat that finished, from 0.
  std::optional<int> winner;
  /// By seat, where each piece stood in the end; of several, the rearmost.
  std::vector<Square> pieces;
  /// Of a race.
  SeatAims plays_for;
  /// Entry n is the square after n turns, from 0 to `turns`: in a race, of the piece whose turn
  /// that was, and of several pieces the rearmost.
  std::vector<Square> path;
  /// In the order of play.
  std::vector<Move> moves;
  /// With several pieces: by seat, where all of them stood in the end, the furthest first.
  std::vector<std::vector<Square>> pieces_at;
};

/// Plays one game or one race, and lists every roll. Throws `InputError` if a given roll is one
/// that the dice cannot show.
Playthrough play(const Game& game, const PlayOptions& given = {}, const Context& context = {});

}  // namespace ladders

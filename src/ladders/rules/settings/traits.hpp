#pragma once

// What a game's settings say of how it is played.

#include <array>

#include "ladders/game.hpp"

namespace ladders {

inline const char* roll_noun(const Game& game) { return game.rules.cards ? "card" : "roll"; }
/// Whether a turn may have several rolls, and whether it may have none.
bool has_bonus_rolls(const Game& game);
bool has_missed_turns(const Game& game);
/// Whether a player chooses after each roll to stop or to roll on.
inline bool presses_luck(const Game& game) { return !game.rules.bust_on.empty(); }
/// Whether every turn is exactly one roll, so that the two need not be told apart.
inline bool turn_is_one_roll(const Game& game) {
  return !has_bonus_rolls(game) && !has_missed_turns(game) && !presses_luck(game);
}
inline bool is_ring(const Game& game) { return game.rules.finish == Finish::wrap; }
/// Every finish but that of a ring.
inline constexpr std::array finishes_of_lines{Finish::exact, Finish::overshoot, Finish::bounce};
/// The first and the last square on the board. Square 0 of a line lies beside it.
inline Square first_square(const Game& game) { return is_ring(game) ? 0 : 1; }
inline Square last_square(const Game& game) { return game.squares - (is_ring(game) ? 1 : 0); }
/// Throws `InputError` if the game is a ring. `subject` is what was asked for.
void require_finish(const Game& game, std::string_view subject);
bool has_jail(const Game& game);
/// Whether a piece begins on `waiting_square`.
inline bool pieces_wait_to_enter(const Game& game) { return !game.rules.enter_on.empty(); }

inline bool has_several_pieces(const Game& game) { return game.rules.pieces > 1; }
/// A setting that only `TeamBoard` knows how to play in a race; empty if the game has none.
std::string_view setting_of_team_rules(const Game& game);
inline bool has_team_rules(const Game& game) { return !setting_of_team_rules(game).empty(); }
inline bool needs_teams(const Game& game, std::size_t players) {
  return has_several_pieces(game) || (players > 1 && has_team_rules(game));
}

/// Whether its rules leave anything to a player who has one piece, and to its own players.
bool has_piece_choices(const Game& game);
inline bool has_choices(const Game& game) {
  return has_several_pieces(game) || has_piece_choices(game);
}
inline Strategy strategy_of(const Game& game, std::size_t seat) {
  const auto& listed = game.strategies;
  return listed.empty() ? Strategy::best : listed[seat % listed.size()];
}
/// `aim` for each seat that plays `best`.
SeatAims aims_of_seats(const Game& game, std::size_t players, PlaysFor aim);
/// The first seat to play each of its strategies; just seat 0 if it has no choices.
std::vector<std::size_t> seat_of_each_strategy(const Game& game);

/// Turns of all players and rounds both count from 1, and seats from 0.
inline std::int64_t round_of_turn(std::int64_t turn, int players) {
  return (turn + players - 1) / players;
}
inline std::size_t seat_of_turn(std::int64_t turn, int players) { return (turn - 1) % players; }

}  // namespace ladders

#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "ladders/context.hpp"

/// The limits that docs/reference/limits.md states. Input past one is refused before anything is
/// allocated.
namespace ladders::limits {

inline constexpr std::int64_t squares = 50'000'000;
inline constexpr std::int64_t faces = 10'000;
inline constexpr std::int64_t face_value = 1'000'000'000;
inline constexpr std::int64_t dice_count = 100;
inline constexpr std::int64_t weight_digits = 300;
inline constexpr std::int64_t streak = 100;
inline constexpr std::int64_t name_bytes = 1'000;
inline constexpr std::int64_t caption_bytes = 200;
inline constexpr std::int64_t effect_bytes = 500;
inline constexpr std::int64_t cards_bytes = 2'000;
inline constexpr std::int64_t path_bytes = 20'000;
inline constexpr std::int64_t missed_turns = 100;
inline constexpr std::int64_t jail_turns = 100;
inline constexpr std::int64_t group_name_bytes = 40;
/// Jumps and effects that one roll may set off in a game with effects. A chain of jumps is one.
inline constexpr std::int64_t set_off_in_a_roll = 1'000;
/// The values of all the dice in `dice_on` together.
inline constexpr std::int64_t faces_on_squares = 1'000'000;
/// Of one choice of dice, or of one effect.
inline constexpr std::int64_t options = 20;
inline constexpr std::int64_t pick = 10;
/// The ways in which dice can fall under `pick`, in any order.
inline constexpr std::int64_t throws = 10'000;
/// Under `pick`, the faces of all the different rankings that the best strategy may have.
inline constexpr std::int64_t ranked_faces = 2'000'000;
/// The options of all the decisions that `strategy` lists.
inline constexpr std::int64_t listed_options = 2'000'000;
inline constexpr std::int64_t players = 100;
/// Of each player; and the squares, and those times the values of the dice, of a game with several
/// pieces or paths.
inline constexpr std::int64_t pieces = 16;
inline constexpr std::int64_t team_squares = 10'000;
inline constexpr std::int64_t team_routes = 1'000'000;
inline constexpr std::int64_t threads = 4'096;

inline constexpr std::int64_t games = 10'000'000'000'000;
inline constexpr std::int64_t max_turns = 1'000'000'000'000;
inline constexpr std::int64_t turn = 1'000'000'000'000'000'000;
/// Rows of a result whose length the user chooses: turns, moves, steps of a walk, changes.
inline constexpr std::int64_t rows = 10'000'000;

inline constexpr std::int64_t file_bytes = 512LL << 20;
inline constexpr std::int64_t nesting = 32;
inline constexpr std::int64_t chain_states = 50'000'000;
inline constexpr std::int64_t transitions = 400'000'000;
inline constexpr std::int64_t matrix_entries = 100'000'000;
inline constexpr std::int64_t fundamental_entries = 25'000'000;
inline constexpr std::int64_t joint_states = 6'000'000;
inline constexpr std::int64_t exact_joint_states = 3'000;
/// Of a race in which two play to win: its positions by mover and other, those times their
/// outcomes, and the multiplications of its sweeps. Past any of them, it is played for speed.
inline constexpr std::int64_t duel_positions = 1'200'000;
inline constexpr std::int64_t duel_transitions = 50'000'000;
inline constexpr double duel_operations = 3e10;
inline constexpr std::int64_t exact_duel_positions = 10'000;
/// With several pieces or paths: the figures that a race of two may keep, the ways in which the
/// pieces of a player alone may stand, and the states of a race whose lengths are solved.
inline constexpr std::int64_t team_duel_positions = 500'000'000;
inline constexpr std::int64_t lone_teams = 1'000'000;
inline constexpr std::int64_t team_joint_states = 2'000'000;
/// The ways in which the pieces of a player alone may stand, in a game that is solved in some
/// seconds.
inline constexpr double quickly_solved_teams = 50'000;
/// The positions and the choices of such a race of two, if it can be drawn.
inline constexpr std::int64_t team_graph_states = 3'000'000;
/// Of one piece, for two that do not meet.
inline constexpr std::int64_t exact_pair_states = 400;
inline constexpr std::int64_t exact_pair_digits = 200'000;
/// The last turn in `Race::over_by_turn`.
inline constexpr std::int64_t listed_race_turns = 1'000'000;
inline constexpr double race_bytes = 16e9;
inline constexpr std::int64_t spectrum_states = 400;
inline constexpr std::int64_t digits = 10'000;
inline constexpr double exact_bytes = 2e9;
/// Multiplications that one request may need: about an hour's worth.
inline constexpr double operations = 5e12;

inline constexpr std::int64_t picture_pixels = 40'000'000;
/// Cairo draws no picture that is much longer.
inline constexpr std::int64_t picture_side = 32'000;
inline constexpr std::int64_t games_in_a_chart = 20;
inline constexpr std::int64_t frames = 1'000;
/// The largest board that is drawn with numbers, and that `design` lays out tidily.
inline constexpr std::int64_t numbered_squares = 1'600;
inline constexpr std::int64_t numbered_side = 120;
/// The longest ring that is drawn round a frame.
inline constexpr std::int64_t framed_squares = 196;
inline constexpr std::int64_t design_squares = 100'000;

/// Of one request to the studio, whose boards are those that are drawn with numbers.
inline constexpr std::int64_t studio_body_bytes = 1 << 20;
inline constexpr std::int64_t studio_players = 8;
/// Of a game that is played in it.
inline constexpr std::int64_t live_players = 4;
inline constexpr std::int64_t live_steps = 10'000;
inline constexpr std::int64_t studio_seconds = 60;
/// Of a solved race in which pieces meet, whose memory is taken before any time is up.
inline constexpr std::int64_t studio_positions = 2'000'000;

}  // namespace ladders::limits

namespace ladders {

/// A sound request that is too large to answer, so that a caller may leave that part out.
class TooLarge : public InputError {
 public:
  using InputError::InputError;
};

/// What `compute` gives, unless it proves too large.
template <class Compute>
auto unless_too_large(const Compute& compute) -> std::optional<decltype(compute())> {
  try {
    return compute();
  } catch (const TooLarge&) {
    return std::nullopt;
  }
}

/// Throws `InputError` unless `low <= value <= high`. `subject` is a `mention`, or plain words.
void require_between(std::string_view subject, std::int64_t value, std::int64_t low,
                     std::int64_t high);
/// Throws `InputError` if the option has a value, and that is not a finite number above 0.
void require_positive(std::string_view option, std::optional<double> value);
/// Throws `InputError` if the dice of single squares have too many values in all.
void require_faces_on_squares(std::int64_t faces);
/// Throws `TooLarge` if fractions of this estimated size are past the limit.
void require_exact_size(double bytes);

}  // namespace ladders

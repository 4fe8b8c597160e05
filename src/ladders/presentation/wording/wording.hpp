#pragma once

// How figures and games are put into words, in the terminal, in pictures and in the report.

#include <string>
#include <vector>

#include "ladders/analysis.hpp"
#include "ladders/matrix.hpp"
#include "ladders/presentation/wording/option_names.hpp"
#include "ladders/sweep.hpp"

namespace ladders {

/// To this many significant digits, or `infinite`, `undefined` or `about 3.2e400`.
std::string decimal(const Number& number, int digits = 6);
/// Up to `most`, the significant digits of a number that a bound on its relative error proves to
/// within one unit of the last. Six stand in any case, as a worse bound has had its warning.
int proven_digits(const Number& number, double error, int most);
/// The same, with commas between the thousands.
std::string grouped_decimal(const Number& number, int digits);
/// For a small space: without zeros at the end, and with an exponent such as `e-5`.
std::string short_decimal(double value, int digits);
/// `41.18%`; very small shares and those very near 1 keep enough digits to show it.
std::string percent(const Number& share, int places = 2);
/// A short fraction, or else a percentage.
std::string chance_text(const Rational& chance);
/// With its sign.
std::string signed_decimal(const Number& number, int digits = 6);
/// The number, or `otherwise`.
std::string turn_count(const TurnCount& turns, std::string_view otherwise = "none");
/// Its logarithm to base 10, by which figures compare even past the range of a double.
double magnitude(const Number& number);
/// Even if it is too small for a double.
inline bool is_positive(const Number& number) {
  return number.value() > 0 || number.log10_beyond_range();
}
/// The round step, 1, 2 or 5 times a power of ten, that is at least `least`.
double round_step(double least);

/// `47 → 26`.
std::string jump_label(const Jump& jump);
/// `snake 47 → 26`.
std::string jump_name(const Jump& jump);
/// `square 99`, or `squares 1-9 and 12`.
std::string squares_phrase(const std::vector<Square>& squares);
/// `on square 99`, `waiting to enter`, or both.
std::string where_phrase(std::vector<Square> squares);

/// The name, safe to print, or a general one. A built-in name says if the board is another.
std::string game_title(const Game& game);
/// The same for a printed board, on which a built-in game goes by its full name.
std::string title_for_players(const Game& game);
/// `classic (board changed)`.
std::string changed_board_name(std::string_view name);
/// `100 squares, 9 ladders and 10 snakes`.
std::string board_phrase(const Game& game);
/// The board and the dice, then every rule that differs from the plain game's.
std::string game_summary(const Game& game);
/// The title, the summary, and the square that is asked about.
std::string game_caption(const Game& game, std::optional<Square> at = {});
/// What some games have in common, and what sets each apart.
struct Differences {
  std::string shared;
  std::vector<std::string> labels;
};
Differences differences_between(const std::vector<Game>& games, std::optional<Square> at);
/// A sentence for the start and for each house rule, where they are not those of the plain game.
std::vector<std::string> house_rule_sentences(const Game& game);
/// The dice, the finish, the house rules and the square that is asked about, a sentence each.
std::vector<std::string> rule_sentences(const Game& game, std::optional<Square> at = {});

inline bool must_finish(const Analysis& exact) { return exact.trap_squares.empty(); }
bool can_finish(const Analysis& exact);
/// Why the game may never end.
std::string trap_sentence(const Game& game, const std::vector<Square>& traps, bool may_finish);
/// The same, or why it can never end.
std::string trap_sentence(const Analysis& exact);
/// How a race can be drawn: `both pieces are trapped`, and so on.
std::string why_nobody_wins(const Game& game, int players);
/// Claims no more digits than the decimal places to which the rate is known.
std::string decay_sentence(const Decimal& decay_rate, bool has_traps);

/// How a shortest game's rolls make turns, where a turn is not always one roll.
std::string rolls_and_turns_sentence(const Game& game, std::int64_t turns,
                                     const TurnCount& fewest_turns);

/// The figures of jumps or of effects, by falling uses.
template <class Figures>
std::vector<const Figures*> most_used_first(const std::vector<Figures>& rows) {
  std::vector<const Figures*> sorted;
  sorted.reserve(rows.size());
  for (const Figures& row : rows) sorted.push_back(&row);
  std::ranges::stable_sort(sorted, std::greater{},
                           [](const Figures* row) { return magnitude(row->uses); });
  return sorted;
}

/// What the entries of a matrix are.
std::string matrix_title(const TransitionMatrix& matrix);

/// What a row of a sweep added or removed; for any other change, its label.
std::string change_name(const Sweep& sweep, const Sweep::Row& row);
bool has_infinite_mean(const Sweep::Row& row);
/// A sweep's rows by rising mean; those whose mean is infinite, by falling chance of finishing.
std::vector<const Sweep::Row*> rows_from_best(const Sweep& sweep);

}  // namespace ladders

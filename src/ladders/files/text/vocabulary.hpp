#pragma once

// The words that people use for one thing, as keys in JSON and TOML and as the headings of columns.

#include <algorithm>
#include <string>
#include <string_view>

#include "ladders/base/words/words.hpp"

namespace ladders {

enum class Term {
  unknown,
  /// The ends of a jump or of a transition, in order.
  from,
  to,
  /// The same, of a transition alone. `current` may be either.
  before,
  current,
  after,
  /// The ends of a snake or a ladder as it is drawn.
  head,
  tail,
  top,
  bottom,
  /// The key or the column that says which of the next two a jump is.
  kind,
  ladder,
  snake,
  /// Of either kind.
  jumps,
  /// The number of the last square.
  squares,
  /// Of one side of the board.
  side,
  /// A part of a game file that holds more settings.
  section,
  /// The weight of a transition, from the most definite word to the least.
  chance,
  count,
  weight,
  /// A row or a column of sums.
  total,
  /// What a program writes where it has no number.
  missing,
};

inline bool has_digit(std::string_view text) { return std::ranges::any_of(text, is_digit); }

/// In lower case, with an underscore between the words of `boardSize`, `board-size` or `Board
/// size`.
std::string normal_name(std::string_view name);
/// What the name as a whole stands for.
Term term_named(std::string_view name);
/// The one of `wanted` that the name stands for, or else that just one word of a short name does,
/// as in `source_page`.
Term term_within(std::string_view name, std::initializer_list<Term> wanted);

/// Negative if the name is of the state before a step, positive if of the state after it, and
/// otherwise 0.
int time_named(std::string_view name);

/// Whether it names the size of a board, or of a side.
inline bool is_size(std::string_view name) {
  return term_within(name, {Term::squares, Term::side}) != Term::unknown;
}

}  // namespace ladders

#pragma once

// The word for each value of an enumeration, in files, options and results alike.

#include <algorithm>
#include <array>

#include "ladders/base/words/words.hpp"
#include "ladders/game.hpp"
#include "ladders/markov_chain.hpp"

namespace ladders {

template <class... Words>
constexpr auto word_list(Words... words) {
  return std::array{std::string_view(words)...};
}

constexpr auto names(Finish /*tag*/) { return word_list("exact", "overshoot", "bounce", "wrap"); }
constexpr auto names(StreakPenalty /*tag*/) { return word_list("void", "undo", "restart", "jail"); }
constexpr auto names(Occupied /*tag*/) { return word_list("share", "bump", "swap", "back"); }
constexpr auto names(AgainAfter /*tag*/) { return word_list("bump", "finish"); }
constexpr auto names(Strategy /*tag*/) {
  return word_list("best", "first", "random", "fastest", "greedy");
}
constexpr auto names(PlaysFor /*tag*/) { return word_list("win", "speed", "greed"); }
constexpr auto names(Moment /*tag*/) { return word_list("before", "rolled", "landed"); }
constexpr auto names(BoardShape /*tag*/) {
  return word_list("zigzag", "spiral", "ring", "winding");
}
constexpr auto names(GameFormat /*tag*/) { return word_list("toml", "json", "table"); }
constexpr auto names(TableLabels /*tag*/) {
  return word_list("none", "header", "column", "both", "position", "name");
}
constexpr auto names(DecimalMark /*tag*/) { return word_list("point", "comma"); }

template <class Enum>
std::string name_of(Enum value) {
  return std::string(names(value).at(static_cast<std::size_t>(value)));
}

template <class Enum>
Enum named(std::string_view word) {
  return static_cast<Enum>(choose(word, names(Enum{})));
}

inline std::string kind_name(const Jump& jump) { return jump.is_ladder() ? "ladder" : "snake"; }

inline std::string square_name(Square square) {
  if (square == jail_square) return "jail";
  return square == waiting_square ? "waiting" : std::to_string(square);
}

/// Rising squares, with neighbours joined: `3` and `7-9`.
inline std::vector<std::string> ranges_of_squares(const std::vector<Square>& squares) {
  std::vector<std::string> runs;
  for (std::size_t first = 0, end = 1; first < squares.size(); first = end++) {
    while (end < squares.size() && squares[first] != waiting_square &&
           squares[end] == squares[end - 1] + 1)
      ++end;
    runs.push_back(end - first == 1 ? square_name(squares[first])
                                    : fmt::format("{}-{}", squares[first], squares[end - 1]));
  }
  return runs;
}

/// `19`, or `19 wait 1` for a piece that owes a missed turn. One in jail is `10 jail`, and then
/// `10 jail 2`.
inline std::string state_name(GameState state) {
  if (state.jail > 0)
    return fmt::format(fmt::runtime(state.jail == 1 ? "{} jail" : "{} jail {}"), state.square,
                       state.jail);
  return square_name(state.square) + (state.wait > 0 ? fmt::format(" wait {}", state.wait) : "");
}

}  // namespace ladders

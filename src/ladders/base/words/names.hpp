#pragma once

// The word for each value of each enumeration, in files, options and results alike.

#include <algorithm>
#include <array>

#include "ladders/base/words/words.hpp"
#include "ladders/ladders.hpp"

namespace ladders {

template <class... Words>
constexpr auto word_list(Words... words) {
  return std::array{std::string_view(words)...};
}

constexpr auto names(Finish /*tag*/) { return word_list("exact", "overshoot", "bounce"); }
constexpr auto names(StreakPenalty /*tag*/) { return word_list("void", "undo", "restart"); }
constexpr auto names(Strategy /*tag*/) { return word_list("best", "first", "random"); }
constexpr auto names(Moment /*tag*/) { return word_list("before", "rolled", "landed"); }
constexpr auto names(GameFormat /*tag*/) { return word_list("toml", "json", "table"); }
constexpr auto names(TableLabels /*tag*/) {
  return word_list("none", "header", "column", "both", "position", "name");
}
constexpr auto names(DecimalMark /*tag*/) { return word_list("point", "comma"); }
constexpr auto names(Part /*tag*/) {
  return word_list("moments", "shape", "shortest", "jumps", "squares");
}
constexpr auto names(PlotKind /*tag*/) {
  return word_list("board", "heatmap", "length", "cumulative", "jumps", "matrix", "spectrum",
                   "race", "strategy", "visits", "remaining", "convergence");
}
constexpr auto names(PictureFormat /*tag*/) { return word_list("png", "svg", "pdf", "gif"); }
constexpr auto names(Paper /*tag*/) { return word_list("a4", "a3", "letter"); }
constexpr auto names(Theme /*tag*/) { return word_list("classic", "bold", "mono"); }
constexpr auto names(ColorScale /*tag*/) { return word_list("log", "linear"); }
constexpr auto names(Vary /*tag*/) {
  return word_list("dice", "finish", "start", "remove", "add", "players");
}
constexpr auto names(Statistic /*tag*/) { return word_list("mean", "stddev"); }
constexpr auto names(JumpLayout /*tag*/) { return word_list("tidy", "any"); }
constexpr auto names(Format /*tag*/) { return word_list("text", "json", "csv", "dot", "latex"); }
constexpr auto names(RollEvent /*tag*/) {
  return word_list("moved", "bounced", "blocked", "stayed", "waited", "entered", "penalty");
}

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
  return square == waiting_square ? "waiting" : std::to_string(square);
}

/// Of a state, from the `waits` of a result.
inline int turns_owed(const std::vector<int>& waits, std::size_t state) {
  return waits.empty() ? 0 : waits[state];
}
/// `19`, or `19 wait 1` for a piece that owes a missed turn.
inline std::string state_name(Square square, int wait) {
  return square_name(square) + (wait > 0 ? fmt::format(" wait {}", wait) : "");
}
inline std::string state_name(const TransitionMatrix& matrix, std::size_t state) {
  return state_name(matrix.states[state], turns_owed(matrix.waits, state));
}

/// Those of a `Playthrough`'s detours, choices or encounters that belong to one move.
template <class Item>
std::span<const Item> items_of_move(const std::vector<Item>& items, std::size_t move) {
  const auto first_from = [&](std::size_t index) {
    return std::ranges::lower_bound(items, index, {}, &Item::move);
  };
  return {first_from(move), first_from(move + 1)};
}

/// Null if that move met no other piece.
inline const Playthrough::Encounter* encounter_of_move(const Playthrough& played,
                                                       std::size_t move) {
  const auto found = items_of_move(played.encounters, move);
  return found.empty() ? nullptr : &found.front();
}

}  // namespace ladders

#pragma once

// The word for each value of the enumerations in the commands' options and results.

#include "ladders/base/words/names.hpp"
#include "ladders/ladders.hpp"

namespace ladders {

constexpr auto names(RollEvent /*tag*/) {
  return word_list("moved", "bounced", "blocked", "stayed", "waited", "entered", "penalty", "bust",
                   "no_move", "in_jail");
}
constexpr auto names(Part /*tag*/) {
  return word_list("moments", "shape", "shortest", "jumps", "squares");
}
constexpr auto names(Vary /*tag*/) {
  return word_list("dice", "finish", "start", "remove", "add", "players");
}
constexpr auto names(Placed /*tag*/) { return word_list("jumps", "effects"); }
constexpr auto names(JumpLayout /*tag*/) { return word_list("tidy", "any"); }
constexpr auto names(PlotKind /*tag*/) {
  return word_list("board", "heatmap", "length", "cumulative", "jumps", "matrix", "spectrum",
                   "race", "strategy", "visits", "remaining", "convergence");
}
constexpr auto names(PictureFormat /*tag*/) { return word_list("png", "svg", "pdf", "gif"); }
constexpr auto names(Paper /*tag*/) { return word_list("a4", "a3", "letter"); }
constexpr auto names(Theme /*tag*/) { return word_list("classic", "bold", "mono"); }
constexpr auto names(ColorScale /*tag*/) { return word_list("log", "linear"); }
constexpr auto names(Format /*tag*/) { return word_list("text", "json", "csv", "dot", "latex"); }

}  // namespace ladders

#pragma once

#include <algorithm>

#include "ladders/game.hpp"
#include "ladders/markov/chain/chain.hpp"

namespace ladders {

/// Where a kind board may have one more setback, which is a snake or an effect that leads back.
/// No two begin within two squares of each other, and only one begins just before the finish.
class SetbackRoom {
 public:
  explicit SetbackRoom(Square finish)
      : last_stretch_(finish - std::min(std::clamp(finish / 10, 6, 12), finish / 3)),
        is_taken_(finish + 1) {}

  bool allows(Square from) const {
    return !is_taken_[from] && !(from >= last_stretch_ && guards_finish_);
  }
  /// Takes no notice of a move that leads on.
  void add(Square from, Square to) {
    constexpr int spacing = 2;
    if (to > from) return;
    guards_finish_ = guards_finish_ || from >= last_stretch_;
    for (Square near = std::max(from - spacing, 0);
         near <= from + spacing && near < std::ssize(is_taken_); ++near)
      is_taken_[near] = 1;
  }

 private:
  Square last_stretch_;
  Flags is_taken_;
  bool guards_finish_ = false;
};

}  // namespace ladders

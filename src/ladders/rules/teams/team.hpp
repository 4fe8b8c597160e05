#pragma once

#include <algorithm>
#include <array>
#include <numeric>

#include "ladders/base/work/limits.hpp"
#include "ladders/game.hpp"

namespace ladders {

/// Where the pieces of one player stand, the furthest first.
class Team {
 public:
  Team(int pieces, Square home) : size_(static_cast<std::int16_t>(pieces)) {
    std::fill_n(squares_.begin(), pieces, home);
  }

  int size() const { return size_; }
  const std::int16_t* begin() const { return squares_.data(); }
  const std::int16_t* end() const { return begin() + size_; }
  Square operator[](int piece) const { return squares_[piece]; }
  Square rearmost() const { return squares_[size_ - 1]; }
  int progress() const { return std::accumulate(begin(), end(), 0); }
  int count_on(Square square) const { return static_cast<int>(std::count(begin(), end(), square)); }

  /// Of a piece that is on `from`. It has no branch that a processor would have to guess.
  void move(Square from, Square to) {
    Square ahead = to;
    for (int piece = 0; piece + 1 < size_; ++piece) {
      // Of the others, those behind the one that moves come one place earlier.
      const Square here = squares_[piece];
      const Square other = here + (squares_[piece + 1] - here) * static_cast<int>(here <= from);
      squares_[piece] = static_cast<std::int16_t>(std::max(other, ahead));
      ahead = std::min(other, ahead);
    }
    squares_[size_ - 1] = static_cast<std::int16_t>(ahead);
  }

  auto operator<=>(const Team&) const = default;  // NOLINT(modernize-use-nullptr): a false alarm

 private:
  std::array<std::int16_t, limits::pieces> squares_{};
  std::int16_t size_;
};

}  // namespace ladders

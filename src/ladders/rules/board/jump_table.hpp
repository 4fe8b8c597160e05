#pragma once

#include <algorithm>
#include <vector>

#include "ladders/game.hpp"

namespace ladders {

inline constexpr int no_jump = -1;

/// Where a game's snakes and ladders lead, alone and in chains. Jumps go by their index in
/// `Game::jumps`. A chain stops at the foot of an optional ladder.
class JumpTable {
 public:
  /// Throws `JumpError` if some form a loop.
  explicit JumpTable(const Game& game);

  /// The jump that begins on a square, or `no_jump`.
  int at(Square square) const { return at_[square]; }
  /// Where the jumps from a square end; the square itself if it has none.
  Square end_of(Square square) const { return end_of_[square]; }
  /// The jump that is taken straight after this one, or `no_jump`.
  int after(int jump) const { return jump < std::ssize(after_) ? after_[jump] : no_jump; }
  /// The lowest jump that leads to another, even to an optional ladder; or `no_jump`.
  int first_link() const { return first_link_; }

  /// Turns a tally of the jumps that were set off into one in which each jump of a chain counts.
  template <class T>
  void credit_chained(std::vector<T>& tally) const {
    for (auto link = links_.rbegin(); link != links_.rend(); ++link)
      tally[after_[*link]] += tally[*link];
  }

  /// Starts loading the entries that a roll from a square is likely to need.
  void prefetch(Square square) const {
    const auto ahead = std::min<std::size_t>(square + 4, at_.size() - 1);
    __builtin_prefetch(&end_of_[ahead]);
    __builtin_prefetch(&at_[ahead]);
  }

 private:
  void follow_chains(const std::vector<Jump>& jumps);

  /// By square.
  std::vector<int> at_;
  std::vector<Square> end_of_;
  /// By jump; empty if jumps do not chain.
  std::vector<int> after_;
  /// The jumps that lead to another, each after the one that it leads to.
  std::vector<int> links_;
  int first_link_ = no_jump;
};

}  // namespace ladders

// Ludo for four greedy players, as a careful programmer would write it for that game alone.

#include <array>
#include <random>

#include "benchmark.hpp"

namespace ladders::benchmarks {
namespace {

constexpr int players = 4;
constexpr int pieces = 4;
/// Squares count from each player's start, which is 1. Up to 51 they are on the ring.
constexpr int waiting = 0;
constexpr int last_on_ring = 51;
constexpr int finish = 57;
constexpr int ring = 52;
constexpr int quarter = 13;

int cell_of(int player, int square) { return (player * quarter + square - 1) % ring; }
bool is_safe(int square) { return square % quarter == 1 || square % quarter == 9; }

class PlainLudo {
 public:
  /// Gives the winner, and counts the turns.
  int play(std::mt19937& random, std::int64_t& turns) {
    std::uniform_int_distribution<int> die(1, 6);
    for (int player = 0;; player = (player + 1) % players) {
      ++turns;
      for (int sixes = 0;;) {
        const int roll = die(random);
        if (roll == 6 && ++sixes == 3) break;
        play_roll(player, roll);
        if (finished_[player] == pieces) return player;
        if (roll != 6) break;
      }
    }
  }

 private:
  bool is_blockaded(int player, int square) const {
    if (square > last_on_ring || is_safe(square)) return false;
    const auto& there = on_cell_[cell_of(player, square)];
    for (int other = 0; other < players; ++other) {
      if (other != player && there[other] > 1) return true;
    }
    return false;
  }

  /// The player whose piece would be bumped, or -1.
  int victim(int player, int square) const {
    if (square > last_on_ring || is_safe(square)) return -1;
    const auto& there = on_cell_[cell_of(player, square)];
    for (int other = 0; other < players; ++other) {
      if (other != player && there[other] > 0) return other;
    }
    return -1;
  }

  static int square_for(int other, int player, int square) {
    return (cell_of(player, square) - other * quarter + ring) % ring + 1;
  }

  /// Negative if the piece cannot play the roll.
  int merit(int player, int from, int roll) const {
    if (from == waiting) return roll == 6 ? 2 : -1;
    const int to = from + roll;
    if (to > finish) return -1;
    for (int square = from + 1; square <= to; ++square) {
      if (is_blockaded(player, square)) return -1;
    }
    if (const int other = victim(player, to); other >= 0) return 4 + square_for(other, player, to);
    if (to == finish) return 3;
    return to <= last_on_ring && is_safe(to) ? 1 : 0;
  }

  void place(int player, int& square, int to) {
    if (square != waiting && square <= last_on_ring) --on_cell_[cell_of(player, square)][player];
    square = to;
    if (square != waiting && square <= last_on_ring) ++on_cell_[cell_of(player, square)][player];
  }

  void play_roll(int player, int roll) {
    int* best = nullptr;
    int most = -1;
    for (int& square : squares_[player]) {
      const int found = merit(player, square, roll);
      if (found > most || (found == most && best != nullptr && square > *best)) {
        best = &square;
        most = found;
      }
    }
    if (best == nullptr) return;
    const int to = *best == waiting ? 1 : *best + roll;
    if (const int other = victim(player, to); other >= 0) {
      for (int& square : squares_[other]) {
        if (square == square_for(other, player, to)) place(other, square, waiting);
      }
    }
    place(player, *best, to);
    if (to == finish) ++finished_[player];
  }

  std::array<std::array<int, pieces>, players> squares_{};
  std::array<std::array<int, players>, ring> on_cell_{};
  std::array<int, players> finished_{};
};

}  // namespace

PlainRaces plain_ludo(std::int64_t games) {
  std::mt19937 random(1);
  std::int64_t first_wins = 0;
  std::int64_t turns = 0;
  for (std::int64_t played = 0; played < games; ++played)
    first_wins += PlainLudo().play(random, turns) == 0 ? 1 : 0;
  return {static_cast<double>(first_wins) / static_cast<double>(games),
          static_cast<double>(turns) / static_cast<double>(games)};
}

}  // namespace ladders::benchmarks

#pragma once

#include <map>

#include "support/games.hpp"
#include "support/naive_player.hpp"

namespace ladders::testing {

/// The rules for several pieces and paths a second time, as plainly as they can be put, and a race
/// by value iteration. It shares no code with the library, and reads only paths that name each
/// cell.
class NaiveTeams {
 public:
  struct State {
    /// By seat, in rising order.
    std::vector<std::vector<Square>> pieces;
    std::size_t mover = 0;
    int streak = 0;
    bool begins_turn = true;

    auto operator<=>(const State&) const = default;  // NOLINT(modernize-use-nullptr)
  };
  /// One way to play a roll.
  struct Move {
    Square from;
    State after;
    int greed = 0;
  };

  NaiveTeams(const Game& game, std::size_t players);

  State new_game() const;
  /// From the furthest piece. If none can play, just one move with the `from` of the last square.
  std::vector<Move> moves(const State& state, Fall fall) const;

  struct Figures {
    /// By seat.
    std::vector<double> win;
    /// Of all players, if somebody must win.
    double turns = 0;
  };
  /// By the game's strategies, of which `best` is for one player or two. Nothing if the figures do
  /// not settle, or if a race may never end.
  std::optional<Figures> solve() const;

 private:
  std::string cell(std::size_t seat, Square square) const;
  bool is_on_some_path(const std::string& cell, const std::vector<Square>& squares) const;
  bool is_safe(const std::string& cell) const;
  /// The most pieces that one other player has on the mover's square.
  int most_rivals(const State& state, Square square) const;
  bool is_blockaded(const State& state, Square square) const;
  bool is_open(const State& state, Square from, Square to, int value) const;
  Move move_of(const State& state, Square from, const NaivePlayer::Turn& end, Fall fall) const;
  State after_roll(State state, Fall fall, bool has_earned_roll) const;
  bool has_won(const State& state) const;

  Game game_;
  std::size_t players_;
  NaivePlayer piece_;
  std::vector<std::vector<std::string>> paths_;
};

/// Calls `check` with seeded small games that have every rule of several pieces, on random paths.
/// It says whether the game was of use, and `count` must be.
void for_random_team_games(int count, int pieces, std::size_t players,
                           const std::function<bool(const Game&, Random&)>& check);

}  // namespace ladders::testing

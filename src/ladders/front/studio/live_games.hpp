#pragma once

#include <mutex>

#include "ladders/files/games/arguments.hpp"
#include "ladders/presentation/data/value.hpp"
#include "ladders/solving/live/live_game.hpp"

namespace ladders::studio {

/// Answers about the games that are played in the page. It keeps the last that it solved, as long
/// as the rules stay the same. For any thread.
class LiveGames {
 public:
  static const std::vector<std::string_view> option_names;

  /// The `moments` of a game from the `first` on, and the basis of their outlooks, as JSON.
  std::string answer(const Game& game, const Arguments& options, const Context& context);

 private:
  struct Kept {
    std::string rules;
    std::unique_ptr<LiveGame> game;
    std::mutex in_use;
  };

  std::shared_ptr<Kept> kept_for(const Game& game, int players, bool may_solve,
                                 const Context& context);

  std::mutex mutex_;
  /// Finding how two play to win takes longest, so no other kind of game takes the place of that.
  std::shared_ptr<Kept> slow_;
  std::shared_ptr<Kept> quick_;
};

}  // namespace ladders::studio

#pragma once

#include "ladders/front/studio/live_games.hpp"
#include "ladders/front/studio/tasks.hpp"
#include "ladders/game.hpp"

namespace ladders::studio {

struct Reply {
  int status = 200;
  std::string body;
  std::string type = "application/json";
  /// Of a file, which has no place for them.
  std::vector<std::string> warnings;
};

Reply refusal(int status, std::string_view reason);

/// For a caller that cannot call `progress` or `stop` while it waits for an answer, as it has just
/// one thread. It can only abandon the work.
struct Listener {
  std::function<void(double done)> progress;
  /// Takes the body of a quick `ask`, whose answer is the one that stopping now would give.
  std::function<void(const std::string& body)> if_stopped;
};

/// Answers the page's calls, which ARCHITECTURE.md lists, from the table of commands. It knows
/// nothing of the server, and reads and writes no file. For any thread.
class RequestHandler {
 public:
  /// Throws `InputError` if the game is too large for the page.
  explicit RequestHandler(Game first);

  Reply answer(std::string_view call, std::string_view body, const Listener& listener = {});

 private:
  Game first_;
  Tasks tasks_;
  LiveGames live_games_;
};

}  // namespace ladders::studio

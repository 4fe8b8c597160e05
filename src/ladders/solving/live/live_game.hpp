#pragma once

// A game that people play, one step at a time. A step is either a choice or a throw, so each change
// in the chances is due to skill alone or to luck alone.

#include <memory>
#include <span>

#include "ladders/base/words/names.hpp"
#include "ladders/context.hpp"
#include "ladders/play.hpp"

namespace ladders {

/// By seat, the chance of winning. A player who is alone has the game's mean turns instead.
using Outlook = std::vector<double>;

/// Where the outlooks of a game come from.
struct OutlookBasis {
  enum class Method {
    /// They are exact, if every player makes the best choices.
    solved,
    /// They are exact, if every player makes the choices that are best alone.
    assumed,
    /// They are from games in which every player makes the simple choices.
    sampled,
  };

  Method method = Method::solved;
  /// Of each sample.
  std::int64_t games = 0;
  /// Of a game that is too large to solve, the most pieces with which it would not be.
  std::optional<int> fewer_pieces;
};

constexpr auto names(OutlookBasis::Method /*tag*/) {
  return word_list("solved", "assumed", "sampled");
}

/// The game between two steps.
struct LiveMoment {
  /// What comes next. Chance decides the first three, and the mover chooses among the next four.
  enum class Next { roll, draw, pass, dice, value, action, piece, nothing };

  struct Option {
    std::string name;
    /// Of a piece, where it is and where it would end. Of a value, just the latter.
    std::optional<Square> from;
    std::optional<Square> to;
    Outlook outlook;
  };
  /// What the step before did.
  struct Step {
    /// The values that fell, and the option that was taken.
    std::vector<int> thrown;
    std::string option;
    /// If it was played on the board.
    std::optional<Playthrough::Move> move;
  };

  Step step;
  /// By seat.
  std::vector<std::vector<Square>> pieces;
  /// The winner, if nothing comes next.
  int mover = 0;
  /// Those that have ended, of all players.
  std::int64_t turns = 0;
  Next next = Next::nothing;
  std::vector<Option> options;
  /// The places among those of the best, and of the one that `fastest` or, with several pieces,
  /// `greedy` takes.
  std::size_t best = 0;
  std::size_t simple = 0;
  Outlook outlook;
};

constexpr auto names(LiveMoment::Next /*tag*/) {
  return word_list("roll", "draw", "pass", "dice", "value", "action", "piece", "nothing");
}

/// The rules of a game for some players, and all that is solved of it. For one thread at a time.
class LiveGame {
 public:
  LiveGame() = default;
  LiveGame(const LiveGame&) = delete;
  LiveGame& operator=(const LiveGame&) = delete;
  virtual ~LiveGame() = default;

  virtual const OutlookBasis& basis() const = 0;
  /// The moments of a game from number `first` on; 0 is the one before any step. Each step is the
  /// place of the option that is taken, or 0 for a throw. The seed and a step's number say how that
  /// falls. Of sampled outlooks, only the last moment's are given. Throws `InputError` on a step
  /// that cannot be taken.
  virtual std::vector<LiveMoment> replay(std::uint64_t seed, std::span<const int> steps,
                                         std::size_t first) = 0;
};

/// Solves the game if it can, unless that is not wanted. The context is used only in this call.
std::unique_ptr<LiveGame> make_live_game(Game game, int players, bool may_solve,
                                         const Context& context);

}  // namespace ladders

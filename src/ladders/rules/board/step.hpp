#pragma once

#include "ladders/play.hpp"
#include "ladders/rules/board/piece.hpp"
#include "ladders/rules/settings/effect.hpp"

namespace ladders {

/// What one way in which chance can fall means.
struct Outcome {
  enum class Kind : std::uint8_t {
    /// Of the dice, or the card that is drawn in their place.
    roll,
    /// Of the action of an effect, or of whether to climb an optional ladder.
    draw,
    /// A turn that is missed, or spent on `hold`.
    pass,
    /// The two options after a roll under `bust_on`.
    stop,
    roll_on,
  };

  Kind kind = Kind::roll;
  /// Whether the value earns a bonus roll, lets a waiting piece enter, or loses the turn's gain.
  bool rolls_again = false;
  bool enters = false;
  bool busts = false;
  /// The total of the dice, and the other two as in a `Roll`.
  int value = 0;
  int shown = 0;
  bool is_doubles = false;
  /// What was drawn.
  EffectAction drawn;
};

/// What an outcome does to a piece.
struct Step {
  Piece after;
  /// Where the dice took it, before any jump, effect or penalty.
  Square landed;
  RollEvent event;
  /// Whether the jump or the effect on `landed` acted.
  bool sets_off = false;
  /// If so, how far `repeat` would then have moved it, and the action that was drawn, if one was.
  int last_move = 0;
  const EffectAction* drawn = nullptr;

  /// Whether it moved onto `landed`, and so would take a jump that began there.
  bool has_moved() const { return event == RollEvent::moved || event == RollEvent::bounced; }
};

/// A part of a step: a chain of jumps, or what one special square did.
struct Passage {
  static constexpr int no_event = -1;

  Square from;
  Square to;
  /// See `Board::event_count`. A drawn action has none, as that of its square came before it.
  int event;
  /// Null for jumps, and for a square whose action is yet to be drawn.
  const EffectAction* action = nullptr;
  /// The last move before it.
  int last_move = 0;

  bool awaits_draw() const { return action == nullptr && to == from; }
};

}  // namespace ladders

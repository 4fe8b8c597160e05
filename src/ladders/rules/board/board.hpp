#pragma once

// The rules for one piece. Play goes in steps: the player takes one of the legal actions, chance
// picks one of its outcomes, and `Board::apply` says where that leads and what happened on the way.
// A step is a roll, the draw of an effect's action, the choice to stop or roll on, or a turn that
// passes.

#include <algorithm>
#include <functional>
#include <span>

#include "ladders/base/work/work.hpp"
#include "ladders/process/lotteries.hpp"
#include "ladders/rules/board/jump_table.hpp"
#include "ladders/rules/board/step.hpp"
#include "ladders/rules/settings/effect_list.hpp"
#include "ladders/rules/settings/groups.hpp"
#include "ladders/rules/settings/traits.hpp"
#include "ladders/strategy.hpp"

namespace ladders {

/// What a caller knows of a board. A loop that knows `Board::is_plain` is compiled without the
/// tests for special squares, which would halve its speed.
enum class Known { nothing, plain };

/// A checked game, and its rules for one piece.
class Board {
 public:
  using VisitPassage = std::function<void(const Passage&)>;

  /// Throws `InputError` if the game is not sound.
  explicit Board(const Game& game);
  /// Also warns if jumps or effects chain and the game does not say whether they should.
  Board(const Game& game, Work& work);
  /// Nothing if the game is not sound, as a change to a sound one may have made it.
  static std::optional<Board> if_sound(const Game& game);

  /// Gives that warning, and says whether there is one.
  bool warn_of_chaining(Work& work) const;

  /// With its jumps and its lists of values in order.
  const Game& game() const { return game_; }
  const JumpTable& jumps() const { return jumps_; }
  const EffectList& effects() const { return effects_; }
  const Groups& groups() const { return groups_; }
  /// The finish. On a ring it is one past the last square, and no piece gets there.
  Square last() const { return game_.squares; }
  /// Where a piece is before the game: waiting, or on the start.
  Square home() const { return pieces_wait_to_enter(game_) ? waiting_square : game_.start; }
  /// The square that is asked about, checked; or else `home`.
  Square placed(std::optional<Square> at) const;
  /// The piece that such a square stands for.
  Piece piece_at(Square placed) const {
    return placed == jail_square ? Piece::jailed(jails_.front()) : Piece::on(placed);
  }

  /// Whether it is a line with no effects, no jail and no choices, and one set of dice.
  bool is_plain() const { return is_plain_; }
  /// An optional ladder counts as one, and so do cards.
  bool has_effects() const { return has_effects_; }
  bool offers_choices() const { return has_choices_; }
  /// Whether a roll may be followed by a step in which an action is chosen or drawn.
  bool has_draws() const {
    return effects_.has_draws() || game_.rules.optional_ladders || can_bust_;
  }
  bool can_bust() const { return can_bust_; }
  /// Whether the end of a jump or an effect sets off the next.
  bool chains() const { return game_.rules.chain_jumps.value_or(true); }
  /// Whether a penalty or a bust takes a turn back, so that a piece remembers where that began.
  bool undoes_turns() const { return undoes_turns_; }

  // Playing.

  const Lotteries& lotteries() const { return lotteries_; }
  /// By id, what each outcome of those means.
  std::span<const Outcome> outcomes() const { return outcomes_; }
  /// Of the game's dice, or the first of them. Most steps have as many outcomes.
  const Action& usual_roll() const { return lotteries_.actions().front(); }
  std::size_t usual_outcomes() const { return usual_roll().outcome_count; }

  bool has_finished(Piece piece) const { return piece.square() == last(); }
  /// What the player of an unfinished piece may choose from.
  std::span<const Action> legal_actions(Piece piece) const {
    return lotteries_.options_from(is_plain_ ? 0 : special_action(piece));
  }
  /// Of a legal action. Those of a roll are in rising order of value.
  std::span<const Outcome> chance_outcomes(const Action& action) const {
    return outcomes().subspan(action.first_outcome, action.outcome_count);
  }
  /// Those of all legal actions, in order.
  std::span<const Outcome> possible_outcomes(Piece piece) const {
    return outcomes_of(legal_actions(piece));
  }
  /// The same for a piece that lands on a square; none unless an action is chosen or drawn there.
  std::span<const Outcome> possible_draws(Square square) const;
  /// The face of some dice that a total or `two_dice` names, if they can show it. Throws
  /// `InputError`, naming `option`, if a total could be doubles or not.
  std::optional<Face> face_showing(const Action& dice, int roll, std::string_view option) const;
  /// Whether a piece's next step is a roll.
  bool rolls(Piece piece) const {
    return possible_outcomes(piece).front().kind == Outcome::Kind::roll;
  }
  /// Of a legal action where there are several.
  const std::string& option_name(const Action& action) const { return option_names_[action.id]; }
  /// What tells the decisions of pieces on one square apart.
  Situation situation_of(Piece piece) const;

  /// The rules of one step. Every chain and every game that is played comes from this.
  template <Known K = Known::nothing>
  [[gnu::always_inline]] Step apply(Piece piece, const Outcome& outcome) const {
    if (K != Known::plain && outcome.kind != Outcome::Kind::roll) [[unlikely]] {
      const bool is_draw = outcome.kind == Outcome::Kind::draw;
      return {after_step_without_dice(piece, outcome),
              piece.square(),
              RollEvent::stayed,
              is_draw,
              piece.last_move(),
              &outcome.drawn};
    }
    if (K != Known::plain && outcome.busts)
      return {Piece::on(piece.turn_began()), piece.square(), RollEvent::bust};
    bool rolls_again = outcome.rolls_again;
    if (K != Known::plain && is_locked_up(piece)) [[unlikely]] {
      const int tries = piece.count() + 1;
      if (!outcome.is_doubles && !rolls_again && tries < game_.rules.jail_turns)
        return {Piece::jailed(piece.square(), tries), piece.square(), RollEvent::in_jail};
      piece = Piece::on(piece.square());
      rolls_again = false;
    }
    if (is_penalised(piece, rolls_again))
      return {after_penalty(piece), piece.square(), RollEvent::penalty};
    const Move roll = move_or_enter<K>(piece.square(), outcome);
    if (K != Known::plain && has_cards_ && roll.event == RollEvent::stayed) [[unlikely]] {
      const Piece after = after_card(outcome.drawn, piece.square());
      return {after, after.square(), after.is_jailed() ? RollEvent::moved : roll.event};
    }
    const Square end = roll.has_moved() ? jumps_.end_of(roll.landed) : roll.landed;
    const bool has_jumped = end != roll.landed;
    if (K != Known::plain && can_bust_ && end != last())
      return {at_risk(end, piece.turn_began()), roll.landed, roll.event, has_jumped};
    if (K != Known::plain && has_effects_ && roll.has_moved() && (has_jumped || has_effect_on(end)))
        [[unlikely]] {
      return {set_off(roll.landed, roll.heading, nullptr, bonus_after(piece, rolls_again), nullptr),
              roll.landed, roll.event, true, roll.heading};
    }
    return {rolls_again ? rest_on(end, bonus_after(piece, true)) : Piece::on(end), roll.landed,
            roll.event, has_jumped};
  }

  /// A step that sets off a square as if a move had just landed there, without playing it out. So
  /// `for_each_passage` can follow it before the game is known to have no loop.
  static Step landing_on(Square square, int last_move, const EffectAction* drawn = nullptr) {
    return {Piece::on(square), square, RollEvent::moved, true, last_move, drawn};
  }
  /// Calls `visit(square, last_move)` for each roll, from anywhere, that sets off a jump or effect.
  void for_each_landing(const std::function<void(Square, int)>& visit) const;

  /// Under `bust_on`, a piece that has rolled its way to a square, and may now stop.
  static Piece at_risk(Square square, Square began) {
    return {square, Piece::Stage::draws, 0, began};
  }

  /// The squares that a piece can be sent to jail on, in order.
  std::span<const Square> jails() const { return jails_; }
  bool is_jail(Square square) const { return std::ranges::binary_search(jails_, square); }

  // What other pieces can do to one.

  bool has_holds() const { return has_holds_; }
  bool is_hold(Square square) const {
    return has_holds_ && square > 0 && effect_at_[square] != no_effect &&
           effect_on(square).only_action().verb == EffectAction::Verb::hold;
  }
  /// A piece on `hold` that has company, and so may roll.
  static Piece freed(Piece held) { return {held.square(), Piece::Stage::freed}; }
  /// The piece after a roll that it had to take back. A bonus for the value stands.
  Piece sent_back(Piece piece, const Outcome& roll) const {
    if (is_locked_up(piece) || is_penalised(piece, roll.rolls_again))
      return Piece::on(piece.square());
    return rest_on(piece.square(), bonus_after(piece, roll.rolls_again));
  }

  // Events. An event is the setting off of a jump, by its index in `game().jumps`, or of an effect,
  // by its index in `effects()` after those. The jumps that follow one in a chain are not events of
  // their own.

  std::size_t event_count() const { return game_.jumps.size() + effects_.entries().size(); }
  /// Calls `visit(passage)` for each jump and effect of a step, in order.
  void for_each_passage(Step step, const VisitPassage& visit) const {
    if (step.sets_off) set_off(step.landed, step.last_move, step.drawn, {}, &visit);
  }
  /// Calls `visit(event)` for each of its events.
  template <class Visit>
  void for_each_event(const Step& step, const Visit& visit) const {
    if (!step.sets_off) return;
    if (!has_effects_) return visit(jumps_.at(step.landed));
    for_each_passage(step, [&](const Passage& passage) {
      if (passage.event != Passage::no_event) visit(passage.event);
    });
  }

  // The jumps and the effects.

  bool is_optional_ladder(Square square) const {
    return game_.rules.optional_ladders && jumps_.at(square) != no_jump &&
           game_.jumps[jumps_.at(square)].is_ladder();
  }
  bool has_effect_on(Square square) const {
    return has_effects_ && effect_at_[square] != no_effect;
  }
  const Effect& effect_on(Square square) const {
    return effects_.effect(effects_.entries()[effect_at_[square]]);
  }
  /// Where an action takes a piece from a square, whatever its last move; nothing if it stays
  /// there, or is `repeat`.
  std::optional<Square> target_of(const EffectAction& action, Square square) const;
  /// Where a piece that moves onto a square is sure to be taken, by jumps and by effects like them.
  Square end_of(Square square) const {
    return has_effects_ ? end_past_effects(square).square() : jumps_.end_of(square);
  }
  /// The piece that is there, which may be in jail.
  Piece end_past_effects(Square square) const;

 private:
  static constexpr int no_effect = -1;

  /// What a roll leaves of the turn, whatever square it ends on.
  struct Bonus {
    int streak = 0;
    Square origin = 0;
    bool is_earned = false;
  };
  /// Where a move by some distance takes a piece, before any jump or effect.
  struct Move {
    Square landed;
    RollEvent event;
    /// The distance, the way that the piece was heading at the end.
    int heading = 0;

    bool has_moved() const { return event == RollEvent::moved || event == RollEvent::bounced; }
  };

  std::span<const Outcome> outcomes_of(std::span<const Action> options) const {
    const OutcomeId first = options.front().first_outcome;
    return outcomes().subspan(first, options.back().end_outcome() - first);
  }

  /// Whether it is in a jail that not every roll frees it from.
  bool is_locked_up(Piece piece) const { return piece.is_jailed() && game_.rules.jail_turns > 0; }
  bool is_penalised(Piece piece, bool rolls_again) const {
    return rolls_again && piece.count() + 1 == game_.rules.streak_limit;
  }
  Piece after_penalty(Piece piece) const {
    if (undoes_turns_) return Piece::on(piece.turn_began());
    const auto penalty = game_.rules.streak_penalty;
    if (penalty == StreakPenalty::jail) return Piece::jailed(game_.rules.streak_jail);
    return Piece::on(penalty == StreakPenalty::restart ? home() : piece.square());
  }
  [[gnu::always_inline]] Bonus bonus_after(Piece piece, bool rolls_again) const {
    const bool adds_to_streak = rolls_again && game_.rules.streak_limit;
    return {adds_to_streak ? piece.count() + 1 : piece.count(),
            undoes_turns_ ? piece.turn_began() : 0, rolls_again};
  }
  /// A piece whose roll is over.
  Piece rest_on(Square square, Bonus bonus) const {
    if (!bonus.is_earned || square == last() || is_hold(square)) return Piece::on(square);
    // Without a limit, one bonus roll is like another.
    const int any_streak = game_.rules.roll_again.empty() ? 0 : 1;
    const int streak = game_.rules.streak_limit ? bonus.streak : any_streak;
    return {square, Piece::Stage::rolls_again, streak, bonus.origin};
  }

  template <Known K = Known::nothing>
  [[gnu::always_inline]] Move move_or_enter(Square square, const Outcome& roll) const {
    if (K != Known::plain && has_cards_) return move_by_card(roll.drawn, square);
    if (square != waiting_square) return move<K>(square, roll.value);
    if (!roll.enters) return {square, RollEvent::waited};
    if (game_.rules.enter_moves && game_.start != last()) return move<K>(game_.start, roll.value);
    return {game_.start, RollEvent::entered};
  }
  template <Known K = Known::nothing>
  [[gnu::always_inline]] Move move(Square square, int distance) const {
    if (distance == 0) return {square, RollEvent::stayed};
    const Square landed = square + distance;
    if (K != Known::plain && is_ring(game_))
      return {(landed % last() + last()) % last(), RollEvent::moved, distance};
    if (landed <= last()) return {std::max(landed, 0), RollEvent::moved, distance};
    if (game_.rules.finish == Finish::exact) return {square, RollEvent::blocked};
    if (game_.rules.finish == Finish::overshoot) return {last(), RollEvent::moved, distance};
    return {std::max(2 * last() - landed, 0), RollEvent::bounced, -distance};
  }

  // In board_effects.cpp. None returns a whole `Step`, which would then be kept out of registers in
  // every game.
  std::uint32_t special_action(Piece piece) const;
  Piece after_step_without_dice(Piece piece, const Outcome& outcome) const;
  /// The piece once the jump or the effect on a square has acted, and any that it leads to.
  /// `drawn` is the action of an effect that has been drawn. `visit` may be null.
  Piece set_off(Square square, int last_move, const EffectAction* drawn, Bonus bonus,
                const VisitPassage* visit) const;
  std::optional<Move> move_by(const EffectAction& action, Square square, int last_move) const;
  /// A card that is no move along the board leaves the piece as `after_card` says.
  Move move_by_card(const EffectAction& card, Square square) const;
  Piece after_card(const EffectAction& card, Square square) const;
  Piece rest_after(const EffectAction& action, Square square, Bonus bonus) const;
  int distance_of(const EffectAction& action, Square square, int last_move) const;
  int distance_to_next(const EffectAction& action, Square square) const;
  Piece about_to_draw(Square square, int last_move, Bonus bonus) const;
  std::uint32_t draw_action(Square square) const;

  // In board_actions.cpp.
  std::uint32_t add_action(const std::vector<std::pair<Outcome, Rational>>& outcomes);
  /// Makes the actions from `first` on the options of one decision, and returns it.
  std::uint32_t group_options(std::uint32_t first, std::vector<std::string> names);
  std::uint32_t add_roll_of(const Dice& dice);
  void add_roll_of(const Cards& cards);
  std::uint32_t add_draw_of(const Effect& effect);
  void add_special_squares();
  void find_jails();
  void require_groups() const;

  Game game_;
  Groups groups_;
  EffectList effects_;
  JumpTable jumps_;
  bool can_bust_;
  bool undoes_turns_;
  bool has_choices_;
  bool has_cards_;
  bool has_effects_;
  bool is_plain_;
  bool has_holds_;
  bool has_repeats_;
  std::vector<Square> jails_;
  Lotteries lotteries_;
  std::vector<Outcome> outcomes_;
  /// By square, the index of its effect; empty if the game has none.
  std::vector<int> effect_at_;
  /// By square, the action of rolling from it; empty if the game has no effects and one set of
  /// dice.
  std::vector<std::uint32_t> action_at_;
  /// By kind of effect, the action of drawing from it.
  std::vector<std::uint32_t> draw_of_kind_;
  std::uint32_t pass_action_ = 0;
  /// The choice on landing where there is no effect: whether to climb, or whether to stop.
  std::uint32_t landing_action_ = 0;
  /// By legal action.
  std::vector<std::string> option_names_;
};

}  // namespace ladders

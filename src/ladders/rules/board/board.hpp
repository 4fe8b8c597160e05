#pragma once

// The rules for one piece. Play goes in steps: the player takes one of the legal actions, chance
// picks one of its outcomes, and `Board::apply` says where that leads and what happened on the way.
// A step is a roll, the draw of an effect's action, or a turn that passes.

#include <algorithm>
#include <functional>
#include <span>

#include "ladders/base/work/work.hpp"
#include "ladders/rules/board/plan.hpp"
#include "ladders/rules/board/step.hpp"
#include "ladders/rules/settings/effect_list.hpp"
#include "ladders/strategy.hpp"

namespace ladders {

/// Whether a turn may have several rolls, and whether it may have none.
bool has_bonus_rolls(const Game& game);
bool has_missed_turns(const Game& game);
/// Whether every turn is exactly one roll, so that the two need not be told apart.
inline bool turn_is_one_roll(const Game& game) {
  return !has_bonus_rolls(game) && !has_missed_turns(game);
}
/// Whether its rules leave anything to a player.
bool has_choices(const Game& game);
inline Strategy strategy_of(const Game& game, std::size_t seat) {
  const auto& listed = game.strategies;
  return listed.empty() ? Strategy::best : listed[seat % listed.size()];
}
/// The first seat to play each of its strategies; just seat 0 if it has no choices.
std::vector<std::size_t> seat_of_each_strategy(const Game& game);
/// Whether a piece begins on `waiting_square`.
inline bool pieces_wait_to_enter(const Game& game) { return !game.rules.enter_on.empty(); }

/// What a caller knows of a board. A loop that knows `Board::is_plain` is compiled without the
/// tests for special squares, which would halve its speed.
enum class Known { nothing, plain };

/// A checked game. It is ready to play unless it `needs_policy`; see `board_to_play`.
class Board {
 public:
  static constexpr int no_jump = -1;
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
  const EffectList& effects() const { return effects_; }
  Square last() const { return game_.squares; }
  /// Where a piece is before the game: waiting, or on the start.
  Square home() const { return pieces_wait_to_enter(game_) ? waiting_square : game_.start; }
  /// The square that is asked about, checked; or else `home`.
  Square placed(std::optional<Square> at) const;

  /// Whether it has no effects and no choices, and one set of dice.
  bool is_plain() const { return !has_special_squares_; }

  // Playing.

  /// Every action and every outcome of the game. The first action is to roll the game's dice.
  std::span<const Action> actions() const { return actions_; }
  std::span<const Outcome> outcomes() const { return outcomes_; }
  /// Those of the game's dice, which most steps have.
  std::size_t usual_outcomes() const { return actions_.front().outcome_count; }
  /// The chance of an outcome, once its action is taken.
  const Rational& probability(const Outcome& outcome) const { return probabilities_[outcome.id]; }

  bool has_finished(Piece piece) const { return piece.square() == last(); }
  /// What the player of an unfinished piece may choose from. Under `picks`, a roll is one throw.
  std::span<const Action> legal_actions(Piece piece) const {
    return options_from(has_special_squares_ ? special_action(piece) : 0);
  }
  /// What a seat's strategy makes of those: one of them, or an action that stands for a `Plan`.
  const Action& played_action(Piece piece, std::size_t seat = 0) const {
    return has_choices_ ? actions_[chosen_action(piece, seat)] : legal_actions(piece).front();
  }
  /// Those of a roll are in rising order of value. Their probabilities sum to 1.
  std::span<const Outcome> chance_outcomes(const Action& action) const {
    return outcomes().subspan(action.first_outcome, action.outcome_count);
  }
  /// Those of the action that is played.
  std::span<const Outcome> chance_outcomes(Piece piece, std::size_t seat = 0) const {
    return chance_outcomes(played_action(piece, seat));
  }
  /// Those of all legal actions, in order.
  std::span<const Outcome> possible_outcomes(Piece piece) const {
    return outcomes_of(legal_actions(piece));
  }
  /// The same for a piece that lands on a square; none unless an action is chosen or drawn there.
  std::span<const Outcome> possible_draws(Square square) const;
  std::span<const Rational> probabilities(const Action& action) const {
    return std::span(probabilities_).subspan(action.first_outcome, action.outcome_count);
  }
  /// Whether a piece's next step is a roll.
  bool rolls(Piece piece) const {
    return possible_outcomes(piece).front().kind == Outcome::Kind::roll;
  }
  /// Whether a roll may be followed by a step in which an action is chosen or drawn.
  bool has_draws() const { return effects_.has_draws() || game_.rules.optional_ladders; }
  /// The outcome of a roll on which the dice show `value`; null if they cannot.
  const Outcome* outcome_showing(const Action& roll, int value) const;

  // Choices, in board_choices.cpp.

  bool offers_choices() const { return has_choices_; }
  /// How often the dice are thrown for a roll, and whether a value is picked after an action.
  int picks() const { return game_.rules.pick.value_or(1); }
  bool picks_after(const Action& action) const;
  /// Of a legal action where there are several.
  const std::string& option_name(const Action& action) const { return option_names_[action.id]; }
  /// What tells the decisions of pieces on one square apart.
  Situation situation_of(Piece piece) const;
  /// Null for a legal action.
  const Plan* plan_of(const Action& action) const {
    return action.id < first_plan_action_ ? nullptr : &plans_[action.id - first_plan_action_];
  }
  static Plan plan_for_highest(const Action& roll);
  /// Whether some seat plays the best strategy, which `follow` must then be given.
  bool needs_policy() const;
  std::uint32_t first_policy_action() const { return first_policy_action_; }
  /// Replaces any earlier one, and so spoils the chains that were built on this board.
  void follow(Policy policy);
  const Policy& policy() const { return policy_; }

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
    if (is_penalised(piece, outcome))
      return {Piece::on(after_penalty(piece)), piece.square(), RollEvent::penalty};
    const Move roll = move_or_enter(piece.square(), outcome);
    const Square end = roll.has_moved() ? end_of_[roll.landed] : roll.landed;
    const bool has_jumped = end != roll.landed;
    if (K != Known::plain && has_effects_ && roll.has_moved() && (has_jumped || has_effect_on(end)))
        [[unlikely]] {
      return {set_off(roll.landed, roll.heading, nullptr, bonus_after(piece, outcome), nullptr),
              roll.landed, roll.event, true, roll.heading};
    }
    return {outcome.rolls_again ? rest_on(end, bonus_after(piece, outcome)) : Piece::on(end),
            roll.landed, roll.event, has_jumped};
  }

  /// A step that sets off a square as if a move had just landed there, without playing it out. So
  /// `for_each_passage` can follow it before the game is known to have no loop.
  static Step landing_on(Square square, int last_move, const EffectAction* drawn = nullptr) {
    return {Piece::on(square), square, RollEvent::moved, true, last_move, drawn};
  }
  /// Calls `visit(square, last_move)` for each roll, from anywhere, that sets off a jump or effect.
  void for_each_landing(const std::function<void(Square, int)>& visit) const;

  /// Whether a step from this piece would have turned out otherwise with another `Game::start`.
  bool depends_on_start(Piece piece, const Step& step) const {
    if (step.event == RollEvent::penalty)
      return game_.rules.streak_penalty == StreakPenalty::restart && !pieces_wait_to_enter(game_);
    return piece.square() == waiting_square && step.event != RollEvent::waited;
  }
  /// Whether a step would have taken a jump that began on the square where it ends.
  bool would_take_jump(const Step& step) const {
    return step.sets_off ? chains() : step.has_moved();
  }
  /// About the most steps that a turn has on average, wherever it begins.
  double steps_in_a_turn() const;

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
    if (is_penalised(piece, roll)) return Piece::on(piece.square());
    return rest_on(piece.square(), bonus_after(piece, roll));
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
    if (!has_effects_) return visit(jump_at_[step.landed]);
    for_each_passage(step, [&](const Passage& passage) {
      if (passage.event != Passage::no_event) visit(passage.event);
    });
  }
  /// Adds 1 for each of them to `counts`; for jumps alone, without a branch that no processor
  /// could predict.
  template <Known K = Known::nothing>
  void count_events(const Step& step, std::span<std::int64_t> counts) const {
    if (K != Known::plain && has_effects_) [[unlikely]]
      return for_each_event(step, [&](int event) { ++counts[event]; });
    if (counts.empty()) return;
    counts[std::max(jump_at_[std::max(step.landed, 0)], 0)] += step.sets_off ? 1 : 0;
  }
  /// Turns a tally of events into a tally of uses, in which each jump of a chain counts.
  template <class T>
  void credit_chained_jumps(std::vector<T>& tally) const {
    for (auto link = links_.rbegin(); link != links_.rend(); ++link)
      tally[next_jump(*link)] += tally[*link];
  }

  // The jumps and the effects.

  /// The index in `game().jumps` of the jump that begins on a square, or `no_jump`.
  int jump_at(Square square) const { return jump_at_[square]; }
  /// The jump that is taken straight after this event, or `no_jump`.
  int next_jump(int event) const {
    if (!chains() || event >= std::ssize(game_.jumps)) return no_jump;
    return is_optional_ladder(game_.jumps[event].to) ? no_jump : jump_at_[game_.jumps[event].to];
  }
  bool is_optional_ladder(Square square) const {
    return has_optional_ladders_ && jump_at_[square] != no_jump &&
           game_.jumps[jump_at_[square]].is_ladder();
  }
  bool has_effect_on(Square square) const {
    return has_effects_ && effect_at_[square] != no_effect;
  }
  /// Where an action takes a piece from a square, whatever its last move; nothing if it stays
  /// there, or is `repeat`.
  std::optional<Square> target_of(const EffectAction& action, Square square) const;
  /// Where a piece that moves onto a square is sure to be taken, by jumps and by effects like them.
  Square end_of(Square square) const {
    return has_effects_ ? end_past_effects(square) : end_of_[square];
  }
  /// Starts loading what a piece's next step will read.
  void prefetch(Piece piece) const {
    const Square ahead = std::clamp(piece.square() + 4, 0, last());
    __builtin_prefetch(&end_of_[ahead]);
    __builtin_prefetch(&jump_at_[ahead]);
  }

  // For `PieceNumbering`. The band is the few kinds of piece that every square has.

  /// Whether a piece in mid-turn goes by the square on which its turn began, and not by its own.
  bool remembers_origins() const { return undoes_turns_; }
  static Square origin_of(Piece piece) {
    return piece.begins_turn() ? piece.square() : piece.origin();
  }
  /// Whether the band holds every piece.
  bool band_is_whole() const { return !undoes_turns_ && !has_effects_; }
  int band_width() const {
    return undoes_turns_ || game_.rules.roll_again.empty() ? 1
                                                           : game_.rules.streak_limit.value_or(2);
  }
  /// Place 0 is that of `Piece::on`.
  static Piece piece_in_band(Square square, int place) {
    return {square, place == 0 ? Piece::Stage::ready : Piece::Stage::rolls_again, place};
  }
  static bool is_in_band(Piece piece, int width) {
    return piece.count() < width && piece == piece_in_band(piece.square(), piece.count());
  }
  static int place_in_band(Piece piece) { return piece.count(); }
  /// Adds the pieces on a square that owe missed turns, in order.
  void add_pieces_that_miss(Square square, std::vector<Piece>& pieces) const;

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

  bool chains() const { return game_.rules.chain_jumps.value_or(true); }

  std::span<const Action> options_from(std::uint32_t first) const {
    return actions().subspan(first, actions_[first].options);
  }
  std::span<const Outcome> outcomes_of(std::span<const Action> options) const {
    const std::uint32_t first = options.front().first_outcome;
    return outcomes().subspan(first,
                              options.back().first_outcome + options.back().outcome_count - first);
  }

  const Effect& effect_on(Square square) const {
    return effects_.effect(effects_.entries()[effect_at_[square]]);
  }

  bool is_penalised(Piece piece, const Outcome& roll) const {
    return roll.rolls_again && piece.count() + 1 == game_.rules.streak_limit;
  }
  Square after_penalty(Piece piece) const {
    if (undoes_turns_) return origin_of(piece);
    return game_.rules.streak_penalty == StreakPenalty::restart ? home() : piece.square();
  }
  [[gnu::always_inline]] Bonus bonus_after(Piece piece, const Outcome& roll) const {
    const bool adds_to_streak = roll.rolls_again && game_.rules.streak_limit;
    return {adds_to_streak ? piece.count() + 1 : piece.count(),
            undoes_turns_ ? origin_of(piece) : 0, roll.rolls_again};
  }
  /// A piece whose roll is over.
  Piece rest_on(Square square, Bonus bonus) const {
    if (!bonus.is_earned || square == last() || is_hold(square)) return Piece::on(square);
    // Without a limit, one bonus roll is like another.
    const int streak = game_.rules.streak_limit ? bonus.streak : band_width() - 1;
    return {square, Piece::Stage::rolls_again, streak, bonus.origin};
  }

  [[gnu::always_inline]] Move move_or_enter(Square square, const Outcome& roll) const {
    if (square != waiting_square) return move(square, roll.value);
    if (!roll.enters) return {square, RollEvent::waited};
    if (game_.rules.enter_moves && game_.start != last()) return move(game_.start, roll.value);
    return {game_.start, RollEvent::entered};
  }
  [[gnu::always_inline]] Move move(Square square, int distance) const {
    if (distance == 0) return {square, RollEvent::stayed};
    const Square landed = square + distance;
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
  Piece rest_after(const EffectAction& action, Square square, Bonus bonus) const;
  Square end_past_effects(Square square) const;
  Piece about_to_draw(Square square, int last_move, Bonus bonus) const;
  std::uint32_t draw_action(Square square) const;
  std::uint32_t add_draw_of(const Effect& effect);
  void add_special_squares();

  // In board_choices.cpp.
  std::uint32_t chosen_action(Piece piece, std::size_t seat) const;
  /// Makes the actions from `first` on the options of one decision, and returns it.
  std::uint32_t group_options(std::uint32_t first, std::vector<std::string> names);
  void add_ladder_options();
  std::uint32_t add_action_for(Plan plan);
  void add_simple_strategies();

  std::uint32_t add_action(std::vector<Outcome> outcomes,
                           const std::vector<Rational>& probabilities);
  std::uint32_t add_roll_of(const Dice& dice);
  void follow_chains();

  Game game_;
  EffectList effects_;
  bool undoes_turns_;
  bool has_choices_;
  bool has_optional_ladders_ = false;
  /// An optional ladder counts as one.
  bool has_effects_;
  /// Effects, dice of their own, or choices.
  bool has_special_squares_;
  bool has_holds_;
  bool has_repeats_;
  std::vector<Action> actions_;
  std::vector<Outcome> outcomes_;
  std::vector<Rational> probabilities_;
  /// By square. `end_of_` follows jumps alone.
  std::vector<int> jump_at_;
  std::vector<Square> end_of_;
  /// The jumps that lead to another, each after the one that it leads to.
  std::vector<int> links_;
  /// The lowest jump that leads to another, even to an optional ladder.
  int first_link_ = no_jump;
  /// By square, the index of its effect; empty if the game has none.
  std::vector<int> effect_at_;
  /// By square, the action of rolling from it; empty if the game has no effects and one set of
  /// dice.
  std::vector<std::uint32_t> action_at_;
  /// By kind of effect, the action of drawing from it.
  std::vector<std::uint32_t> draw_of_kind_;
  std::uint32_t pass_action_ = 0;
  std::uint32_t ladder_action_ = 0;
  /// By legal action.
  std::vector<std::string> option_names_;
  /// The legal actions come first, then the plans of simple strategies, and then those of the
  /// policy.
  std::uint32_t first_plan_action_ = 0;
  std::uint32_t first_policy_action_ = 0;
  std::vector<Plan> plans_;
  /// By the first option of a decision, what those two strategies play.
  std::vector<std::uint32_t> first_actions_;
  std::vector<std::uint32_t> random_actions_;
  Policy policy_;
};

}  // namespace ladders

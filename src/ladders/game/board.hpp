#pragma once

// The rules for one piece. Play goes in steps: the player takes one of the legal actions, chance
// picks one of its outcomes, and `Board::apply` says where that leads and what happened on the way.

#include <algorithm>
#include <span>

#include "ladders/base/work.hpp"
#include "ladders/results.hpp"

namespace ladders {

/// All that the rules need to know of a piece. Only the rules can see what that is.
class Piece {
 public:
  /// A piece that was placed on a square, or on `waiting_square`, and is about to begin a turn.
  static Piece on(Square square) { return {square, 0, 0}; }

  Square square() const { return square_; }
  /// Whether its next step is the first of a turn.
  bool begins_turn() const { return bonus_ == 0; }
  /// Pieces that are earlier in a turn come first.
  auto operator<=>(const Piece&) const = default;  // NOLINT(modernize-use-nullptr): a false alarm

 private:
  friend class Board;

  Piece(Square square, int bonus, Square origin)
      : bonus_(bonus), square_(square), origin_(origin) {}

  /// Bonus rolls earned so far in this turn. Without a streak limit, at most 1.
  int bonus_;
  Square square_;
  /// Where this turn began, if there are bonus rolls that `undo` may take back; otherwise 0.
  Square origin_;
};

/// One way in which chance can fall.
struct Outcome {
  /// Its place in `Board::outcomes`.
  std::uint32_t id;
  /// What the dice show.
  int value;
  /// Whether that value earns a bonus roll, and whether it lets a waiting piece enter.
  bool rolls_again;
  bool enters;
};

/// Something that a player can do, such as to roll the dice: a lottery over some outcomes.
struct Action {
  /// Its place in `Board::actions`.
  std::uint32_t id;
  /// Its run of `Board::outcomes`.
  std::uint32_t first_outcome;
  std::uint32_t outcome_count;
};

/// What an outcome does to a piece.
struct Step {
  Piece after;
  /// Where the dice took it, before any jump or penalty.
  Square landed;
  RollEvent event;
  /// Whether it took the jump that begins on `landed`.
  bool jumped = false;

  /// Whether it moved onto `landed`, and so would take a jump that began there.
  bool has_moved() const { return event == RollEvent::moved || event == RollEvent::bounced; }
};

/// Whether every turn is exactly one roll, so that the two need not be told apart.
inline bool turn_is_one_roll(const Game& game) { return game.rules.roll_again.empty(); }
/// Whether a piece begins on `waiting_square`.
inline bool pieces_wait_to_enter(const Game& game) { return !game.rules.enter_on.empty(); }

/// A checked game, ready to play.
class Board {
 public:
  static constexpr int no_jump = -1;

  /// Throws `InputError` if the game is not sound.
  explicit Board(const Game& game);
  /// Also warns if jumps chain and the game does not say whether they should.
  Board(const Game& game, Work& work);

  /// With its jumps and its lists of values in order.
  const Game& game() const { return game_; }
  Square last() const { return game_.squares; }
  /// Where a piece is before the game: waiting, or on the start.
  Square home() const { return pieces_wait_to_enter(game_) ? waiting_square : game_.start; }
  /// The square that is asked about, checked; or else `home`.
  Square placed(std::optional<Square> at) const;

  // Playing.

  /// Every action and every outcome of the game.
  std::span<const Action> actions() const { return actions_; }
  std::span<const Outcome> outcomes() const { return outcomes_; }
  /// The most outcomes that any one action has.
  std::size_t most_outcomes() const {
    return std::ranges::max(actions_, {}, &Action::outcome_count).outcome_count;
  }
  /// The chance of an outcome, once its action is taken.
  const Rational& probability(const Outcome& outcome) const {
    return game_.rules.dice.faces()[outcome.id].probability;
  }

  bool has_finished(Piece piece) const { return piece.square_ == last(); }
  /// What the player of an unfinished piece may choose from. Any piece may roll the game's dice.
  std::span<const Action> legal_actions(Piece /*piece*/) const { return actions_; }
  /// The action that is played: the first of those.
  const Action& played_action(Piece piece) const { return legal_actions(piece).front(); }
  /// In rising order of value. Their probabilities sum to 1.
  std::span<const Outcome> chance_outcomes(const Action& action) const {
    return outcomes().subspan(action.first_outcome, action.outcome_count);
  }
  /// Those of the action that is played.
  std::span<const Outcome> chance_outcomes(Piece piece) const {
    return chance_outcomes(played_action(piece));
  }
  /// The one of those on which the dice show `value`, which they must be able to.
  const Outcome& outcome_showing(Piece piece, int value) const {
    return *std::ranges::lower_bound(chance_outcomes(piece), value, {}, &Outcome::value);
  }

  /// The rules of one step. Every chain and every game that is played comes from this.
  Step apply(Piece piece, const Outcome& outcome) const {
    if (!outcome.rolls_again) return move_or_enter(piece.square_, outcome);
    const Square origin = origin_of(piece);
    const auto& limit = game_.rules.streak_limit;
    if (piece.bonus_ + 1 == limit)
      return {Piece::on(after_penalty(piece.square_, origin)), piece.square_, RollEvent::penalty};
    Step step = move_or_enter(piece.square_, outcome);
    if (has_finished(step.after)) return step;
    step.after.bonus_ = limit ? piece.bonus_ + 1 : 1;
    step.after.origin_ = undoes_turns_ ? origin : 0;
    return step;
  }

  /// Whether a step from this piece would have turned out otherwise with another `Game::start`.
  bool depends_on_start(Piece piece, const Step& step) const {
    if (step.event == RollEvent::penalty)
      return game_.rules.streak_penalty == StreakPenalty::restart && !pieces_wait_to_enter(game_);
    return piece.square_ == waiting_square && step.event != RollEvent::waited;
  }
  /// Bounds the mean number of steps in a turn, wherever it begins.
  double steps_in_a_turn() const;

  // Events. An event is a landing on the first square of a jump, and goes by that jump's index in
  // `game().jumps`. The jumps that follow it in a chain are not events of their own.

  std::size_t event_count() const { return game_.jumps.size(); }
  /// Calls `visit(event)` for each event of a step, in order.
  template <class Visit>
  void for_each_event(const Step& step, const Visit& visit) const {
    if (step.jumped) visit(jump_at_[step.landed]);
  }
  /// Adds 1 for each of them to `counts`, without a branch that no processor could predict.
  void count_events(const Step& step, std::span<std::int64_t> counts) const {
    if (counts.empty()) return;
    counts[std::max(jump_at_[std::max(step.landed, 0)], 0)] += step.jumped ? 1 : 0;
  }
  /// Turns a tally of events into a tally of uses, in which each jump of a chain counts.
  template <class T>
  void credit_chained_jumps(std::vector<T>& tally) const {
    for (auto link = links_.rbegin(); link != links_.rend(); ++link)
      tally[next_jump(*link)] += tally[*link];
  }

  // The jumps.

  /// The index in `game().jumps` of the jump that begins on a square, or `no_jump`.
  int jump_at(Square square) const { return jump_at_[square]; }
  /// The jump that is taken straight after this one, or `no_jump`.
  int next_jump(int jump) const {
    return game_.rules.chain_jumps.value_or(true) ? jump_at_[game_.jumps[jump].to] : no_jump;
  }
  /// Where a piece that moves onto a square comes to rest.
  Square end_of(Square square) const { return end_of_[square]; }
  /// Starts loading what a piece's next step will read.
  void prefetch(Piece piece) const {
    const Square ahead = std::clamp(piece.square_ + 4, 0, last());
    __builtin_prefetch(&end_of_[ahead]);
    __builtin_prefetch(&jump_at_[ahead]);
  }

  // For `PieceNumbering`. Pieces form a band if every square has the same few kinds of them.

  bool pieces_form_a_band() const { return !undoes_turns_; }
  /// How many kinds that is.
  int band_width() const {
    return turn_is_one_roll(game_) ? 1 : game_.rules.streak_limit.value_or(2);
  }
  /// Place 0 is that of `Piece::on`.
  static Piece piece_in_band(Square square, int place) { return {square, place, 0}; }
  static int place_in_band(Piece piece) { return piece.bonus_; }
  /// Where there is no band: the square on which a piece's turn began.
  static Square origin_of(Piece piece) {
    return piece.begins_turn() ? piece.square_ : piece.origin_;
  }

 private:
  Square after_penalty(Square square, Square origin) const {
    if (undoes_turns_) return origin;
    return game_.rules.streak_penalty == StreakPenalty::restart ? home() : square;
  }

  Step move_or_enter(Square square, const Outcome& roll) const {
    if (square != waiting_square) return move(square, roll.value);
    if (!roll.enters) return {Piece::on(square), square, RollEvent::waited};
    if (game_.rules.enter_moves && game_.start != last()) return move(game_.start, roll.value);
    return {Piece::on(game_.start), game_.start, RollEvent::entered};
  }

  Step move(Square square, int distance) const {
    if (distance == 0) return {Piece::on(square), square, RollEvent::stayed};
    Square landed = square + distance;
    RollEvent event = RollEvent::moved;
    if (landed > last()) {
      if (game_.rules.finish == Finish::exact)
        return {Piece::on(square), square, RollEvent::blocked};
      if (game_.rules.finish == Finish::bounce) event = RollEvent::bounced;
      landed = event == RollEvent::bounced ? 2 * last() - landed : last();
    }
    landed = std::max(landed, 0);
    return {Piece::on(end_of_[landed]), landed, event, end_of_[landed] != landed};
  }

  void add_roll_of(const Dice& dice);
  void follow_chains();

  Game game_;
  bool undoes_turns_;
  std::vector<Action> actions_;
  std::vector<Outcome> outcomes_;
  /// By square.
  std::vector<int> jump_at_;
  std::vector<Square> end_of_;
  /// The jumps that lead to another, each after the one that it leads to.
  std::vector<int> links_;
};

}  // namespace ladders

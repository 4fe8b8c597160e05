// The rules of special squares.

#include "ladders/rules/board/board.hpp"

namespace ladders {

std::uint32_t Board::special_action(Piece piece) const {
  const Square square = piece.square();
  if (square == waiting_square) return 0;
  if (piece.is_drawing()) return draw_action(square);
  const bool is_held = piece.stage() == Piece::Stage::ready && is_hold(square);
  return is_held || piece.turns_owed() > 0 ? pass_action_ : action_at_[square];
}

std::uint32_t Board::draw_action(Square square) const {
  return has_effect_on(square) ? draw_of_kind_[effects_.entries()[effect_at_[square]].kind]
                               : landing_action_;
}

std::span<const Outcome> Board::possible_draws(Square square) const {
  const bool is_drawn =
      has_effect_on(square) ? effect_on(square).is_drawn() : is_optional_ladder(square);
  return is_drawn ? outcomes_of(lotteries_.options_from(draw_action(square)))
                  : std::span<const Outcome>();
}

Piece Board::about_to_draw(Square square, int last_move, Bonus bonus) const {
  const auto stage = bonus.is_earned ? Piece::Stage::draws_with_bonus : Piece::Stage::draws;
  const int streak = game_.rules.streak_limit ? bonus.streak : 0;
  return {square, stage, streak, bonus.origin, has_repeats_ ? last_move : 0};
}

Piece Board::after_step_without_dice(Piece piece, const Outcome& outcome) const {
  const Square square = piece.square();
  if (outcome.kind == Outcome::Kind::pass) {
    const int owed = piece.turns_owed() - 1;
    return owed > 0 ? Piece::missing(square, owed) : Piece::on(square);
  }
  if (outcome.kind == Outcome::Kind::stop) return Piece::on(square);
  if (outcome.kind == Outcome::Kind::roll_on)
    return {square, Piece::Stage::rolls_again, 0, piece.origin()};
  const Bonus bonus{piece.count(), piece.origin(), piece.stage() == Piece::Stage::draws_with_bonus};
  return set_off(square, piece.last_move(), &outcome.drawn, bonus, nullptr);
}

Piece Board::set_off(Square square, int last_move, const EffectAction* drawn, Bonus bonus,
                     const VisitPassage* visit) const {
  const auto record = [&](Square to, int event, const EffectAction* action) {
    if (visit != nullptr) (*visit)({square, to, event, action, last_move});
  };
  do {
    if (is_optional_ladder(square)) {
      if (drawn == nullptr) {
        record(square, Passage::no_event, nullptr);
        return about_to_draw(square, last_move, bonus);
      }
      if (drawn->verb == EffectAction::Verb::stay) break;
      drawn = nullptr;
    }
    if (jumps_.at(square) != no_jump) {
      record(jumps_.end_of(square), jumps_.at(square), nullptr);
      square = jumps_.end_of(square);
      continue;
    }
    if (!has_effect_on(square)) break;
    const int event = static_cast<int>(game_.jumps.size()) + effect_at_[square];
    const Effect& effect = effect_on(square);
    if (effect.is_drawn() && drawn == nullptr) {
      record(square, event, nullptr);
      return about_to_draw(square, last_move, bonus);
    }
    const EffectAction& action = drawn != nullptr ? *drawn : effect.only_action();
    const auto moved = move_by(action, square, last_move);
    record(moved ? moved->landed : square, drawn != nullptr ? Passage::no_event : event, &action);
    if (!moved) return rest_after(action, square, bonus);
    if (action.verb == EffectAction::Verb::jail) return Piece::jailed(moved->landed);
    square = moved->landed;
    last_move = moved->heading;
    drawn = nullptr;
  } while (chains());
  return rest_on(square, bonus);
}

/// 0 unless the action counts squares along the board.
int Board::distance_of(const EffectAction& action, Square square, int last_move) const {
  switch (action.verb) {
    case EffectAction::Verb::forward:
      return action.amount;
    case EffectAction::Verb::back:
      return -action.amount;
    case EffectAction::Verb::repeat:
      return last_move;
    case EffectAction::Verb::next:
      return distance_to_next(action, square);
    default:
      return 0;
  }
}

/// Nothing if the action leaves the piece where it is, as one that is blocked does.
std::optional<Board::Move> Board::move_by(const EffectAction& action, Square square,
                                          int last_move) const {
  if (action.verb == EffectAction::Verb::go || action.verb == EffectAction::Verb::jail)
    return Move{action.amount, RollEvent::moved, last_move};
  const Move moved = move(square, distance_of(action, square, last_move));
  return moved.has_moved() ? std::optional(moved) : std::nullopt;
}

Board::Move Board::move_by_card(const EffectAction& card, Square square) const {
  if (card.verb == EffectAction::Verb::go)
    return {card.amount, RollEvent::moved, card.amount - square};
  return move(square, distance_of(card, square, 0));
}

Piece Board::after_card(const EffectAction& card, Square square) const {
  return card.verb == EffectAction::Verb::jail ? Piece::jailed(card.amount)
                                               : rest_after(card, square, {});
}

int Board::distance_to_next(const EffectAction& action, Square square) const {
  const std::vector<Square>& group = groups_.at(action.group);
  const auto place = std::ranges::upper_bound(group, square) - group.begin() + action.amount - 1;
  if (place < std::ssize(group)) return group[place] - square;
  // Further laps of a ring would end on the same square.
  return (is_ring(game_) ? last() + group[place % std::ssize(group)] : last() + 1) - square;
}

Piece Board::rest_after(const EffectAction& action, Square square, Bonus bonus) const {
  if (action.verb == EffectAction::Verb::miss) return Piece::missing(square, action.amount);
  if (action.verb == EffectAction::Verb::again) bonus.is_earned = true;
  return rest_on(square, bonus);
}

std::optional<Square> Board::target_of(const EffectAction& action, Square square) const {
  const auto moved = move_by(action, square, 0);
  return moved ? std::optional(moved->landed) : std::nullopt;
}

Piece Board::end_past_effects(Square square) const {
  do {
    if (jumps_.at(square) != no_jump && !is_optional_ladder(square)) {
      square = jumps_.end_of(square);
      continue;
    }
    if (!has_effect_on(square) || effect_on(square).is_drawn()) break;
    const auto target = target_of(effect_on(square).only_action(), square);
    if (!target) break;
    if (effect_on(square).can(EffectAction::Verb::jail)) return Piece::jailed(*target);
    square = *target;
  } while (chains());
  return Piece::on(square);
}

void Board::for_each_landing(const std::function<void(Square, int)>& visit) const {
  for (Square square = std::min(home(), 0); square < last(); ++square) {
    for (const Outcome& outcome : possible_outcomes(freed(Piece::on(square)))) {
      const Move roll = move_or_enter(square, outcome);
      if (roll.has_moved() && (jumps_.at(roll.landed) != no_jump || has_effect_on(roll.landed)))
        visit(roll.landed, roll.heading);
    }
  }
}

}  // namespace ladders

#include "ladders/rules/board/board.hpp"

#include "ladders/base/words/words.hpp"
#include "ladders/base/work/limits.hpp"
#include "ladders/rules/board/endless_play.hpp"
#include "ladders/rules/settings/check.hpp"
#include "ladders/rules/settings/rolls.hpp"

namespace ladders {

Board::Board(const Game& game)
    : game_(checked(game)),
      groups_(all_groups(game_)),
      effects_(game_),
      jumps_(game_),
      can_bust_(presses_luck(game_)),
      undoes_turns_(can_bust_ || game.rules.streak_penalty == StreakPenalty::undo),
      has_choices_(has_piece_choices(game_)),
      has_cards_(game_.rules.cards.has_value()),
      has_effects_(has_cards_ || !game_.effects.empty() || game_.rules.optional_ladders),
      is_plain_(!has_effects_ && game_.dice_on.empty() && !has_choices_ &&
                game_.rules.streak_penalty != StreakPenalty::jail && !is_ring(game_)),
      has_holds_(effects_.can(EffectAction::Verb::hold)),
      has_repeats_(effects_.can(EffectAction::Verb::repeat)) {
  if (has_cards_) {
    add_roll_of(*game_.rules.cards);
  } else {
    add_roll_of(game_.rules.dice);
  }
  if (is_plain_) return;
  add_special_squares();
  find_jails();
  require_groups();
  refuse_endless_rolls(*this);
  refuse_endless_turns(*this);
}

std::optional<Board> Board::if_sound(const Game& game) {
  try {
    return Board(game);
  } catch (const TooLarge&) {
    throw;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

Board::Board(const Game& game, Work& work) : Board(game) { warn_of_chaining(work); }

bool Board::warn_of_chaining(Work& work) const {
  if (game_.rules.chain_jumps) return false;
  const std::string remedy = message(
      "so both {}; sources differ on this, so say which you mean with `chain_jumps=true` or "
      "`chain_jumps=false`",
      jumps_.first_link() == no_jump ? "act" : "are taken");
  if (jumps_.first_link() != no_jump) {
    const Jump first = game_.jumps[jumps_.first_link()];
    work.warn(fmt::format("the jump from {} to {} ends where the jump from {} to {} begins, {}",
                          first.from, first.to, first.to, game_.jumps[jumps_.at(first.to)].to,
                          remedy));
    return true;
  }
  const auto link = first_link_with_an_effect(*this);
  if (link) {
    const auto noun = [&](Square square) { return has_effect_on(square) ? "effect" : "jump"; };
    work.warn(fmt::format("the {} on square {} can lead to the {} on square {}, {}",
                          noun(link->from), link->from, noun(link->to), link->to, remedy));
  }
  return link.has_value();
}

std::optional<Face> Board::face_showing(const Action& dice, int roll,
                                        std::string_view option) const {
  const auto faces = chance_outcomes(dice);
  auto found = std::ranges::find(faces, total_of(roll), &Outcome::value);
  if (found == faces.end()) return std::nullopt;
  const bool has_twin = found + 1 != faces.end() && found[1].value == found->value;
  const auto single = single_dice_of(roll);
  if (has_twin && !single)
    fail("{}: {} could be doubles or not; give the single dice, as in {} or {}", mention(option),
         roll, roll_name(found[1].shown), roll_name(found->shown));
  if (single && faces.back().is_doubles) {
    if (2 * std::max(single->first, single->second) > faces.back().value) return std::nullopt;
    if (has_twin && single->first == single->second) ++found;
  }
  return static_cast<Face>(found - faces.begin());
}

Situation Board::situation_of(Piece piece) const {
  Situation situation;
  situation.jail = piece.place().jail;
  if (piece.begins_turn()) return situation;
  situation.has_bonus = piece.stage() == Piece::Stage::draws_with_bonus;
  if (game_.rules.streak_limit) situation.streak = piece.count();
  if (undoes_turns_) situation.began = piece.origin();
  if (has_repeats_ && piece.is_drawing()) situation.last_move = piece.last_move();
  return situation;
}

Square Board::placed(std::optional<Square> at) const {
  if (!at) return home();
  if (at == jail_square && jails_.size() != 1)
    fail("`at`: this game has {}; give a square", jails_.empty() ? "no jail" : "several jails");
  if (at != jail_square) require_between(mention("at"), *at, 0, last_square(game_));
  return *at;
}

}  // namespace ladders

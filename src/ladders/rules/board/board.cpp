#include "ladders/rules/board/board.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "ladders/base/numbers/scalar.hpp"
#include "ladders/base/words/words.hpp"
#include "ladders/base/work/limits.hpp"
#include "ladders/base/work/memory.hpp"
#include "ladders/rules/board/endless_play.hpp"
#include "ladders/rules/settings/check.hpp"

namespace ladders {

bool has_bonus_rolls(const Game& game) {
  return !game.rules.roll_again.empty() || EffectList(game).can(EffectAction::Verb::again);
}

bool has_missed_turns(const Game& game) { return EffectList(game).can(EffectAction::Verb::miss); }

Board::Board(const Game& game)
    : game_(checked(game)),
      effects_(game_),
      undoes_turns_(game.rules.streak_penalty == StreakPenalty::undo),
      has_choices_(has_choices(game_)),
      has_effects_(!game_.effects.empty() || game_.rules.optional_ladders),
      has_special_squares_(has_effects_ || !game_.dice_on.empty() || has_choices_),
      has_holds_(effects_.can(EffectAction::Verb::hold)),
      has_repeats_(effects_.can(EffectAction::Verb::repeat)),
      end_of_(large_vector<Square>(last() + 1)) {
  reserve_large(jump_at_, last() + 1);
  jump_at_.assign(last() + 1, no_jump);
  add_roll_of(game_.rules.dice);
  for (int jump = 0; jump < std::ssize(game_.jumps); ++jump)
    jump_at_[game_.jumps[jump].from] = jump;
  follow_chains();
  if (!links_.empty()) first_link_ = std::ranges::min(links_);
  // Chains stop at an optional ladder, but only now, as climbing it must not make a loop either.
  has_optional_ladders_ = game_.rules.optional_ladders;
  if (has_optional_ladders_) follow_chains();
  if (has_special_squares_) add_special_squares();
  first_plan_action_ = static_cast<std::uint32_t>(actions_.size());
  if (!has_special_squares_) return;
  refuse_endless_rolls(*this);
  refuse_endless_turns(*this);
  if (has_choices_) add_simple_strategies();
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
      first_link_ == no_jump ? "act" : "are taken");
  if (first_link_ != no_jump) {
    const Jump first = game_.jumps[first_link_];
    work.warn(fmt::format("the jump from {} to {} ends where the jump from {} to {} begins, {}",
                          first.from, first.to, first.to, game_.jumps[jump_at(first.to)].to,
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

std::uint32_t Board::add_action(std::vector<Outcome> outcomes,
                                const std::vector<Rational>& probabilities) {
  const auto size_of = [](const auto& list) { return static_cast<std::uint32_t>(list.size()); };
  actions_.push_back({size_of(actions_), size_of(outcomes_), size_of(outcomes)});
  for (Outcome& outcome : outcomes) {
    outcome.id = size_of(outcomes_);
    outcomes_.push_back(outcome);
  }
  probabilities_.insert(probabilities_.end(), probabilities.begin(), probabilities.end());
  return actions_.back().id;
}

std::uint32_t Board::add_roll_of(const Dice& dice) {
  if (!dice.options().empty()) {
    const auto first = static_cast<std::uint32_t>(actions_.size());
    std::vector<std::string> names;
    for (const Dice& option : dice.options()) {
      add_roll_of(option);
      names.push_back(option.text());
    }
    return group_options(first, std::move(names));
  }
  std::vector<Outcome> outcomes;
  std::vector<Rational> probabilities;
  for (const auto& face : dice.faces()) {
    outcomes.push_back(
        {.rolls_again = std::ranges::binary_search(game_.rules.roll_again, face.value),
         .enters = std::ranges::binary_search(game_.rules.enter_on, face.value),
         .value = face.value});
    probabilities.push_back(face.probability);
  }
  return add_action(std::move(outcomes), probabilities);
}

const Outcome* Board::outcome_showing(const Action& roll, int value) const {
  const auto rolls = chance_outcomes(roll);
  const auto found = std::ranges::lower_bound(rolls, value, {}, &Outcome::value);
  return found != rolls.end() && found->value == value ? &*found : nullptr;
}

double Board::steps_in_a_turn() const {
  Rational ends_turn;
  for (const Outcome& outcome : chance_outcomes(actions_.front())) {
    if (!outcome.rolls_again) ends_turn += probability(outcome);
  }
  // The rolls until one ends the turn are geometric, with mean 1 / p.
  const auto& limit = game_.rules.streak_limit;
  const double rolls = std::min(1 / ends_turn.to_double(), limit ? *limit : infinity);
  if (!has_special_squares_) return rolls;
  // Draws and `again` add some steps, and special squares may be all that ever ends a turn.
  return 2 * (std::isfinite(rolls) ? rolls : last());
}

void Board::follow_chains() {
  // Walks each chain of jumps forwards, until it ends or joins one that is known, and then fills in
  // the ends backwards. Meeting the walk's own path means a loop.
  constexpr Square on_this_path = -1;
  std::iota(end_of_.begin(), end_of_.end(), 0);
  links_.clear();
  std::vector<int> path;
  const auto end_from = [&](int jump) -> Square& { return end_of_[game_.jumps[jump].from]; };
  const auto is_unvisited = [&](int jump) { return end_from(jump) == game_.jumps[jump].from; };
  for (int first = 0; first < std::ssize(game_.jumps); ++first) {
    int jump = first;
    for (; jump != no_jump && is_unvisited(jump); jump = next_jump(jump)) {
      end_from(jump) = on_this_path;
      path.push_back(jump);
    }
    if (jump != no_jump && end_from(jump) == on_this_path) {
      std::vector<std::string> squares;
      for (auto link = std::ranges::find(path, jump); link != path.end(); ++link)
        squares.push_back(std::to_string(game_.jumps[*link].from));
      throw JumpError(message("the jumps from {} form a loop that a piece would never leave; "
                              "change one, or use `chain_jumps=false`",
                              listed(squares)),
                      game_.jumps[jump]);
    }
    for (; !path.empty(); path.pop_back()) {
      const auto [from, to] = game_.jumps[path.back()];
      const bool is_link = next_jump(path.back()) != no_jump;
      end_of_[from] = is_link ? end_of_[to] : to;
      if (is_link) links_.push_back(path.back());
    }
  }
}

Square Board::placed(std::optional<Square> at) const {
  if (!at) return home();
  require_between(mention("at"), *at, 0, last());
  return *at;
}

}  // namespace ladders

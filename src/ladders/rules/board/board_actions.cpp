// Lists the actions of a game: its dice, the draws of its effects, and the options among them.

#include <unordered_map>

#include "ladders/base/values/sorting.hpp"
#include "ladders/base/words/message.hpp"
#include "ladders/base/work/limits.hpp"
#include "ladders/rules/board/board.hpp"
#include "ladders/rules/settings/check.hpp"
#include "ladders/rules/settings/rolls.hpp"
#include "ladders/rules/settings/weights.hpp"

namespace ladders {

std::uint32_t Board::add_action(const std::vector<std::pair<Outcome, Rational>>& outcomes) {
  const bool is_roll = outcomes.front().first.kind == Outcome::Kind::roll;
  std::vector<Lotteries::Entry> entries;
  for (const auto& [outcome, probability] : outcomes) {
    const int roll_label = 2 * outcome.value + (outcome.is_doubles ? 1 : 0);
    entries.push_back({is_roll ? roll_label : static_cast<int>(outcomes_.size()), probability});
    outcomes_.push_back(outcome);
  }
  return lotteries_.add(entries, is_roll ? game_.rules.pick.value_or(1) : 1);
}

std::uint32_t Board::group_options(std::uint32_t first, std::vector<std::string> names) {
  lotteries_.group_from(first);
  option_names_.resize(first);
  std::ranges::move(names, std::back_inserter(option_names_));
  return first;
}

std::uint32_t Board::add_roll_of(const Dice& dice) {
  if (!dice.options().empty()) {
    const std::uint32_t first = lotteries_.action_count();
    std::vector<std::string> names;
    for (const Dice& option : dice.options()) {
      add_roll_of(option);
      names.push_back(option.text());
    }
    return group_options(first, std::move(names));
  }
  std::vector<std::pair<Outcome, Rational>> outcomes;
  const Rules& rules = game_.rules;
  for (const Roll& roll : rolls_of(dice, rules)) {
    const Outcome outcome{.rolls_again = roll.is_among(rules.roll_again),
                          .enters = roll.is_among(rules.enter_on),
                          .busts = roll.is_among(rules.bust_on),
                          .value = roll.total,
                          .shown = roll.shown,
                          .is_doubles = roll.is_doubles};
    outcomes.emplace_back(outcome, roll.probability);
  }
  return add_action(outcomes);
}

void Board::add_roll_of(const Cards& cards) {
  std::vector<std::pair<Outcome, Rational>> outcomes;
  outcomes.reserve(cards.faces().size());
  for (int face = 0; face < std::ssize(cards.faces()); ++face)
    outcomes.emplace_back(Outcome{.value = face, .shown = face, .drawn = effects_.cards()[face]},
                          cards.faces()[face].probability);
  add_action(outcomes);
}

std::uint32_t Board::add_draw_of(const Effect& effect) {
  const std::uint32_t first = lotteries_.action_count();
  for (std::size_t option = 0; option < effect.options.size(); ++option) {
    std::vector<std::pair<Outcome, Rational>> outcomes;
    for (const Effect::Branch& branch : effect.branches) {
      if (branch.option == option)
        outcomes.emplace_back(Outcome{.kind = Outcome::Kind::draw, .drawn = branch.action},
                              branch.probability);
    }
    add_action(outcomes);
  }
  return group_options(first, effect.options);
}

void Board::add_special_squares() {
  // Exact work puts all the game's chances over one denominator.
  CommonDenominator common;
  const auto include_chances = [&](std::string_view setting, Square square, std::uint32_t action) {
    on_square(setting, square, [&] {
      for (const Action& option : lotteries_.options_from(action)) {
        for (const Rational& chance : lotteries_.probabilities(option)) common.include(chance);
      }
    });
  };
  for (const Rational& chance : lotteries_.probabilities()) common.include(chance);

  action_at_.assign(last() + 1, 0);
  std::unordered_map<std::string_view, std::uint32_t> roll_of_text;
  for (const auto& [square, dice] : game_.dice_on) {
    const auto [known, is_new] = roll_of_text.try_emplace(dice.text());
    if (is_new) {
      known->second = add_roll_of(dice);
      include_chances("dice_on", square, known->second);
    }
    action_at_[square] = known->second;
  }
  if (can_bust_) {
    landing_action_ = add_action({{{.kind = Outcome::Kind::stop}, 1}});
    add_action({{{.kind = Outcome::Kind::roll_on}, 1}});
    group_options(landing_action_, {"stop", "roll"});
  }
  if (!has_effects_) return;
  if (game_.rules.optional_ladders) {
    // Any action that moves stands for climbing.
    const EffectAction climb{EffectAction::Verb::go};
    const EffectAction stay{EffectAction::Verb::stay};
    landing_action_ = add_action({{{.kind = Outcome::Kind::draw, .drawn = climb}, 1}});
    add_action({{{.kind = Outcome::Kind::draw, .drawn = stay}, 1}});
    group_options(landing_action_, {"climb", "stay"});
  }

  effect_at_.assign(last() + 1, no_effect);
  draw_of_kind_.assign(effects_.kinds().size(), 0);
  for (int index = 0; index < std::ssize(effects_.entries()); ++index) {
    const auto [square, kind] = effects_.entries()[index];
    effect_at_[square] = index;
    if (!effects_.kinds()[kind].is_drawn() || draw_of_kind_[kind] != 0) continue;
    draw_of_kind_[kind] = add_draw_of(effects_.kinds()[kind]);
    include_chances("effects", square, draw_of_kind_[kind]);
  }
  pass_action_ = add_action({{{.kind = Outcome::Kind::pass}, 1}});
}

void Board::find_jails() {
  const auto add = [&](Square jail) {
    if (jail >= last())
      fail("a jail must be on a square from 0 to {}; change it, or set `squares`", last() - 1);
    if (is_hold(jail)) fail("square {} cannot be both a jail and a 'hold'; move one", jail);
    jails_.push_back(jail);
  };
  if (game_.rules.streak_penalty == StreakPenalty::jail)
    at_place(mention("streak_penalty"), [&] { add(game_.rules.streak_jail); });
  effects_.check_actions(EffectAction::Verb::jail,
                         [&](const EffectAction& action) { add(action.amount); });
  sort_uniquely(jails_);
}

void Board::require_groups() const {
  effects_.check_actions(EffectAction::Verb::next, [&](const EffectAction& action) {
    if (groups_.contains(action.group)) return;
    std::vector<std::string_view> known;
    for (const auto& [name, squares] : groups_) known.push_back(name);
    fail("there is no group {}; {}", in_quotes(action.group),
         known.empty() ? message("list its squares in `groups`, or set `colours`")
                       : suggestion(action.group, known));
  });
}

}  // namespace ladders

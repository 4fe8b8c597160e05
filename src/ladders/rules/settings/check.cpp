#include "ladders/rules/settings/check.hpp"

#include <algorithm>
#include <functional>

#include "ladders/base/values/sorting.hpp"
#include "ladders/base/words/names.hpp"
#include "ladders/base/words/unicode.hpp"
#include "ladders/base/words/words.hpp"
#include "ladders/base/work/limits.hpp"
#include "ladders/process/plan.hpp"
#include "ladders/rules/settings/cards.hpp"
#include "ladders/rules/settings/check_pieces.hpp"
#include "ladders/rules/settings/effect_list.hpp"
#include "ladders/rules/settings/grid.hpp"
#include "ladders/rules/settings/groups.hpp"
#include "ladders/rules/settings/rolls.hpp"
#include "ladders/rules/settings/traits.hpp"

namespace ladders {
namespace {

void check_range(std::string_view key, std::int64_t value, std::int64_t low, std::int64_t high) {
  if (value < low || value > high)
    fail("{} is {}, which is out of range; give a whole number from {} to {}", mention(key),
         grouped(value), grouped(low), grouped(high));
}

/// Visits each option of a choice by itself.
void for_each_dice(const Game& game, const std::function<void(const Dice&)>& visit) {
  std::ranges::for_each(options_of(game.rules.dice), visit);
  for (const auto& [square, dice] : game.dice_on) std::ranges::for_each(options_of(dice), visit);
}

/// Every value that some dice of the game can show, in order, and `any_doubles` if some can.
std::vector<int> values_shown(const Game& game) {
  std::vector<int> values;
  for_each_dice(game, [&](const Dice& dice) {
    for (const auto& face : dice.faces()) values.push_back(face.value);
    if (dice.sides_of_pair() > 0) values.push_back(any_doubles);
  });
  std::ranges::sort(values);
  return values;
}

void check_values(std::string_view key, std::vector<int>& values, const Game& game) {
  if (values.empty()) return;
  sort_uniquely(values);
  const std::vector<int> shown = values_shown(game);
  for (const int value : values) {
    if (value == any_doubles && shown.front() != any_doubles)
      fail("{}: doubles need two like dice, and the dice are {}; use `dice=2d6`", mention(key),
           in_quotes(game.rules.dice.text()));
    if (!std::ranges::binary_search(shown, value))
      fail("{} has the value {}, which the dice {}{} cannot show; change one or the other",
           mention(key), value, in_quotes(game.rules.dice.text()),
           game.dice_on.empty() ? "" : message(" and those of `dice_on`"));
  }
}

template <class Item>
void check_squares_of(std::string_view key, const std::map<Square, Item>& items, Square first,
                      Square last) {
  for (const auto& [square, item] : items) {
    if (square < first || square > last)
      throw SquareError(
          key, square,
          message("only squares {} to {} can have one; move it, or set `squares`", first, last));
  }
}

void check_board(const Game& game) {
  if (std::ssize(game.name) > limits::name_bytes)
    fail("`name` is over {} bytes long; shorten it", grouped(limits::name_bytes));
  if (valid_utf8_prefix(game.name) != game.name.size()) fail("`name` is not UTF-8 text; retype it");
  check_range("squares", game.squares, 1, limits::squares);
  check_range("start", game.start, 0, last_square(game));
  check_range("columns", game.columns.value_or(1), 1, limits::squares);
}

void check_effects(Game& game) {
  check_squares_of("effects", game.effects, first_square(game), game.squares - 1);
  for (auto& [square, text] : game.effects) text = lowercase(with_single_spaces(text));
}

void check_dice_on(Game& game) {
  check_squares_of("dice_on", game.dice_on, 0, game.squares - 1);
  std::int64_t faces = 0;
  for (const auto& [square, dice] : game.dice_on) faces += count_faces(dice);
  at_place(mention("dice_on"), [&] { require_faces_on_squares(faces); });
}

void check_captions(Game& game) {
  check_squares_of("captions", game.captions, 0, last_square(game));
  for (const auto& [square, text] : game.captions) {
    if (std::ssize(text) > limits::caption_bytes)
      throw SquareError(
          "captions", square,
          fmt::format("the caption is over {} bytes long; shorten it", limits::caption_bytes));
    if (valid_utf8_prefix(text) != text.size())
      throw SquareError("captions", square, "the caption is not UTF-8 text; retype it");
  }
  std::erase_if(game.captions, [](const auto& entry) { return trim(entry.second).empty(); });
}

void check_bonus_rolls(Game& game) {
  Rules& rules = game.rules;
  check_values("roll_again", rules.roll_again, game);
  // With special squares or choices, it takes the rules to see whether a turn can end.
  const bool is_plain = game.effects.empty() && game.dice_on.empty() && !has_piece_choices(game);
  if (is_plain && always_rolls_again(rules) && !rules.streak_limit)
    fail(
        "`roll_again` covers every value of the dice, so a turn could never end; leave a value "
        "out, or set `streak_limit`");
  check_range("streak_limit", rules.streak_limit.value_or(1), 1, limits::streak);
  if (rules.streak_limit && rules.roll_again.empty())
    fail(
        "`streak_limit` counts `roll_again` values, and there are none; add `roll_again=6`, or "
        "drop the limit");
  if (rules.streak_penalty && !rules.streak_limit)
    fail(
        "`streak_penalty` needs a `streak_limit` to set it off; add `streak_limit=3`, or drop the "
        "penalty");
}

void check_jail(const Game& game) {
  const Rules& rules = game.rules;
  check_range("jail_turns", rules.jail_turns, 0, limits::jail_turns);
  if (rules.jail_turns > 0 && !has_jail(game))
    fail(
        "`jail_turns` is about a jail, and nothing sends a piece to one; add an effect such as "
        "'jail 10', or drop `jail_turns`");
  if (rules.streak_penalty == StreakPenalty::jail)
    require_between(message("`streak_penalty`: the square of the jail"), rules.streak_jail, 0,
                    game.squares - 1);
}

void drop_idle_jail_turns(Game& game) {
  if (game.rules.jail_turns > 0 && !has_jail(game)) game.rules.jail_turns = 0;
}

void check_entering(Game& game) {
  check_values("enter_on", game.rules.enter_on, game);
  if (game.rules.enter_moves && game.rules.enter_on.empty())
    fail(
        "`enter_moves` is about the roll that enters, and `enter_on` names none; add "
        "`enter_on=6`, or drop `enter_moves`");
}

void check_pick(Game& game) {
  const int pick = game.rules.pick.value_or(1);
  check_range("pick", pick, 1, limits::pick);
  if (pick == 1) return game.rules.pick.reset();
  const auto check_throws = [&](std::size_t faces, const std::string& text) {
    if (const double throws = count_throws(faces, pick); throws > limits::throws)
      fail(
          "`pick`: {} throws of {} can fall in {:.3g} ways, and the limit is {}; lower it, or use "
          "fewer faces",
          pick, in_quotes(text), throws, grouped(limits::throws));
  };
  if (const auto& cards = game.rules.cards)
    return check_throws(cards->faces().size(), cards->text());
  for_each_dice(game, [&](const Dice& dice) {
    check_throws(rolls_of(dice, game.rules).size(), dice.text());
  });
}

void check_bust_on(Game& game) {
  const Rules& rules = game.rules;
  if (rules.bust_on.empty()) return;
  const bool sends_elsewhere = rules.occupied == Occupied::swap || rules.occupied == Occupied::back;
  refuse_with(mention("bust_on"),
              {{!game.effects.empty(), mention("effects")},
               {!game.dice_on.empty(), mention("dice_on")},
               {!rules.dice.options().empty(), message("a choice of `dice`")},
               {!rules.roll_again.empty(), mention("roll_again")},
               {!rules.enter_on.empty(), mention("enter_on")},
               {rules.pick.has_value(), mention("pick")},
               {rules.optional_ladders, mention("optional_ladders")},
               {sends_elsewhere, message("`occupied={}`", name_of(rules.occupied))}});
  if (std::ranges::count(rules.bust_on, any_doubles) > 0)
    fail("`bust_on` takes totals, not doubles");
  check_values("bust_on", game.rules.bust_on, game);
  if (rules.bust_on.size() == rules.dice.faces().size())
    fail("`bust_on` covers every value of the dice, so no piece could move; leave a value out");
}

/// With no finish, a choice has no aim, and nothing frees a piece that is held.
void check_ring(const Game& game) {
  if (!is_ring(game)) return;
  refuse_with(message("`finish=wrap`"),
              {{has_team_rules(game), mention(setting_of_team_rules(game))},
               {has_piece_choices(game), "a choice for the player"},
               {EffectList(game).can(EffectAction::Verb::hold), "the effect 'hold'"}},
              ", as nobody finishes a ring");
}

template <class... Arguments>
[[noreturn]] void blame(Jump culprit, fmt::format_string<Arguments...> format,
                        Arguments&&... arguments) {
  throw JumpError(message(format, std::forward<Arguments>(arguments)...), culprit);
}

void check_jumps(Game& game) {
  std::vector<Jump>& jumps = game.jumps;
  const Square last = last_square(game);
  if (!std::ranges::is_sorted(jumps, {}, &Jump::from))
    std::ranges::stable_sort(jumps, {}, &Jump::from);
  jumps.erase(std::unique(jumps.begin(), jumps.end()), jumps.end());
  for (std::size_t i = 0; i < jumps.size(); ++i) {
    const auto [from, to] = jumps[i];
    if (from > last || to > last || to < 0) {
      blame(jumps[i],
            "the jump from {} to {} is off the board, which ends at square {}; change the jump, or "
            "set `squares`",
            from, to, last);
    }
    if (from < first_square(game))
      blame(jumps[i], "the jump from {} to {} begins off the board; begin it on square {} or later",
            from, to, first_square(game));
    if (from == game.squares)
      blame(jumps[i],
            "the jump from {} to {} begins on the last square, where the game is won; remove it, "
            "or set `squares`",
            from, to);
    if (from == to)
      blame(jumps[i], "the jump from {} leads to {} itself; give it another end, or remove it",
            from, to);
    if (i > 0 && jumps[i - 1].from == from) {
      blame(jumps[i], "square {} has two jumps, to {} and to {}; keep one", from, jumps[i - 1].to,
            to);
    }
  }
}

}  // namespace

void refuse_with(std::string_view rule, std::initializer_list<std::pair<bool, std::string>> others,
                 std::string_view why) {
  for (const auto& [is_set, name] : others) {
    if (is_set) fail("{} cannot be played with {}{}; leave one of the two out", rule, name, why);
  }
}

std::int64_t count_faces(const Dice& dice) {
  std::int64_t faces = 0;
  for (const Dice& option : options_of(dice)) faces += std::ssize(option.faces());
  return faces;
}

Game checked(Game game) {
  check_board(game);
  check_shape(game);
  check_groups(game);
  check_cards(game);
  check_effects(game);
  check_dice_on(game);
  check_captions(game);
  check_bonus_rolls(game);
  check_jail(game);
  check_entering(game);
  check_pick(game);
  check_bust_on(game);
  check_jumps(game);
  for (const Jump jump : game.jumps) {
    if (game.effects.contains(jump.from))
      throw SquareError(
          "effects", jump.from,
          fmt::format("it has an effect, and a jump to {} begins here too; keep one of the two",
                      jump.to));
  }
  check_ring(game);
  check_pieces(game);
  return game;
}

void remove_effect(Game& game, Square square) {
  game.effects.erase(square);
  drop_idle_jail_turns(game);
}

bool change_dice(Game& game, const Dice& dice) {
  Rules& rules = game.rules;
  const bool had_entry = !rules.enter_on.empty();
  rules.dice = dice;
  rules.cards.reset();
  drop_idle_jail_turns(game);
  const std::vector<int> shown = values_shown(game);
  const auto is_lost = [&](int value) { return !std::ranges::binary_search(shown, value); };
  for (auto* values : {&rules.roll_again, &rules.enter_on}) std::erase_if(*values, is_lost);
  // An empty `bust_on` would be another game, with no rolling on. Left whole, it is refused.
  if (!std::ranges::all_of(rules.bust_on, is_lost)) std::erase_if(rules.bust_on, is_lost);
  if (rules.roll_again.empty()) {
    rules.streak_limit.reset();
    rules.streak_penalty.reset();
    drop_idle_jail_turns(game);
  }
  return !had_entry || !rules.enter_on.empty();
}

}  // namespace ladders

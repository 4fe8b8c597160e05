#include "ladders/rules/settings/settings.hpp"

#include <algorithm>

#include "ladders/base/words/unicode.hpp"
#include "ladders/base/work/limits.hpp"
#include "ladders/rules/board/board.hpp"
#include "ladders/rules/board/grid.hpp"
#include "ladders/rules/settings/check.hpp"

namespace ladders {

namespace {

// Checks.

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

/// Every value that some dice of the game can show, in order.
std::vector<int> values_shown(const Game& game) {
  std::vector<int> values;
  for_each_dice(game, [&](const Dice& dice) {
    for (const auto& face : dice.faces()) values.push_back(face.value);
  });
  std::ranges::sort(values);
  return values;
}

void check_values(std::string_view key, std::vector<int>& values, const Game& game) {
  std::ranges::sort(values);
  values.erase(std::unique(values.begin(), values.end()), values.end());
  const std::vector<int> shown = values_shown(game);
  for (const int value : values) {
    if (!std::ranges::binary_search(shown, value))
      fail("{} has the value {}, which the dice {}{} cannot show; change one or the other",
           mention(key), value, in_quotes(game.rules.dice.text()),
           game.dice_on.empty() ? "" : message(" and those of `dice_on`"));
  }
}

template <class Item>
void check_squares_of(std::string_view key, const std::map<Square, Item>& items, Square first,
                      Square last) {
  for (const Square square : {items.begin()->first, items.rbegin()->first}) {
    if (square < first || square > last)
      throw SquareError(
          key, square,
          message("only squares {} to {} can have one; move it, or set `squares`", first, last));
  }
}

void check_effects(Game& game) {
  check_squares_of("effects", game.effects, 1, game.squares - 1);
  for (auto& [square, text] : game.effects) text = lowercase(with_single_spaces(text));
}

void check_dice_on(Game& game) {
  check_squares_of("dice_on", game.dice_on, 0, game.squares - 1);
  std::int64_t faces = 0;
  for (const auto& [square, dice] : game.dice_on) faces += count_faces(dice);
  at_place(mention("dice_on"), [&] { require_faces_on_squares(faces); });
}

void check_captions(Game& game) {
  check_squares_of("captions", game.captions, 0, game.squares);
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

void check_name(Game& game) {
  if (std::ssize(game.name) > limits::name_bytes)
    fail("`name` is over {} bytes long; shorten it", grouped(limits::name_bytes));
  if (valid_utf8_prefix(game.name) != game.name.size()) fail("`name` is not UTF-8 text; retype it");
}

void check_squares(Game& game) { check_range("squares", game.squares, 1, limits::squares); }
void check_start(Game& game) { check_range("start", game.start, 0, game.squares); }
void check_columns(Game& game) { check_range("columns", *game.columns, 1, limits::squares); }

void check_roll_again(Game& game) {
  check_values("roll_again", game.rules.roll_again, game);
  // With special squares or choices, it takes the rules to see whether a turn can end.
  const bool is_plain = game.effects.empty() && game.dice_on.empty() && !has_choices(game);
  if (is_plain && game.rules.roll_again.size() == game.rules.dice.faces().size() &&
      !game.rules.streak_limit)
    fail(
        "`roll_again` covers every value of the dice, so a turn could never end; leave a value "
        "out, or set `streak_limit`");
}

void check_streak_limit(Game& game) {
  check_range("streak_limit", *game.rules.streak_limit, 1, limits::streak);
  if (game.rules.roll_again.empty())
    fail(
        "`streak_limit` counts `roll_again` values, and there are none; add `roll_again=6`, or "
        "drop the limit");
}

void check_streak_penalty(Game& game) {
  if (!game.rules.streak_limit)
    fail(
        "`streak_penalty` needs a `streak_limit` to set it off; add `streak_limit=3`, or drop the "
        "penalty");
}

void check_enter_on(Game& game) { check_values("enter_on", game.rules.enter_on, game); }

void check_enter_moves(Game& game) {
  if (game.rules.enter_on.empty())
    fail(
        "`enter_moves` is about the roll that enters, and `enter_on` names none; add "
        "`enter_on=6`, or drop `enter_moves`");
}

void check_pick(Game& game) {
  const int pick = *game.rules.pick;
  check_range("pick", pick, 1, limits::pick);
  if (pick == 1) return game.rules.pick.reset();
  for_each_dice(game, [&](const Dice& dice) {
    if (const double throws = count_throws(dice.faces().size(), pick); throws > limits::throws)
      fail(
          "`pick`: {} throws of {} can fall in {:.3g} ways, and the limit is {}; lower it, or use "
          "fewer faces",
          pick, in_quotes(dice.text()), throws, grouped(limits::throws));
  });
}

// Sentences.

std::string values_phrase(const std::vector<int>& values) {
  std::vector<std::string> words;
  words.reserve(values.size());
  for (const int value : values) words.push_back(std::to_string(value));
  return listed(words, "or");
}

std::string start_sentence(const Game& game) {
  return game.start == 0 ? "" : fmt::format("The piece starts on square {}.", game.start);
}

std::string chain_sentence(const Game& game) {
  if (!game.effects.empty())
    return *game.rules.chain_jumps ? "A jump or effect that leads to another sets that off too."
                                   : "A jump or effect that leads to another stops there.";
  return *game.rules.chain_jumps ? "A jump that ends on another takes that too."
                                 : "A jump that ends on another stops there.";
}

std::string roll_again_sentence(const Game& game) {
  return fmt::format("After a roll of {}, the player rolls again.",
                     values_phrase(game.rules.roll_again));
}

std::string streak_sentence(const Game& game) {
  constexpr auto outcomes = word_list("ends the turn", "takes back the whole turn",
                                      "sends the piece back to the beginning");
  const StreakPenalty penalty = game.rules.streak_penalty.value_or(StreakPenalty::stay);
  return fmt::format("Such a roll that makes {} in one turn is not moved, and {}.",
                     *game.rules.streak_limit, outcomes.at(static_cast<std::size_t>(penalty)));
}

std::string enter_sentence(const Game& game) {
  return fmt::format("The piece waits for a roll of {} to enter, and {} that roll.",
                     values_phrase(game.rules.enter_on),
                     game.rules.enter_moves ? "moves" : "does not move");
}

std::string occupied_sentence(const Game& game) {
  constexpr auto sentences =
      word_list("", "Landing on another piece sends it back to the beginning.",
                "Landing on another piece sends it to where the roll began.",
                "A piece that lands on another goes back to where its roll began.");
  return std::string(sentences.at(static_cast<std::size_t>(game.rules.occupied)));
}

std::string pick_sentence(const Game& game) {
  return fmt::format("The dice are thrown {}, and the player picks the value that counts.",
                     game.rules.pick == 2 ? "twice" : fmt::format("{} times", *game.rules.pick));
}

std::string ladder_sentence(const Game& /*game*/) {
  return "A player may climb a ladder, or rest at its foot.";
}

// Values that are written though they were not given.

Node implied_columns(const Game& game) { return Node::of(Grid(game).columns); }

Node implied_penalty(const Game& game) {
  return game.rules.streak_limit ? Node::of(name_of(StreakPenalty::stay)) : Node();
}

/// `bump` is a spelling of one value of `occupied`, and so is never written.
void read_bump(Game& game, const Node& value) {
  if (value.kind != Node::Kind::null && truth_in(value)) {
    game.rules.occupied = Occupied::bump;
  } else if (game.rules.occupied == Occupied::bump) {
    game.rules.occupied = Occupied::share;
  }
}

constexpr auto settings_table = std::to_array<Setting>({
    {.option = {"name", "TEXT", "The game's name"},
     .access = access_to<&Game::name>(),
     .check = check_name},
    {.option = {"squares", "N", "The last square (default 100)"},
     .access = access_to<&Game::squares>(),
     .check = check_squares},
    {.option = {"start", "SQUARE", "Where a piece begins (default 0, off the board)"},
     .access = access_to<&Game::start>(),
     .check = check_start,
     .sentence = start_sentence},
    {.option = {"columns", "N", "Squares in a row, for drawing"},
     .access = access_to<&Game::columns>(),
     .check = check_columns,
     .implied = implied_columns},
    {.option = {"effects", "EFFECTS", "Special squares: '12: back 3; 17: miss 1; 20: again'"},
     .access = access_to<&Game::effects>(),
     .check = check_effects},
    {.option = {"dice_on", "DICE", "Other dice for rolls from some squares: '0: 2d6; 36: 0:5,6:1'"},
     .access = access_to<&Game::dice_on>(),
     .check = check_dice_on},
    {.option = {"captions", "TEXTS", "Words for some squares, in pictures: '12: Quicksand!'"},
     .access = access_to<&Game::captions>(),
     .check = check_captions},
    {.option = {"dice", "DICE",
                "d6 (default), 2d6, d6+1, faces 1,2,2,3 or weights 1:3,2:1; a choice: 'd6 or d3'"},
     .access = access_to<&Rules::dice>()},
    {.option = {"finish", "RULE",
                "A roll past the end: exact (stay; default), overshoot (win) or bounce"},
     .access = access_to<&Rules::finish>()},
    {.option = {"chain_jumps", "",
                "Take a jump that begins where another ends (default), or do not"},
     .access = access_to<&Rules::chain_jumps>(),
     .sentence = chain_sentence},
    {.option = {"roll_again", "VALUES", "Roll again, in the same turn, after these values"},
     .access = access_to<&Rules::roll_again>(),
     .check = check_roll_again,
     .sentence = roll_again_sentence},
    {.option = {"streak_limit", "N", "The Nth such value in a turn is not moved, and ends it"},
     .access = access_to<&Rules::streak_limit>(),
     .check = check_streak_limit,
     .sentence = streak_sentence},
    {.option = {"streak_penalty", "RULE", "What then happens: void (default), undo or restart"},
     .access = access_to<&Rules::streak_penalty>(),
     .check = check_streak_penalty,
     .implied = implied_penalty},
    {.option = {"enter_on", "VALUES", "A piece waits until it rolls one of these"},
     .access = access_to<&Rules::enter_on>(),
     .check = check_enter_on,
     .sentence = enter_sentence},
    {.option = {"enter_moves", "", "The roll that enters is also moved"},
     .access = access_to<&Rules::enter_moves>(),
     .check = check_enter_moves},
    {.option = {"pick", "N", "Throw the dice N times, and choose which value counts"},
     .access = access_to<&Rules::pick>(),
     .check = check_pick,
     .sentence = pick_sentence},
    {.option = {"optional_ladders", "", "A player chooses whether to climb a ladder"},
     .access = access_to<&Rules::optional_ladders>(),
     .sentence = ladder_sentence},
    {.option = {"bump", "", "In a race, landing on a piece sends it back"},
     .access = {.is_rule = true, .read = read_bump, .is_set = [](const Game&) { return false; }}},
    {.option = {"occupied", "RULE",
                "In a race, on meeting a piece: share (default), bump, swap or back"},
     .access = access_to<&Rules::occupied>(),
     .sentence = occupied_sentence},
});

}  // namespace

Node Setting::written(const Game& game) const {
  if (access.is_set(game)) return access.value(game);
  return implied != nullptr ? implied(game) : Node();
}

std::span<const Setting> game_settings() { return settings_table; }

std::vector<std::string> house_rule_sentences(const Game& game) {
  std::vector<std::string> sentences;
  for (const Setting& setting : game_settings()) {
    if (setting.sentence != nullptr && setting.access.is_set(game))
      sentences.push_back(setting.sentence(game));
  }
  std::erase(sentences, "");
  return sentences;
}

bool change_dice(Game& game, const Dice& dice) {
  Rules& rules = game.rules;
  const bool had_entry = !rules.enter_on.empty();
  rules.dice = dice;
  const std::vector<int> shown = values_shown(game);
  for (auto* values : {&rules.roll_again, &rules.enter_on})
    std::erase_if(*values, [&](int value) { return !std::ranges::binary_search(shown, value); });
  if (rules.roll_again.empty()) {
    rules.streak_limit.reset();
    rules.streak_penalty.reset();
  }
  return !had_entry || !rules.enter_on.empty();
}

}  // namespace ladders

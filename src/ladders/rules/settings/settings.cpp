#include "ladders/rules/settings/settings.hpp"

#include "ladders/rules/settings/cards.hpp"
#include "ladders/rules/settings/grid.hpp"
#include "ladders/rules/settings/groups.hpp"
#include "ladders/rules/settings/rolls.hpp"
#include "ladders/rules/settings/setting_access.hpp"
#include "ladders/rules/settings/traits.hpp"

namespace ladders {

namespace {

// Settings that are written with their implied values, or not with their default.

Node written_columns(const Game& game) {
  const Grid grid(game);
  const bool has_use = grid.shape && grid.shape != BoardShape::ring;
  return grid.is_zigzag() || (has_use && game.columns) ? Node::of(grid.columns) : Node();
}

// Dice and cards take each other's place.

void read_dice(Game& game, const Node& value) {
  setting_access::read_field<&Rules::dice>(game, value);
  if (value.kind != Node::Kind::null) game.rules.cards.reset();
}

Node written_dice(const Game& game) {
  return game.rules.cards ? Node() : Node::of(game.rules.dice.text());
}

void read_deck(Game& game, const Node& value) {
  if (value.kind == Node::Kind::null) return game.rules.cards.reset();
  game.rules.cards = Cards(cards_text_in(value));
  game.rules.dice = Dice();
}

Node written_deck(const Game& game) {
  return game.rules.cards ? Node::of(game.rules.cards->text()) : Node();
}

Node written_pieces(const Game& game) {
  return game.rules.pieces == 1 ? Node() : Node::of(game.rules.pieces);
}

Node written_stacking(const Game& game) { return game.rules.stacking ? Node() : Node::of(false); }

Node written_penalty(const Game& game) {
  const Rules& rules = game.rules;
  if (!rules.streak_limit) return {};
  if (rules.streak_penalty == StreakPenalty::jail)
    return Node::of(fmt::format("jail {}", rules.streak_jail));
  return Node::of(name_of(rules.streak_penalty.value_or(StreakPenalty::stay)));
}

void read_penalty(Game& game, const Node& value) {
  const std::string text = value.kind == Node::Kind::null ? "" : lowercase(text_in(value));
  const auto words = split(text, " \t");
  game.rules.streak_jail = 0;
  if (words.empty() || words.front() != name_of(StreakPenalty::jail))
    return setting_access::read_field<&Rules::streak_penalty>(game, value);
  if (words.size() != 2) fail("jail needs its square, as in 'jail 10'");
  game.rules.streak_penalty = StreakPenalty::jail;
  game.rules.streak_jail = small_number(words.back());
}

Node written_jail_turns(const Game& game) {
  return game.rules.jail_turns == 0 ? Node() : Node::of(game.rules.jail_turns);
}

Node written_occupied(const Game& game) {
  return game.rules.occupied == Occupied::share ? Node() : Node::of(name_of(game.rules.occupied));
}

/// A list of values that may hold `any_doubles`, which by itself is written as a word.
template <std::vector<int> Rules::*Values>
constexpr Setting values_setting(Option option) {
  const auto read = [](Game& game, const Node& value) {
    game.rules.*Values =
        value.kind == Node::Kind::null ? std::vector<int>() : rule_values_in(value);
  };
  const auto written = [](const Game& game) {
    const std::vector<int>& values = game.rules.*Values;
    Node list = setting_access::written_field<Values>(game);
    for (std::size_t i = 0; i < values.size(); ++i) {
      if (values[i] == any_doubles) list.children[i] = Node::of(roll_name(any_doubles));
    }
    return values == std::vector{any_doubles} ? list.children.front() : list;
  };
  return {option, true, read, written};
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
    setting_of<&Game::name>({"name", "TEXT", "The game's name"}),
    setting_of<&Game::squares>({"squares", "N", "The last square (default 100)"}),
    setting_of<&Game::start>(
        {"start", "SQUARE", "Where a piece begins (default 0, off the board)"}),
    setting_of<&Game::columns>({"columns", "N", "Squares in a row, for drawing"}, written_columns),
    setting_of<&Game::shape>(
        {"shape", "SHAPE", "How the squares are drawn: zigzag (default), spiral, ring or winding"}),
    setting_of<&Game::paths>(
        {"paths", "PATHS", "The cells of each player's squares: 'a4-a1 b1-b8; c4-c1 b1-b8'"}),
    setting_of<&Game::safe>({"safe", "SQUARES", "Squares where no piece is bumped"}),
    setting_of<&Game::guarded>(
        {"guarded", "SQUARES", "Squares where a piece keeps other players out"}),
    {{"groups", "GROUPS", "Named squares, for the effect 'next NAME': 'red: 1,4,7; blue: 2,5'"},
     false,
     read_groups,
     written_groups},
    setting_of<&Game::colours>(
        {"colours", "COLOURS",
         "Paint the squares in turn, and make groups of them: red,green,blue"}),
    setting_of<&Game::effects>(
        {"effects", "EFFECTS", "Special squares: '12: back 3; 17: miss 1; 20: again'"}),
    setting_of<&Game::dice_on>(
        {"dice_on", "DICE", "Other dice for rolls from some squares: '0: 2d6; 36: 0:5,6:1'"}),
    setting_of<&Game::captions>(
        {"captions", "TEXTS", "Words for some squares, in pictures: '12: Quicksand!'"}),
    {{"dice", "DICE",
      "d6 (default), 2d6, d6+1, faces 1,2,2,3 or weights 1:3,2:1; a choice: 'd6 or d3'"},
     true,
     read_dice,
     written_dice},
    {{"cards", "CARDS",
      "Draw one of these in place of dice: 'red, green, blue' or '1, 2, back 2:3'"},
     true,
     read_deck,
     written_deck},
    setting_of<&Rules::finish>(
        {"finish", "RULE",
         "A roll past the end: exact (stay; default), overshoot (win), bounce or wrap (a ring)"}),
    setting_of<&Rules::chain_jumps>(
        {"chain_jumps", "", "Take a jump that begins where another ends (default), or do not"}),
    values_setting<&Rules::roll_again>(
        {"roll_again", "VALUES", "Roll again, in the same turn, after these values or doubles"}),
    setting_of<&Rules::streak_limit>(
        {"streak_limit", "N", "The Nth such value in a turn is not moved, and ends it"}),
    {{"streak_penalty", "RULE", "What then happens: void (default), undo, restart or 'jail 10'"},
     true,
     read_penalty,
     written_penalty},
    setting_of<&Rules::jail_turns>(
        {"jail_turns", "N",
         "A piece leaves jail only on doubles or its Nth try (default 0: at once)"},
        written_jail_turns),
    values_setting<&Rules::enter_on>(
        {"enter_on", "VALUES", "A piece waits until it rolls one of these, or doubles"}),
    setting_of<&Rules::enter_moves>({"enter_moves", "", "The roll that enters is also moved"}),
    setting_of<&Rules::pick>(
        {"pick", "N", "Throw the dice N times, and choose which value counts"}),
    setting_of<&Rules::optional_ladders>(
        {"optional_ladders", "", "A player chooses whether to climb a ladder"}),
    setting_of<&Rules::bust_on>(
        {"bust_on", "VALUES",
         "Roll on or stop; one of these values loses what the turn has gained"}),
    {.option = {"bump", "", "In a race, landing on a piece sends it back"},
     .is_rule = true,
     .read = read_bump,
     .written = [](const Game&) { return Node(); }},
    setting_of<&Rules::occupied>(
        {"occupied", "RULE", "In a race, on meeting a piece: share (default), bump, swap or back"},
        written_occupied),
    setting_of<&Rules::pieces>(
        {"pieces", "N", "Pieces for each player, who moves one after each roll (default 1)"},
        written_pieces),
    setting_of<&Rules::stacking>(
        {"stacking", "", "A player's own pieces may share a square (default), or may not"},
        written_stacking),
    setting_of<&Rules::blockades>(
        {"blockades", "", "Two pieces of one player on a cell bar the way to the others"}),
    setting_of<&Rules::again_after>(
        {"again_after", "EVENTS", "Roll again after a bump, after a piece's finish, or both"}),
});

}  // namespace

std::span<const Setting> game_settings() { return settings_table; }

}  // namespace ladders

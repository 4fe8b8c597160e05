#include "support/games.hpp"

#include "ladders/base/numbers/scalar.hpp"
#include "ladders/files/games/game_draft.hpp"

namespace ladders::testing {
namespace {

std::string random_dice(Random& random) {
  const int kind = random.between(0, 4);
  if (kind <= 1) return fmt::format("d{}", random.between(1, 6));
  if (kind == 2) return fmt::format("2d{}", random.between(2, 3));
  std::string text = fmt::format("{}:{}", random.between(1, 3), random.between(1, 4));
  for (int face = random.between(1, 3); face > 0; --face)
    text +=
        fmt::format(",{}:{}/{}", random.between(-3, 7), random.between(1, 3), random.between(1, 3));
  return text;
}

void add_house_rules(Rules& rules, Random& random) {
  const auto some_values = [&] {
    std::vector<int> values;
    for (const auto& face : rules.dice.faces()) {
      if (random.between(0, 2) == 0) values.push_back(face.value);
    }
    return values;
  };
  rules.roll_again = some_values();
  if (!rules.roll_again.empty() && random.between(0, 2) > 0) {
    rules.streak_limit = random.between(1, 4);
    rules.streak_penalty = static_cast<StreakPenalty>(random.between(0, 2));
  }
  if (random.between(0, 2) == 0) rules.enter_on = some_values();
  rules.enter_moves = !rules.enter_on.empty() && random.between(0, 1) == 0;
  rules.occupied = random.between(0, 1) == 0 ? Occupied::bump : Occupied::share;
}

std::string random_action(Square square, Square last, Random& random) {
  const Square target = random.between(0, last);
  switch (random.between(0, 6)) {
    case 0:
      return target == square ? "stay" : fmt::format("go {}", target);
    case 1:
      return fmt::format("forward {}", random.between(1, 4));
    case 2:
      return fmt::format("back {}", random.between(1, 4));
    case 3:
      return "repeat";
    case 4:
      return fmt::format("miss {}", random.between(1, 2));
    default:
      return random.between(0, 3) == 0 ? "stay" : "again";
  }
}

void add_special_squares(Game& game, Random& random) {
  std::erase_if(game.jumps, [&](Jump) { return random.between(0, 1) == 0; });
  for (Square square = 0; square < game.squares; ++square) {
    if (random.between(0, 9) == 0) game.dice_on.emplace(square, random_dice(random));
    if (square == 0 || std::ranges::count(game.jumps, square, &Jump::from) > 0 ||
        random.between(0, 2) > 0)
      continue;
    std::string effect = random_action(square, game.squares, random);
    if (random.between(0, 2) == 0)
      effect += ":2, " + random_action(square, game.squares, random) + ":1/2";
    game.effects[square] = random.between(0, 11) == 0 ? "hold" : effect;
  }
  game.rules.occupied = static_cast<Occupied>(random.between(0, 3));
}

void add_choices(Game& game, Random& random) {
  const auto add_option = [&](Dice& dice) {
    dice = Dice(dice.text() + " or " + random_dice(random));
  };
  if (random.between(0, 1) == 0) add_option(game.rules.dice);
  for (auto& [square, dice] : game.dice_on) {
    if (random.between(0, 1) == 0) add_option(dice);
  }
  for (auto& [square, effect] : game.effects) {
    if (effect != "hold" && random.between(0, 1) == 0)
      effect += " or " + random_action(square, game.squares, random);
  }
  if (random.between(0, 3) == 0) game.rules.pick = random.between(2, 3);
  game.rules.optional_ladders = random.between(0, 1) == 0;
}

void add_doubles(Rules& rules, Random& random) {
  if (!rules.dice.text().starts_with("2d")) return;
  if (random.between(0, 2) > 0) rules.roll_again.push_back(any_doubles);
  if (random.between(0, 3) == 0) rules.enter_on.push_back(any_doubles);
}

/// Most games get neither.
void add_jail_and_group(Game& game, Random& random) {
  const auto one_in = [&](int count) { return random.between(1, count) == 1; };
  if (!one_in(3)) return;
  const Square jail = random.between(0, game.squares - 1);
  if (game.effects.contains(jail) && game.effects[jail] == "hold") return;
  game.groups["red"] = {jail, random.between(0, game.squares - 1),
                        random.between(0, game.squares - 1)};
  const std::array<std::string, 4> actions{"next red", "next red 2", fmt::format("jail {}", jail),
                                           fmt::format("stay, jail {}", jail)};
  bool has_jail = game.rules.streak_limit && one_in(2);
  if (has_jail) game.rules.streak_penalty = StreakPenalty::jail;
  game.rules.streak_jail = jail;
  for (auto& [square, effect] : game.effects) {
    if (effect != "hold" && one_in(2)) effect = actions.at(random.between(0, 3));
    has_jail = has_jail || effect.find("jail") != std::string::npos;
  }
  if (has_jail) game.rules.jail_turns = random.between(0, 3);
}

/// In one game of six, with none of the rules that need dice.
void change_to_cards(Game& game, Random& random) {
  if (random.between(0, 5) > 0 || game.rules.streak_penalty == StreakPenalty::jail) return;
  game.groups["blue"] = {random.between(0, game.squares), random.between(0, game.squares - 1)};
  std::string cards = fmt::format("forward {}:3", random.between(1, 3));
  for (int card = random.between(1, 3); card > 0; --card) {
    const std::string action = random_action(waiting_square, game.squares, random);
    const bool may_jail = !game.effects.contains(1) && random.between(0, 3) == 0;
    cards += ", " + (action != "repeat" ? action : may_jail ? "jail 1" : "next blue");
  }
  const Rules old = std::exchange(game.rules, {});
  game.rules = {.finish = old.finish,
                .chain_jumps = old.chain_jumps,
                .occupied = old.occupied,
                .pick = old.pick,
                .optional_ladders = old.optional_ladders,
                .jail_turns = old.jail_turns,
                .cards = Cards(cards)};
  game.dice_on.clear();
}

Game random_game(HouseRules rules, Random& random) {
  Game game{.squares = random.between(2, rules >= HouseRules::choices ? 12 : 24)};
  game.start = random.between(0, 3) == 0 ? random.between(0, game.squares) : 0;
  for (Square from = 1; from < game.squares; ++from) {
    const Square to = random.between(0, game.squares);
    if (to != from && random.between(0, 3) == 0) game.jumps.push_back({from, to});
  }
  game.rules = {.dice = Dice(random_dice(random)),
                .finish = static_cast<Finish>(random.between(0, 2)),
                .chain_jumps = random.between(0, 1) == 0};
  if (rules == HouseRules::luck) {
    if (game.rules.dice.faces().size() == 1) game.rules.dice = Dice("d3");
    const auto& faces = game.rules.dice.faces();
    game.rules.bust_on = {faces[random.between(0, static_cast<int>(faces.size()) - 1)].value};
    game.rules.occupied = random.between(0, 1) == 0 ? Occupied::bump : Occupied::share;
    return game;
  }
  if (rules != HouseRules::none) add_house_rules(game.rules, random);
  if (rules >= HouseRules::special) add_special_squares(game, random);
  if (rules == HouseRules::choices) add_choices(game, random);
  // These draw from a copy, so that the cases of the other rules stay as they are.
  Random more = random;
  if (rules != HouseRules::none) add_doubles(game.rules, more);
  if (rules >= HouseRules::special) add_jail_and_group(game, more);
  if (rules >= HouseRules::special) change_to_cards(game, more);
  return game;
}

}  // namespace

bool is_near(const Number& found, const Number& wanted, double relative_error) {
  const auto found_log10 = found.log10_beyond_range();
  const auto wanted_log10 = wanted.log10_beyond_range();
  if (found_log10 && wanted_log10) {
    // A logarithm is itself a rounded double.
    const double rounding = 4 * roundoff * std::abs(*wanted_log10);
    return std::abs(*found_log10 - *wanted_log10) <= relative_error / std::log(10) + rounding;
  }
  if (std::isinf(wanted.value())) return found.value() == wanted.value();
  return std::abs(found.value() - wanted.value()) <= relative_error * std::abs(wanted.value());
}

Game game_of(const std::string& words) {
  const auto parts = split(words, " ");
  Arguments arguments;
  for (std::size_t i = 1; i < parts.size(); ++i) {
    std::string name(parts[i].substr(2));
    std::ranges::replace(name, '-', '_');
    const bool has_value = i + 1 < parts.size() && !parts[i + 1].starts_with("--");
    arguments.set(name, has_value ? Node::of(std::string(parts[++i])) : Node::of(true));
  }
  GameDraft draft(Game::built_in(parts.front()));
  draft.apply(arguments);
  return std::move(draft).finish();
}

void for_random_games(int count, HouseRules rules,
                      const std::function<void(const Game&, Random&)>& check) {
  for_random_games(
      count, rules, [](const Game&) { return true; }, check);
}

void for_random_games(int count, HouseRules rules,
                      const std::function<bool(const Game&)>& is_suitable,
                      const std::function<void(const Game&, Random&)>& check) {
  const int most_seeds = 100 * count;
  for (int seed = 0; count > 0 && !::testing::Test::HasFailure(); ++seed) {
    ASSERT_LT(seed, most_seeds) << "too few games are suitable";
    Random random(seed);
    const Game game = random_game(rules, random);
    if (const auto refusal = refusal_of([&] { show(game); }); refusal != "(accepted)") {
      EXPECT_THAT(refusal, ::testing::AnyOf(HasSubstr("form a loop"), HasSubstr("could never end"),
                                            HasSubstr("could go round")));
      continue;
    }
    SCOPED_TRACE(game.to_toml());
    if (!is_suitable(game)) continue;
    check(game, random);
    --count;
  }
}

Game scattered_board(Square squares, int span, int far_every) {
  Random random(squares);
  Game game{.squares = squares};
  std::vector<bool> begins(squares + 1);
  for (Square square = 1; square < squares; ++square)
    begins[square] = square % 6 != 0 && random.between(0, 3) == 0;
  for (Square from = 1; from < squares; ++from) {
    const int reach = far_every > 0 && random.between(1, far_every) == 1 ? squares : span;
    Square to = from;
    while (begins[to])
      to = random.between(std::max(1, from - reach), std::min(squares - 1, from + reach));
    if (to != from) game.jumps.push_back({from, to});
  }
  return game;
}

Game walled_board(Square squares) {
  Game game{.squares = squares};
  for (Square wall = 10; wall < squares - 10; wall += 20) {
    for (Square head = wall; head < wall + 5; ++head) game.jumps.push_back({head, 0});
  }
  return game;
}

}  // namespace ladders::testing

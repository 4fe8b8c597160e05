#include "ladders/presentation/wording/wording.hpp"

#include "ladders/base/values/sorting.hpp"
#include "ladders/presentation/wording/card_wording.hpp"
#include "ladders/presentation/wording/team_wording.hpp"
#include "ladders/rules/settings/check.hpp"
#include "ladders/rules/settings/rolls.hpp"
#include "ladders/rules/settings/traits.hpp"

namespace ladders {
namespace {

std::string values_phrase(const std::vector<int>& values) {
  std::vector<std::string> words;
  words.reserve(values.size());
  for (const int value : values) words.push_back(roll_name(value));
  return listed(words, "or");
}

std::string streak_sentence(const Game& game) {
  constexpr auto outcomes = word_list("ends the turn", "takes back the whole turn",
                                      "sends the piece back to the beginning");
  const StreakPenalty penalty = game.rules.streak_penalty.value_or(StreakPenalty::stay);
  return fmt::format("Such a roll that makes {} in one turn is not moved, and {}.",
                     *game.rules.streak_limit,
                     penalty == StreakPenalty::jail
                         ? fmt::format("sends the piece to jail on {}", game.rules.streak_jail)
                         : std::string(outcomes.at(static_cast<std::size_t>(penalty))));
}

std::string jail_sentence(const Game& game) {
  const Rules& rules = game.rules;
  if (rules.jail_turns <= 1)
    return fmt::format(
        "Going to jail ends the turn, and the piece leaves with its next {}{}.",
        turn_words(game).move,
        rules.jail_turns == 1 && !rules.roll_again.empty() ? ", which earns no other" : "");
  std::vector<int> freeing = rules.roll_again;
  const auto is_pair = [](const Dice& dice) { return dice.sides_of_pair() > 0; };
  if (std::ranges::any_of(options_of(rules.dice), is_pair)) freeing.push_back(any_doubles);
  sort_uniquely(freeing);
  return fmt::format(
      "A piece leaves jail {}on the last of {} tries{}.",
      freeing.empty() ? "" : fmt::format("on a roll of {}, or ", values_phrase(freeing)),
      rules.jail_turns, rules.roll_again.empty() ? "" : ", and that roll earns no other");
}

std::string occupied_sentence(const Game& game) {
  if (presses_luck(game)) return "Stopping on another piece sends it back to the beginning.";
  if (has_several_pieces(game))
    return "Landing on another player's piece sends it back to the beginning.";
  constexpr auto sentences =
      word_list("", "Landing on another piece sends it back to the beginning.",
                "Landing on another piece sends it to where the {} began.",
                "A piece that lands on another goes back to where its {} began.");
  return fmt::format(fmt::runtime(sentences.at(static_cast<std::size_t>(game.rules.occupied))),
                     turn_words(game).move);
}

}  // namespace

std::vector<std::string> house_rule_sentences(const Game& game) {
  const Rules& rules = game.rules;
  std::vector<std::string> said;
  const std::string_view piece = has_several_pieces(game) ? "Each piece" : "The piece";
  if (game.start != 0) said.push_back(fmt::format("{} starts on square {}.", piece, game.start));
  if (rules.chain_jumps && game.effects.empty())
    said.emplace_back(*rules.chain_jumps ? "A jump that ends on another takes that too."
                                         : "A jump that ends on another stops there.");
  if (rules.chain_jumps && !game.effects.empty())
    said.emplace_back(*rules.chain_jumps
                          ? "A jump or effect that leads to another sets that off too."
                          : "A jump or effect that leads to another stops there.");
  if (!rules.roll_again.empty())
    said.push_back(fmt::format("After a roll of {}, the player rolls again.",
                               values_phrase(rules.roll_again)));
  if (rules.streak_limit) said.push_back(streak_sentence(game));
  if (has_jail(game)) said.push_back(jail_sentence(game));
  if (!rules.enter_on.empty())
    said.push_back(fmt::format("{} waits for a roll of {} to enter, and {} that roll.", piece,
                               values_phrase(rules.enter_on),
                               rules.enter_moves ? "moves" : "does not move"));
  if (rules.pick && rules.cards)
    said.push_back(
        fmt::format("The player draws {} times, with each card put back, and plays one of those.",
                    *rules.pick));
  if (rules.pick && !rules.cards)
    said.push_back(
        fmt::format("The dice are thrown {}, and the player picks the value that counts.",
                    rules.pick == 2 ? "twice" : fmt::format("{} times", *rules.pick)));
  if (rules.optional_ladders)
    said.emplace_back("A player may climb a ladder, or rest at its foot.");
  if (presses_luck(game))
    said.push_back(
        fmt::format("After each roll the player may stop or roll on, but a roll of {} ends the "
                    "turn and takes the piece back to where that began.",
                    values_phrase(rules.bust_on)));
  if (rules.occupied != Occupied::share) said.push_back(occupied_sentence(game));
  std::ranges::move(team_rule_sentences(game), std::back_inserter(said));
  return said;
}

}  // namespace ladders

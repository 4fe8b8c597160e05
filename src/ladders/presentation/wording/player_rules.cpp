#include "ladders/presentation/wording/player_rules.hpp"

#include "ladders/base/words/names.hpp"
#include "ladders/presentation/wording/card_wording.hpp"
#include "ladders/presentation/wording/special_squares.hpp"
#include "ladders/presentation/wording/wording.hpp"

namespace ladders {
namespace {

/// `2d6` or `d4`; any other term as it is.
std::string term_phrase(std::string_view term) {
  const auto mark = term.find('d');
  if (mark == std::string_view::npos) return std::string(term);
  const auto count = parse_whole(term.substr(0, mark)).value_or(1);
  const auto sides = term.substr(mark + 1);
  constexpr auto few = word_list("no", "one", "two", "three", "four", "five", "six");
  return fmt::format(
      "{} {}{}", count < std::ssize(few) ? std::string(few.at(count)) : std::to_string(count),
      sides == "6" ? "" : fmt::format("{}-sided ", sides), count == 1 ? "die" : "dice");
}

/// Of text such as `2d6+d4-1`.
std::string sum_phrase(std::string_view text) {
  std::string phrase;
  for (const auto term : split(text, "+-")) {
    const auto sign = text.substr(0, term.data() - text.data()).find_last_of("+-");
    if (sign != std::string_view::npos) phrase += text[sign] == '+' ? " plus " : " minus ";
    phrase += term_phrase(term);
  }
  return std::string(trim(phrase));
}

std::string spinner_phrase(const Dice& dice) {
  std::vector<std::string> parts;
  for (const auto& [value, probability] : dice.faces())
    parts.push_back(fmt::format("{} ({})", value, chance_text(probability)));
  return fmt::format("a spinner that shows {}", fmt::join(parts, ", "));
}

/// Whether a jump or an effect can carry a piece to another.
bool has_chains(const Board& board) {
  const auto has_more = [&](Square square) {
    return board.jumps().at(square) != no_jump || board.effects().on(square) != nullptr;
  };
  return board.effects().can(EffectAction::Verb::repeat) ||
         std::ranges::any_of(board.game().jumps, has_more, &Jump::to) ||
         std::ranges::any_of(arrows_of(board), has_more, &Arrow::to);
}

std::string finish_rule(const Game& game) {
  if (is_ring(game))
    return fmt::format("After square {} comes square 0, so keep going round.", last_square(game));
  constexpr auto of_several =
      word_list("A piece must land on it exactly.", "A piece may reach it or pass it.",
                "If you roll too many, count the rest backwards.");
  if (has_several_pieces(game))
    return fmt::format("The first to bring every piece to FINISH wins. {}",
                       of_several.at(static_cast<std::size_t>(game.rules.finish)));
  constexpr auto rules =
      word_list("The first to land on FINISH wins. If {}, stay where you are.",
                "The first to reach or pass FINISH wins.",
                "The first to land on FINISH wins. If {}, count the rest backwards.");
  return fmt::format(fmt::runtime(rules.at(static_cast<std::size_t>(game.rules.finish))),
                     turn_words(game).going_too_far);
}

}  // namespace

std::string dice_phrase(const Dice& dice) {
  std::vector<std::string> options;
  for (const Dice& option : dice.options()) options.push_back(dice_phrase(option));
  if (!options.empty()) return fmt::format("your choice of {}", fmt::join(options, " or "));
  const std::string text = lowercase(dice.text());
  if (text.find('d') != std::string::npos) return sum_phrase(text);
  constexpr std::size_t longest = 400;
  if (text.find(':') != std::string::npos) return shortened(spinner_phrase(dice), longest);
  return shortened(fmt::format("a die with the faces {}", fmt::join(split(text, ", []"), ", ")),
                   longest);
}

std::vector<std::string> rules_for_players(const Board& board) {
  const Game& game = board.game();
  std::vector<std::string> rules{
      fmt::format(fmt::runtime(game.rules.enter_on.empty()
                                   ? "Put your pieces on {}, and take turns."
                                   : "Keep your pieces off the board until they enter on {}."),
                  game.paths.size() > 1 ? "your numbered disc" : "START"),
      fmt::format("Roll {}, and move that many squares along {}.", dice_phrase(game.rules.dice),
                  game.paths.size() > 1 ? "your own line" : "the arrows")};
  if (game.rules.cards) {
    rules.pop_back();
    std::ranges::move(card_rules_for_players(game), std::back_inserter(rules));
  }
  if (std::ranges::any_of(game.jumps, &Jump::is_ladder) && !game.rules.optional_ladders)
    rules.emplace_back("If you land at the foot of a ladder, climb to its top.");
  if (!std::ranges::all_of(game.jumps, &Jump::is_ladder))
    rules.emplace_back("If you land on a snake's head, slide down to its tail.");
  if (has_chains(board))
    rules.emplace_back(
        game.rules.chain_jumps.value_or(true)
            ? "If a square sends you to another that says what to do, do that too."
            : "If a square sends you to another that says what to do, just stay there.");
  // Those two rules have been told.
  Game others = game;
  others.start = 0;
  others.rules.chain_jumps.reset();
  std::ranges::move(house_rule_sentences(others), std::back_inserter(rules));
  rules.push_back(finish_rule(game));
  if (const auto word = rules.back().find("FINISH"); game.paths.size() > 1)
    rules.back().replace(word, std::string_view("FINISH").size(), "the end of their line");
  return rules;
}

std::string square_rules_for_players(const Game& game, const EffectList& effects, Square square) {
  return square_rules(game, effects, square,
                      [](const Dice& dice) { return "From here, roll " + dice_phrase(dice); });
}

}  // namespace ladders

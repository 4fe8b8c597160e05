#include "ladders/presentation/wording/wording.hpp"

#include <algorithm>
#include <cmath>

#include "ladders/base/words/names.hpp"
#include "ladders/base/words/unicode.hpp"
#include "ladders/presentation/wording/card_wording.hpp"
#include "ladders/presentation/wording/changed_face.hpp"
#include "ladders/presentation/wording/special_squares.hpp"
#include "ladders/presentation/wording/strategy_wording.hpp"
#include "ladders/presentation/wording/team_wording.hpp"
#include "ladders/rules/board/board.hpp"
#include "ladders/rules/settings/built_in.hpp"

namespace ladders {
namespace {

std::string finish_sentence(const Game& game) {
  if (is_ring(game))
    return fmt::format("After square {} comes square 0, and nobody finishes.", last_square(game));
  constexpr auto outcomes = word_list("is not played", "wins", "bounces back");
  return fmt::format("A {} past square {} {}.", turn_words(game).move, game.squares,
                     outcomes.at(static_cast<std::size_t>(game.rules.finish)));
}

std::string dice_text(const Rules& rules) {
  return printable(shortened(rules.cards ? rules.cards->text() : rules.dice.text(), 200));
}
const char* dice_noun(const Rules& rules) { return rules.cards ? "cards" : "dice"; }

void add_house_rules(const Game& game, std::vector<std::string>& sentences) {
  std::vector<Square> with_dice;
  for (const auto& [square, dice] : game.dice_on) with_dice.push_back(square);
  if (const auto change =
          with_dice.size() == 1 ? changed_face_phrase(game, with_dice.front()) : std::nullopt)
    sentences.push_back(fmt::format("From square {}, {}.", with_dice.front(), *change));
  else if (!with_dice.empty())
    sentences.push_back(fmt::format("Other dice are rolled from {}.", squares_phrase(with_dice)));
  std::ranges::move(house_rule_sentences(game), std::back_inserter(sentences));
}

std::string at_sentence(Square at) {
  return fmt::format("The piece is now {}, and turns are counted from there.", where_phrase({at}));
}

/// The built-in game whose name this one bears, if its board is no longer that one's.
std::optional<Game> original_of(const Game& game) {
  if (std::ranges::count(built_in_names, game.name) == 0) return std::nullopt;
  Game original = Game::built_in(game.name);
  // A board without jumps is empty at any size.
  const bool is_same =
      game.jumps == original.jumps && game.effects == original.effects &&
      (original.paths.empty() || game.paths == original.paths) &&
      (game.squares == original.squares || (game.jumps.empty() && game.effects.empty()));
  return is_same ? std::nullopt : std::optional(std::move(original));
}

/// `Added: 79 → 81.`, for those of `jumps` that are not among `others`.
void add_difference(std::string_view verb, const std::vector<Jump>& jumps,
                    const std::vector<Jump>& others, std::vector<std::string>& sentences) {
  std::vector<std::string> labels;
  for (const Jump jump : jumps) {
    if (std::ranges::find(others, jump) == others.end()) labels.push_back(jump_label(jump));
  }
  if (!labels.empty()) sentences.push_back(fmt::format("{}: {}.", verb, listed(labels)));
}

}  // namespace

std::string jump_label(const Jump& jump) { return fmt::format("{} → {}", jump.from, jump.to); }

std::string jump_name(const Jump& jump) { return kind_name(jump) + ' ' + jump_label(jump); }

std::string squares_phrase(const std::vector<Square>& squares) {
  return (squares.size() == 1 ? "square " : "squares ") + listed(ranges_of_squares(squares));
}

std::string where_phrase(std::vector<Square> squares) {
  if (squares == std::vector{jail_square}) return "in jail";
  const bool may_wait = std::erase(squares, waiting_square) > 0;
  if (squares.empty()) return "waiting to enter";
  return fmt::format("on {}{}", squares_phrase(squares), may_wait ? ", or waiting to enter" : "");
}

std::string game_title(const Game& game) {
  if (original_of(game)) return changed_board_name(game.name);
  return trim(game.name).empty() ? "Snakes and Ladders" : printable(game.name);
}

std::string title_for_players(const Game& game) {
  if (game.name == "goose") return "The Game of the Goose";
  if (game.name == "pig") return "Pig";
  if (game.name == "ur") return "The Royal Game of Ur";
  if (game.name == "monopoly") return "Monopoly";
  if (game.name == "ludo") return "Ludo";
  return std::ranges::count(built_in_names, game.name) > 0 ? game_title({}) : game_title(game);
}

std::string changed_board_name(std::string_view name) {
  return shortened(name, 44) + " (board changed)";
}

std::string board_phrase(const Game& game) {
  const auto ladders = std::ranges::count_if(game.jumps, &Jump::is_ladder);
  std::vector<std::string> parts{counted(game.squares, "square") +
                                 (is_ring(game) ? " in a ring" : "")};
  if (!game.effects.empty())
    parts.front() += fmt::format(" ({} special)", grouped(std::ssize(game.effects)));
  if (game.paths.size() > 1)
    parts.front() += fmt::format(" on each of {} paths", game.paths.size());
  if (!game.jumps.empty() || (game.effects.empty() && !game.rules.cards && game.paths.size() <= 1))
    parts.insert(parts.end(),
                 {counted(ladders, "ladder"), counted(std::ssize(game.jumps) - ladders, "snake")});

  return listed(parts);
}

std::string game_summary(const Game& game) {
  std::vector<std::string> sentences{
      fmt::format("{}; {} {}.", board_phrase(game), dice_noun(game.rules), dice_text(game.rules))};
  const auto original = original_of(game);
  const auto is_original = [&](Jump jump) { return std::ranges::count(original->jumps, jump) > 0; };
  // A board that has been laid out anew is not described by its changes.
  if (original && (original->jumps.empty() || 2 * std::ranges::count_if(game.jumps, is_original) >=
                                                  std::ssize(original->jumps))) {
    add_difference("Removed", original->jumps, game.jumps, sentences);
    add_difference("Added", game.jumps, original->jumps, sentences);
  }
  if (game.rules.finish != Rules{}.finish) sentences.push_back(finish_sentence(game));
  add_house_rules(game, sentences);
  return fmt::to_string(fmt::join(sentences, " "));
}

std::string game_caption(const Game& game, std::optional<Square> at) {
  std::string title = shortened(game_title(game), 60);
  // Without a left-to-right mark, the number that follows such a name is drawn on its left.
  if (has_right_to_left(title)) title += "\u200e";
  return fmt::format("{}: {}{}{}", title, game_summary(game),
                     has_choices(game) ? ' ' + strategy_sentence(game) : "",
                     at                       ? ' ' + at_sentence(*at)
                     : game.pieces_at.empty() ? ""
                                              : ' ' + pieces_at_sentence(game, game.pieces_at));
}

std::vector<std::string> rule_sentences(const Game& game, std::optional<Square> at) {
  std::vector<std::string> sentences{
      fmt::format("The {} are {}{}.", dice_noun(game.rules), dice_text(game.rules),
                  game.rules.dice.options().empty() ? "" : ", as the player chooses"),
      finish_sentence(game)};
  add_house_rules(game, sentences);
  if (at) sentences.push_back(at_sentence(*at));
  if (!game.pieces_at.empty()) sentences.push_back(pieces_at_sentence(game, game.pieces_at));
  return sentences;
}

bool can_finish(const Analysis& exact) {
  return std::isfinite(magnitude(exact.finish_probability));
}

std::string trap_sentence(const Game& game, const std::vector<Square>& traps, bool may_finish) {
  const auto is_hold = [&](Square square) {
    const auto effect = game.effects.find(square);
    return effect != game.effects.end() && Effect(effect->second).can(EffectAction::Verb::hold);
  };
  if (may_finish && std::ranges::all_of(traps, is_hold))
    return fmt::format(
        "Played alone, this game may never end: the piece can be held {}, and only another piece "
        "could free it.",
        where_phrase(traps));
  if (!may_finish) {
    return fmt::format(
        "This game can never end: no sequence of {}s reaches square {}. Sooner or later the "
        "piece is trapped {}.{}",
        roll_noun(game), game.squares, where_phrase(traps), blocked_cards_remedy(game));
  }
  return fmt::format(
      "This game may never end: {} piece can be trapped {}, from which no sequence of {}s "
      "reaches square {}.{}",
      has_several_pieces(game) ? "a" : "the", where_phrase(traps), roll_noun(game), game.squares,
      blocked_cards_remedy(game));
}

std::string trap_sentence(const Analysis& exact) {
  return trap_sentence(exact.game, exact.trap_squares, can_finish(exact));
}

std::string why_nobody_wins(const Game& game, int players) {
  const bool has_holds = EffectList(game).can(EffectAction::Verb::hold);
  if (has_several_pieces(game))
    return players == 1 ? "a piece is trapped"
                        : "every player has a piece that is trapped, or is kept from finishing";
  if (players == 1) return has_holds ? "the piece is held or trapped" : "the piece is trapped";
  const std::string pieces = players == 2 ? "both pieces" : "all pieces";
  if (has_holds) return pieces + " are held or trapped, with none left to free them";
  if (game.rules.occupied == Occupied::share) return pieces + " are trapped";
  return pieces + (game.rules.occupied == Occupied::bump
                       ? " are trapped or keep sending each other back"
                       : " are trapped or keep hindering each other");
}

std::string rolls_and_turns_sentence(const Game& game, std::int64_t turns,
                                     const TurnCount& fewest_turns) {
  std::vector<std::string> reasons;
  if (has_bonus_rolls(game)) reasons.emplace_back("bonus roll belongs to the turn that earned it");
  if (presses_luck(game)) reasons.emplace_back("player may roll on within a turn");
  if (has_missed_turns(game)) reasons.emplace_back("missed turn counts as a turn");
  std::string text = fmt::format("A {}, so this game lasts {}.", fmt::join(reasons, " and a "),
                                 counted(turns, "turn"));
  if (fewest_turns && *fewest_turns < turns)
    text += fmt::format(" Another lasts only {}, but has no fewer rolls.",
                        counted(*fewest_turns, "turn"));
  return text;
}

std::string matrix_title(const TransitionMatrix& matrix) {
  if (matrix.fundamental) return "The fundamental matrix: the expected turns begun on each square";
  return fmt::format("The chance of each move in {}, among {}", counted(matrix.power, "turn"),
                     counted(std::ssize(matrix.states), "state"));
}

std::string change_name(const Sweep& sweep, const Sweep::Row& row) {
  if (row.effect) return effect_name(sweep.game, *row.effect);
  return row.jump ? jump_name(*row.jump) : shortened(row.label, 20);
}

bool has_infinite_mean(const Sweep::Row& row) { return std::isinf(row.mean.value()); }

std::vector<const Sweep::Row*> rows_from_best(const Sweep& sweep) {
  std::vector<const Sweep::Row*> rows;
  rows.reserve(sweep.rows.size());
  for (const auto& row : sweep.rows) rows.push_back(&row);
  const auto is_endless = [](const Sweep::Row* row) { return has_infinite_mean(*row); };
  const auto first = std::ranges::find_if(rows, is_endless);
  std::ranges::stable_sort(
      first, std::find_if_not(first, rows.end(), is_endless), std::greater{},
      [](const Sweep::Row* row) { return magnitude(row->finish_probability); });
  return rows;
}

}  // namespace ladders

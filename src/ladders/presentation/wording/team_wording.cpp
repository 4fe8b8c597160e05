#include "ladders/presentation/wording/team_wording.hpp"

#include <algorithm>

#include <cmath>

#include "ladders/base/words/names.hpp"
#include "ladders/presentation/wording/wording.hpp"
#include "ladders/rules/settings/traits.hpp"

namespace ladders {
namespace {

Square home_of(const Game& game) {
  return pieces_wait_to_enter(game) ? waiting_square : game.start;
}

std::string again_sentence(const Game& game) {
  constexpr auto events = word_list("sending a piece home", "bringing a piece to the finish");
  std::vector<std::string> earning;
  for (const AgainAfter event : game.rules.again_after)
    earning.emplace_back(events.at(static_cast<std::size_t>(event)));
  return capitalized(listed(earning, "or")) + " earns another roll.";
}

}  // namespace

std::vector<std::string> team_rule_sentences(const Game& game) {
  const Rules& rules = game.rules;
  std::vector<std::string> said;
  if (has_several_pieces(game)) {
    said.push_back(fmt::format(
        "Each player has {} pieces, and after a roll moves one that can play it.", rules.pieces));
    if (!rules.stacking) said.emplace_back("A player's own pieces may not share a square.");
    if (rules.blockades)
      said.emplace_back(
          "Two pieces of one player on a cell bar the way to the others, unless it is safe.");
  }
  if (game.paths.size() > 1)
    said.emplace_back("Each player has a path, and pieces meet where those share a cell.");
  if (!game.safe.empty())
    said.push_back(fmt::format("Pieces are safe on the start and on {}{}.",
                               squares_phrase(game.safe),
                               game.paths.size() > 1 ? " of any path" : ""));
  if (!game.guarded.empty())
    said.push_back(
        fmt::format("A piece on {} keeps the other players off it.", squares_phrase(game.guarded)));
  if (!rules.again_after.empty()) said.push_back(again_sentence(game));
  return said;
}

std::string team_phrase(const Game& game, std::vector<Square> squares) {
  std::erase(squares, home_of(game));
  const auto at_home = game.rules.pieces - std::ssize(squares);
  const auto finished = std::erase(squares, game.squares);
  std::ranges::sort(squares, std::greater());
  std::vector<std::string> names(squares.size());
  std::ranges::transform(squares, names.begin(), square_name);
  if (!has_several_pieces(game))
    return at_home > 0    ? "a piece at home"
           : finished > 0 ? "finished"
                          : "a piece on " + names.front();
  std::vector<std::string> parts;
  if (!names.empty())
    parts.push_back((names.size() == 1 ? "a piece on " : "pieces on ") + listed(names));
  const auto add = [&](std::int64_t count, std::string_view where) {
    if (count > 0)
      parts.push_back(fmt::format(
          "{} {}", parts.empty() ? counted(count, "piece") : std::to_string(count), where));
  };
  add(at_home, "at home");
  add(static_cast<std::int64_t>(finished), "finished");
  if (names.empty() || parts.size() == 1) return listed(parts);
  return fmt::format("{}, with {}", parts.front(), listed({parts.begin() + 1, parts.end()}));
}

std::string pieces_at_sentence(const Game& game, const std::vector<std::vector<Square>>& pieces) {
  std::vector<std::string> sentences;
  sentences.reserve(pieces.size());
  for (const std::vector<Square>& squares : pieces)
    sentences.push_back(
        fmt::format("Player {} has {}.", sentences.size() + 1, team_phrase(game, squares)));
  return fmt::to_string(fmt::join(sentences, " "));
}

std::string piece_phrase(const Game& game, const std::string& option) {
  return option == square_name(home_of(game)) ? "a new piece" : "the piece on " + option;
}

std::string skill_sentences(const std::vector<WinningStrategy::Match>& matches) {
  std::vector<std::string> results;
  std::optional<std::int64_t> games;
  Strategy own = Strategy::best;
  // They come in pairs, one for either seat, after any of `best` against itself.
  for (std::size_t i = matches.size() % 2; i < matches.size(); i += 2) {
    own = matches[i].strategies[0];
    const double mean = (matches[i].win[0].value() + matches[i + 1].win[1].value()) / 2;
    results.push_back(
        fmt::format("{} against {} play", percent(mean, 1), name_of(matches[i].strategies[1])));
    games = std::max(games, matches[i].games);
  }
  std::string text = fmt::format("Going first in half of the games, {} play wins {}.", name_of(own),
                                 listed(results));
  if (!games) return text;
  text += fmt::format(
      " Those figures are from {} in each order of play, and are good to about {:.1g} percentage "
      "points.",
      counted(*games, "played race"), 100 / std::sqrt(2 * static_cast<double>(*games)));
  if (own == Strategy::best)
    text += " In them it takes the other player to be perfect, so it could win a little more.";
  return text;
}

}  // namespace ladders

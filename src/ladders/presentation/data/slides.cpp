// Which tables each result has in LaTeX.

#include <algorithm>
#include <cmath>

#include "ladders/presentation/data/describe.hpp"
#include "ladders/presentation/data/latex.hpp"
#include "ladders/presentation/wording/wording.hpp"

namespace ladders {
namespace {

/// A row for each field.
Table upright(Object fields) {
  for (Field& field : fields) std::ranges::replace(field.key, '_', ' ');
  return {{"figure", "value"}, fields.size(), [fields](std::size_t i) {
            return List{fields[i].key, fields[i].value};
          }};
}

}  // namespace

Slides slides_of(const Analysis& result) {
  Slides slides{.caption = game_caption(result.game, result.at), .error_bound = result.error_bound};
  if (result.long_run) {
    slides.parts.push_back(
        {"The shares of turns and of rolls that end on each square", main_table(result)});
    return slides;
  }
  if (result.moments)
    slides.error_bound = std::fmax(result.error_bound, result.moments->variance_error_bound);
  slides.parts.push_back({"The length of a game", upright(figure_columns(result))});
  if (result.shortest_game && !result.shortest_game->rolls.empty())
    slides.parts.push_back(
        {"A game with the fewest rolls", shortest_table(result.game.rules, *result.shortest_game)});
  if (result.jumps && result.jumps->size() + result.effects.size() > 0)
    slides.parts.push_back({"The uses in a game", jumps_and_effects_table(result)});
  if (result.squares)
    slides.parts.push_back(
        {"The turns begun on each square, the turns left, and the chance of resting there",
         squares_table(*result.squares)});
  return slides;
}

Slides slides_of(const Distribution& result) {
  return {game_caption(result.game, result.at),
          {{"The chance that a game lasts each number of turns", main_table(result)}}};
}

Slides slides_of(const Position& result) {
  return {game_caption(result.game, result.at),
          {{"Where the piece is after " + counted(result.turn, "turn"), main_table(result)}}};
}

Slides slides_of(const TransitionMatrix& result) {
  return {game_caption(result.game),
          {{matrix_title(result), dense_table(view_of(result), "square"), true}},
          result.fundamental ? std::optional(result.fundamental->error_bound) : std::nullopt};
}

Slides slides_of(const ChainAnalysis& result) {
  Slides slides{.parts = {{"The states of the chain", states_table(result)}},
                .error_bound = result.error_bound};
  if (result.from)
    slides.error_bound = std::fmax(result.error_bound, result.from->variance_error_bound);
  if (result.fundamental)
    slides.parts.push_back({"The fundamental matrix", main_table(result), true});
  return slides;
}

}  // namespace ladders

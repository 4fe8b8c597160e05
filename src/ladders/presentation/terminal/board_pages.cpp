#include <algorithm>

#include "ladders/presentation/terminal/page.hpp"
#include "ladders/presentation/wording/design_wording.hpp"
#include "ladders/presentation/wording/special_squares.hpp"
#include "ladders/rules/settings/groups.hpp"

namespace ladders {
namespace {

void print_special_squares(Page& page, const Game& game, const EffectList& effects) {
  const std::vector<Square> squares = marked_squares(game);
  if (squares.empty()) return;
  page.heading("Special squares");
  page.table({{"Square", "", game.captions.empty() ? "" : "Caption", "What happens"}, "rlll"},
             squares, [&](Square square) {
               const Effect* const effect = effects.on(square);
               return Row{std::to_string(square),
                          effect != nullptr ? page.tinted(effect_mark(*effect)) : "",
                          caption_of(game, square), square_rules(game, effects, square)};
             });
}

std::string refuge_mark(const Game& game, Square square) {
  if (std::ranges::binary_search(game.guarded, square)) return "#";
  return std::ranges::binary_search(game.safe, square) ? "*" : "";
}

void print_paths(Page& page, const Game& game) {
  std::vector<std::string> key;
  if (game.paths.size() > 1)
    key.emplace_back(
        "Path 1 begins at P1 and ends at →1, and so on. Shared cells have the numbers of the first "
        "path that crosses them.");
  if (!game.safe.empty()) key.emplace_back("* is safe.");
  if (!game.guarded.empty()) key.emplace_back("# is guarded.");
  if (!key.empty()) page.paragraph(fmt::to_string(fmt::join(key, " ")));
  for (std::size_t path = 0; path < game.paths.size(); ++path)
    page.paragraph(fmt::format("Path {}: {}", path + 1, printable(game.paths[path])));
}

void print_board(Page& page, const Game& game) {
  const EffectList effects(game);
  page.grid(game, [&](Square square, std::size_t path) {
    if (game.paths.size() > 1 && (square == std::max(game.start, 1) || square == game.squares))
      return fmt::format("{}{}", square == game.squares ? "→" : "P", path + 1);
    if (const Effect* effect = effects.on(square))
      return page.tinted(effect_mark(*effect)) + refuge_mark(game, square);
    const auto jump = std::ranges::lower_bound(game.jumps, square, {}, &Jump::from);
    if (jump == game.jumps.end() || jump->from != square)
      return game.dice_on.contains(square) ? page.tinted("dice") : refuge_mark(game, square);
    return page.tinted(fmt::format("{}{}", jump->is_ladder() ? "↑" : "↓", jump->to), *jump);
  });
  print_paths(page, game);
  for (const bool ladders : {true, false}) {
    std::vector<std::string> labels;
    for (const Jump jump : game.jumps) {
      if (jump.is_ladder() == ladders) labels.push_back(fmt::format("{}→{}", jump.from, jump.to));
    }
    if (!labels.empty())
      page.paragraph(
          fmt::format("{}: {}.", ladders ? "Ladders (↑)" : "Snakes (↓)", listed(labels)));
  }
  print_special_squares(page, game, effects);
  if (!game.colours.empty())
    page.paragraph(fmt::format("From square {} on, the colours are {}, over and over.",
                               first_square(game), listed(game.colours)));
  for (const auto& [name, squares] : game.groups)
    page.paragraph(fmt::format("The group {} is {}.", in_quotes(name), squares_phrase(squares)));
}

}  // namespace

template <>
void print(Page& page, const BoardView& result) {
  page.introduce_rules(result.game);
  print_board(page, result.game);
}

template <>
void print(Page& page, const Design& result) {
  page.answer(result);
  page.introduce(result.game, {}, result.plays_for);
  print_board(page, result.game);
  page.paragraph(fmt::format("The goal was {}. {} tried, with seed {}.{}",
                             goal_phrase(result.request), counted(result.boards_tried, "board"),
                             result.seed,
                             result.reached ? "" : " None met it, and this is the closest."));
  // A fine tolerance shows only in the later digits.
  const bool is_fine = result.request.tolerance < 1e-3 && result.mean.exact() == nullptr;
  const auto turns = [&](const Number& figure) {
    return (is_fine ? decimal(figure, 10) : page.figure(figure, result.sample ? 4 : 10)) + " turns";
  };
  std::vector<Row> rows{{"Mean", turns(result.mean)}, {"Standard deviation", turns(result.stddev)}};
  if (const auto& quantile = result.request.quantile)
    rows.push_back(
        {"Over within " + counted(quantile->turns, "turn"), page.chance(*result.share_over)});
  rows.push_back({"Layout", layout_phrase(result)});
  page.table({}, "ll", rows);
  if (!result.playing_times.empty()) page.paragraph(playing_times_sentence(result));
  if (result.sample) page.paragraph(sample_sentence(*result.sample));
  page.paragraph(message("Use `save` to keep a board as a game file."));
}

}  // namespace ladders

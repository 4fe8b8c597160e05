#include <algorithm>

#include "ladders/text/page.hpp"
#include "ladders/text/special_squares.hpp"

namespace ladders {
namespace {

void print_special_squares(Page& page, const Game& game, const EffectList& effects) {
  const std::vector<Square> squares = marked_squares(game);
  if (squares.empty()) return;
  page.heading("Special squares");
  page.table({.columns = {"Square", "", game.captions.empty() ? "" : "Caption", "What happens"},
              .alignment = "rlll",
              .size = squares.size(),
              .row =
                  [&](std::size_t i) {
                    const Effect* const effect = effects.on(squares[i]);
                    return Row{std::to_string(squares[i]),
                               effect != nullptr ? page.tinted(effect_mark(*effect)) : "",
                               caption_of(game, squares[i]),
                               square_rules(game, effects, squares[i])};
                  },
              .longest = 200});
}

void print_board(Page& page, const Game& game) {
  const EffectList effects(game);
  page.grid(game, [&](Square square) {
    if (const Effect* effect = effects.on(square)) return page.tinted(effect_mark(*effect));
    const auto jump = std::ranges::lower_bound(game.jumps, square, {}, &Jump::from);
    if (jump == game.jumps.end() || jump->from != square)
      return game.dice_on.contains(square) ? page.tinted("dice") : std::string();
    return page.tinted(fmt::format("{}{}", jump->is_ladder() ? "↑" : "↓", jump->to), *jump);
  });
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
}

std::string goal_phrase(const DesignOptions& request) {
  if (!request.mean && !request.stddev) {
    const bool is_mean =
        request.minimize.value_or(request.maximize.value_or(Statistic::mean)) == Statistic::mean;
    return fmt::format("the {} {}", request.minimize ? "lowest" : "highest",
                       is_mean ? "mean" : "standard deviation");
  }
  std::vector<std::string> targets;
  if (request.mean) targets.push_back(fmt::format("a mean of {}", *request.mean));
  if (request.stddev) targets.push_back(fmt::format("a standard deviation of {}", *request.stddev));
  return fmt::format("{} turns, to within {}", listed(targets), request.tolerance);
}

}  // namespace

template <>
void print(Page& page, const BoardView& result) {
  page.introduce_rules(result.game);
  print_board(page, result.game);
}

template <>
void print(Page& page, const Design& result) {
  page.introduce(result.game);
  print_board(page, result.game);
  const bool has_target = result.request.mean || result.request.stddev;
  page.heading(!has_target      ? "Best board found"
               : result.reached ? "Target reached"
                                : "Target missed");
  page.paragraph(fmt::format("The goal was {}. {} tried, with seed {}.{}",
                             goal_phrase(result.request), counted(result.boards_tried, "board"),
                             result.seed,
                             result.reached ? "" : " None met it, and this is the closest."));
  page.table({}, "ll",
             {{"Mean", page.figure(result.mean, 10) + " turns"},
              {"Standard deviation", page.figure(result.stddev, 10) + " turns"}});
  page.paragraph(message("Use `save` to keep a board as a game file."));
}

}  // namespace ladders

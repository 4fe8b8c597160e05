#include <algorithm>

#include "ladders/text/page.hpp"

namespace ladders {
namespace {

void print_board(Page& page, const Game& game) {
  page.introduce(game);
  page.grid(game, [&](Square square) {
    const auto jump = std::ranges::lower_bound(game.jumps, square, {}, &Jump::from);
    if (jump == game.jumps.end() || jump->from != square) return std::string();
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
}

std::string remark_on(const Page& page, const Playthrough::Move& move) {
  constexpr auto remarks = word_list("", "bounces back", "blocked: too far", "stays", "waits",
                                     "enters", "penalty for the streak");
  std::string remark(remarks.at(static_cast<std::size_t>(move.event)));
  if (move.event == RollEvent::penalty || move.landed == move.to) return remark;
  const Jump jump{move.landed, move.to};
  return remark + (remark.empty() ? "" : ", ") +
         page.tinted(fmt::format("{} from {}", kind_name(jump), move.landed), jump);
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
  print_board(page, result.game);
}

template <>
void print(Page& page, const Playthrough& result) {
  page.introduce(result.game, result.at);
  page.table({{"Turn", "Roll", "From", "To", ""}, "rrrrl", result.moves.size(), [&](std::size_t i) {
                const auto& move = result.moves[i];
                const bool is_bonus = i > 0 && result.moves[i - 1].turn == move.turn;
                return Row{is_bonus ? "again" : grouped(move.turn), std::to_string(move.roll),
                           square_name(move.from), square_name(move.to), remark_on(page, move)};
              }});
  std::string length = counted(result.turns, "turn");
  if (std::ssize(result.moves) != result.turns)
    length += fmt::format(" ({})", counted(std::ssize(result.moves), "roll"));
  const Square last = result.path.back();
  std::string outcome =
      result.finished
          ? fmt::format("Finished in {}.", length)
          : fmt::format("Not finished after {}: the piece is {}{}.", length,
                        last == waiting_square ? "waiting" : fmt::format("on square {}", last),
                        result.stuck ? ", from where it never can finish" : "");
  if (result.seed) outcome += message(" Replay it with `seed={}`.", *result.seed);
  page.paragraph(outcome);
}

template <>
void print(Page& page, const Design& result) {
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

#include <algorithm>
#include <utility>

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
  page.introduce(game);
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

std::string jump_remark(const Page& page, Jump jump) {
  return page.tinted(fmt::format("{} from {}", kind_name(jump), jump.from), jump);
}

std::string remark_on(const Page& page, const Playthrough& result, std::size_t index) {
  constexpr auto words = word_list("", "bounces back", "blocked: too far", "stays", "waits",
                                   "enters", "penalty for the streak");
  const Playthrough::Move& move = result.moves[index];
  std::vector<std::string> remarks{std::string(words.at(static_cast<std::size_t>(move.event)))};
  if (result.game.effects.empty() && move.event != RollEvent::penalty && move.landed != move.to)
    remarks.push_back(jump_remark(page, {move.landed, move.to}));
  for (const auto& detour : detours_of_move(result, index)) {
    remarks.push_back(result.game.effects.contains(detour.from)
                          ? page.tinted(detour_phrase(result.game, detour))
                          : jump_remark(page, {detour.from, detour.to}));
  }
  std::erase(remarks, "");
  return fmt::to_string(fmt::join(remarks, ", "));
}

/// A row for each roll, and one for each missed turn.
void print_moves(Page& page, const Playthrough& result) {
  std::int64_t missed = result.turns;
  for (std::size_t i = 0; i < result.moves.size(); ++i)
    missed -= i == 0 || result.moves[i].turn != result.moves[i - 1].turn ? 1 : 0;
  // A table asks for its rows in order.
  std::size_t next = 0;
  std::int64_t turn = 0;
  page.table(
      {{"Turn", "Roll", "From", "To", ""}, "rrrrl", result.moves.size() + missed, [&](std::size_t) {
         if (next == result.moves.size() || result.moves[next].turn > turn + 1) {
           const std::string square = square_name(result.path[++turn]);
           return Row{grouped(turn), "", square, square, "misses the turn"};
         }
         const auto& move = result.moves[next];
         const bool is_bonus = std::exchange(turn, move.turn) == move.turn;
         return Row{is_bonus ? "again" : grouped(turn), std::to_string(move.roll),
                    square_name(move.from), square_name(move.to), remark_on(page, result, next++)};
       }});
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
  print_moves(page, result);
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

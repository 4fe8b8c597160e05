#include "ladders/solving/search/design_problem.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include <boost/algorithm/string/replace.hpp>

#include "ladders/base/words/words.hpp"
#include "ladders/base/work/limits.hpp"
#include "ladders/rules/race/race_process.hpp"
#include "ladders/rules/settings/check.hpp"
#include "ladders/solving/strategy/best_policy.hpp"

namespace ladders {

namespace {

constexpr std::array every_figure{&Figures::mean, &Figures::stddev, &Figures::quantile};

Game with_jumps(Game game, std::span<const Jump> jumps) {
  game.jumps.insert(game.jumps.end(), jumps.begin(), jumps.end());
  return game;
}

}  // namespace

int usual_jump_count(const Game& game, Placed place) {
  if (game.squares < 8) return 0;
  // Across a ring, few jumps can lie apart.
  const double squares_for_each_pair =
      game.shape == BoardShape::ring && place == Placed::jumps ? 20 : 16;
  const auto marks = static_cast<double>(marked_squares(game).size());
  const auto count = 1 + std::lround((game.squares - marks) / squares_for_each_pair);
  return static_cast<int>(std::clamp<long>(count, 1, std::min(game.squares / 8, 50)));
}

DesignProblem::DesignProblem(const Board& board, const DesignOptions& request)
    : base(with_filling_columns(board.game())),
      options(request),
      goals(request),
      max_span(options.max_span.value_or(base.squares)),
      pieces_meet(goals.players > 1 && pieces_interact(board)) {
  require_between(message("`squares`, for design"), base.squares, 1, limits::design_squares);
  if (options.layout == JumpLayout::tidy)
    require_between(message("`squares`, for a tidy `layout`"), base.squares, 1,
                    limits::numbered_squares);
  check_strategy_count(base, goals.players);
  if (options.place == Placed::effects)
    refuse_with(message("`place=effects`"),
                {{presses_luck(base), mention("bust_on")},
                 {base.rules.optional_ladders, mention("optional_ladders")}});
  choose_counts();
  require_between(mention("min_span"), options.min_span, 1, limits::squares);
  if (options.max_span && max_span < options.min_span)
    fail("`max_span={}` is below `min_span={}`; swap them", max_span, options.min_span);
  max_span = std::min(max_span, base.squares);
  keep_jumps(board);
  list_special_squares(board);
  set_solo_game();
  check_not_held();
  check_room();
  check_reachable_mean();
}

void DesignProblem::choose_counts() {
  JumpCounts given = count_jumps(base.jumps);
  if (base.jumps.empty() && !options.ladder_count && !options.snake_count)
    given.ladders = given.snakes = usual_jump_count(base, options.place);
  // More could hardly be kept apart.
  if (is_kind() && options.keep.empty()) given.snakes = std::min(given.snakes, base.squares / 5);
  movable = wanted = {options.ladder_count.value_or(given.ladders),
                      options.snake_count.value_or(given.snakes)};
  options.ladder_count = wanted.ladders;
  options.snake_count = wanted.snakes;
  require_between(mention("ladder_count"), wanted.ladders, 0, base.squares);
  require_between(mention("snake_count"), wanted.snakes, 0, base.squares);
}

void DesignProblem::keep_jumps(const Board& board) {
  base.jumps.clear();
  Flags used(base.squares + 1);
  for (const Square square : std::set(options.keep.begin(), options.keep.end())) {
    if (square < 0 || square > base.squares || board.jumps().at(square) == no_jump) {
      fail("`keep`: no jump begins on square {}; name the first square of a jump of the given game",
           square);
    }
    const Jump jump = board.game().jumps[board.jumps().at(square)];
    for (const Square end : {jump.from, jump.to}) {
      if (used[end])
        fail(
            "`keep`: two of these jumps share square {}, which a designed board never has; keep "
            "only one of them",
            end);
      used[end] = 1;
    }
    base.jumps.push_back(jump);
    if (--movable.of(jump) < 0) {
      fail(
          "`keep` names more {0}s than `{0}_count` allows; kept jumps count towards it, so raise "
          "it",
          jump.is_ladder() ? "ladder" : "snake");
    }
  }
}

void DesignProblem::list_special_squares(const Board& board) {
  arrows_ = arrows_of(board);
  for (const auto& [square, dice] : base.dice_on) special_squares.push_back(square);
  for (const auto& [square, effect] : base.effects) special_squares.push_back(square);
  for (const Arrow arrow : arrows_) special_squares.push_back(arrow.to);
  for (const Square jail : board.jails()) special_squares.push_back(jail);
}

void DesignProblem::set_solo_game() {
  solo_ = base;
  solo_.strategies = {strategy_of(base, 0)};
  if (!pieces_meet) return;
  for (auto& [square, effect] : solo_.effects) boost::replace_all(effect, "hold", "miss 3");
}

void DesignProblem::check_not_held() const {
  if (!EffectList(base).can(EffectAction::Verb::hold)) return;
  Game alone = solo_;
  alone.effects = base.effects;
  Work work;
  const auto board = board_if_sound(alone, false, work);
  if (!board) return;
  std::vector<Square> holds = Model(*board).trap_squares();
  std::erase_if(holds, [&](Square square) { return !board->is_hold(square); });
  // With more pieces than holds, two of them must share one, and that frees them.
  if (std::ssize(holds) < goals.players) return;
  fail(
      "`effects`: {} can be held on square {}{} for ever, so no board has a finite mean to aim "
      "for; "
      "design for `players={}` or more, or take the 'hold' out",
      goals.players == 1 ? "a piece that plays alone" : "all the pieces", holds.front(),
      goals.players == 1 ? "" : " and others", holds.size() + 1);
}

void DesignProblem::check_room() const {
  const int jumps = movable.total();
  const Flags free = free_squares({});
  // Only a ladder can use the last square.
  const Square top = movable.ladders > 0 ? base.squares : base.squares - 1;
  const auto room = std::count(free.begin(), free.begin() + top + 1, 1);
  if (2 * jumps > room) {
    fail(
        "{} need {} squares, as no two may share one, and only {} are free; lower `ladder_count` "
        "or `snake_count`",
        counted(jumps, "new jump"), 2 * jumps, room);
  }
  if (is_kind() && movable.snakes > 0 && options.min_span > base.squares / 2)
    fail(
        "`min_span`: on a kind board no setback loses over half the squares; lower it, or use "
        "`layout=any`");
  if (jumps > 0 && jumps > top - options.min_span) {
    fail(
        "`min_span`: {} of {} squares or more cannot fit on this board; lower the span or the "
        "counts",
        counted(jumps, "jump"), options.min_span);
  }
}

void DesignProblem::check_reachable_mean() const {
  // Cards, special squares and meetings may speed a piece on in ways that this does not count.
  if (base.rules.cards) return;
  if (!goals.mean || base.start == base.squares || !special_squares.empty() || pieces_meet) return;
  // No game is shorter than one that climbs every ladder and always rolls the highest value.
  double climbs = static_cast<double>(movable.ladders) * max_span;
  for (const Jump jump : base.jumps) climbs += std::max(jump.to - jump.from, 0);
  double best_roll = 1;
  for (const Dice& dice : options_of(base.rules.dice))
    best_roll = std::max<double>(best_roll, dice.faces().back().value);
  // Bonus rolls can finish any board in one turn.
  const double rounds =
      turn_is_one_roll(base)
          ? std::max(1.0, std::ceil((base.squares - base.start - climbs) / best_roll))
          : 1;
  const double fewest = (rounds - 1) * goals.players + 1;
  if (*goals.mean + goals.tolerance < fewest) {
    fail(
        "{}: no such board can be finished in fewer than {}, so none has a mean of {}; raise "
        "the target, or allow more or longer ladders",
        mention(options.minutes ? "minutes" : "mean"),
        counted(static_cast<std::int64_t>(fewest), "turn"), *goals.mean);
  }
}

Game DesignProblem::game_with(std::span<const Jump> jumps) const { return with_jumps(base, jumps); }

Game DesignProblem::result_with(std::span<const Jump> jumps) const {
  if (options.place == Placed::jumps) return game_with(jumps);
  Game game = base;
  for (const Jump jump : jumps)
    game.effects[jump.from] =
        fmt::format("{} {}", jump.is_ladder() ? "forward" : "back", std::abs(jump.to - jump.from));
  return game;
}

Game DesignProblem::solo_game_with(std::span<const Jump> jumps) const {
  return with_jumps(solo_, jumps);
}

Estimated DesignProblem::estimate_with(std::span<const Jump> jumps, Work& work) const {
  Estimated estimated = estimate(solo_game_with(jumps), goals, work);
  for (const auto figure : every_figure) estimated.figures.*figure *= scales_.*figure;
  return estimated;
}

void DesignProblem::correct(std::span<const Jump> jumps, const Figures& truth, Work& work) {
  const Figures estimated = estimate(solo_game_with(jumps), goals, work).figures;
  for (const auto figure : every_figure) {
    const double scale = truth.*figure / estimated.*figure;
    if (std::isnormal(scale)) scales_.*figure = scale;
  }
}

Flags DesignProblem::free_squares(std::span<const Jump> jumps) const {
  Flags free(base.squares + 1, 1);
  free[0] = 0;
  for (const Square square : special_squares) free[square] = 0;
  for (const auto list : {std::span(base.jumps), jumps}) {
    for (const Jump jump : list) free[jump.from] = free[jump.to] = 0;
  }
  return free;
}

std::optional<SetbackRoom> DesignProblem::setback_room(std::span<const Jump> jumps) const {
  if (!is_kind()) return std::nullopt;
  SetbackRoom room(base.squares);
  for (const auto [from, to] : arrows_) room.add(from, to);
  for (const auto list : {std::span(base.jumps), jumps}) {
    for (const auto [from, to] : list) room.add(from, to);
  }
  return room;
}

std::pair<Square, Square> DesignProblem::ends_from(Square from, bool is_ladder,
                                                   Standard standard) const {
  // An effect is counted out square by square.
  constexpr int gentle_effect = 6;
  constexpr int longest_effect = 9;
  int span = max_span;
  if (is_kind() && !is_ladder)
    span = std::min(span, base.squares / (standard == Standard::gentle ? 3 : 2));
  if (standard <= Standard::tidy && options.place == Placed::effects)
    span = std::min(span, standard == Standard::gentle ? gentle_effect : longest_effect);
  // A jump to the next square is hardly one.
  const int least = std::max(options.min_span, standard <= Standard::tidy ? std::min(span, 2) : 1);
  // The last square has its own word, which a ladder would hide.
  const Square top = standard <= Standard::tidy ? base.squares - 1 : base.squares;
  if (is_ladder) return {from + least, std::min(from + span, top)};
  return {std::max(from - span, 1), from - least};
}

std::optional<JumpPattern> DesignProblem::pattern_for(Standard standard) const {
  if (standard == Standard::any) return std::nullopt;
  JumpPattern pattern(base, arrows_, wanted, standard, options.place);
  for (const Jump jump : base.jumps) pattern.keep(jump);
  return pattern;
}

}  // namespace ladders

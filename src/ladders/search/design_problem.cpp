#include "ladders/search/design_problem.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>
#include <span>
#include <utility>

#include "ladders/base/limits.hpp"
#include "ladders/base/words.hpp"
#include "ladders/game/check.hpp"
#include "ladders/strategy/policy_iteration.hpp"

namespace ladders {

DesignProblem::DesignProblem(const Board& board, DesignOptions request)
    : base(board.game()),
      options(std::move(request)),
      max_span(options.max_span.value_or(base.squares)) {
  require_between(message("`squares`, for design"), base.squares, 1, limits::design_squares);
  check_goal();
  const auto ladders = static_cast<int>(std::ranges::count_if(base.jumps, &Jump::is_ladder));
  new_ladders = options.ladder_count.value_or(ladders);
  new_snakes = options.snake_count.value_or(std::ssize(base.jumps) - ladders);
  options.ladder_count = new_ladders;
  options.snake_count = new_snakes;
  require_between(mention("ladder_count"), new_ladders, 0, base.squares);
  require_between(mention("snake_count"), new_snakes, 0, base.squares);
  require_between(mention("min_span"), options.min_span, 1, limits::squares);
  if (options.max_span && max_span < options.min_span)
    fail("`max_span={}` is below `min_span={}`; swap them", max_span, options.min_span);
  max_span = std::min(max_span, base.squares);
  keep_jumps(board);
  list_special_squares(board);
  check_not_held();
  check_room();
  check_reachable_mean();
}

void DesignProblem::check_goal() const {
  const std::array goals{has_target(), options.minimize.has_value(), options.maximize.has_value()};
  if (std::ranges::count(goals, true) != 1) {
    fail(
        "design needs one goal; give `mean=X` (with `stddev=Y` if you like), `minimize` or "
        "`maximize`, "
        "of mean or stddev");
  }
  const auto require_positive = [](std::string_view option, double value, bool may_be_zero) {
    if (!std::isfinite(value) || value < 0 || (value == 0 && !may_be_zero))
      fail("{}: {} is out of range; give a number above 0", option, value);
  };
  require_positive(mention("mean"), options.mean.value_or(1), false);
  require_positive(mention("stddev"), options.stddev.value_or(0), true);
  require_positive(mention("tolerance"), options.tolerance, false);
  require_positive(mention("seconds"), options.seconds, false);
}

void DesignProblem::keep_jumps(const Board& board) {
  base.jumps.clear();
  Flags used(base.squares + 1);
  for (const Square square : std::set(options.keep.begin(), options.keep.end())) {
    if (square < 0 || square > base.squares || board.jump_at(square) == Board::no_jump) {
      fail("`keep`: no jump begins on square {}; name the first square of a jump of the given game",
           square);
    }
    const Jump jump = board.game().jumps[board.jump_at(square)];
    for (const Square end : {jump.from, jump.to}) {
      if (used[end])
        fail(
            "`keep`: two of these jumps share square {}, which a designed board never has; keep "
            "only one of them",
            end);
      used[end] = 1;
    }
    base.jumps.push_back(jump);
    int& still_wanted = jump.is_ladder() ? new_ladders : new_snakes;
    --still_wanted;
    if (still_wanted < 0) {
      fail(
          "`keep` names more {0}s than `{0}_count` allows; kept jumps count towards it, so raise "
          "it",
          jump.is_ladder() ? "ladder" : "snake");
    }
  }
}

void DesignProblem::list_special_squares(const Board& board) {
  for (const auto& [square, dice] : base.dice_on) special_squares.push_back(square);
  for (const auto& entry : board.effects().entries()) {
    special_squares.push_back(entry.square);
    for (const auto& branch : board.effects().effect(entry).branches) {
      if (const auto target = board.target_of(branch.action, entry.square))
        special_squares.push_back(*target);
    }
  }
}

void DesignProblem::check_not_held() const {
  if (!EffectList(base).can(EffectAction::Verb::hold)) return;
  Work work;
  const auto board = board_if_sound(base, false, work);
  if (!board) return;
  for (const Square square : Model(*board).trap_squares()) {
    if (board->is_hold(square))
      fail(
          "`effects`: a piece that plays alone can be held on square {} for ever, so no board has "
          "a finite mean to aim for; take the 'hold' out while designing",
          square);
  }
}

void DesignProblem::check_room() const {
  const int wanted = new_ladders + new_snakes;
  const Flags free = free_squares({});
  // Only a ladder can use the last square.
  const Square top = new_ladders > 0 ? base.squares : base.squares - 1;
  const auto room = std::count(free.begin(), free.begin() + top + 1, 1);
  if (2 * wanted > room) {
    fail(
        "{} need {} squares, as no two may share one, and only {} are free; lower `ladder_count` "
        "or `snake_count`",
        counted(wanted, "new jump"), 2 * wanted, room);
  }
  if (wanted > 0 && wanted > top - options.min_span) {
    fail(
        "`min_span`: {} of {} squares or more cannot fit on this board; lower the span or the "
        "counts",
        counted(wanted, "jump"), options.min_span);
  }
}

void DesignProblem::check_reachable_mean() const {
  // Special squares may speed a piece on in ways that this does not count.
  if (!options.mean || base.start == base.squares || !special_squares.empty()) return;
  // No game is shorter than one that climbs every ladder and always rolls the highest value.
  double climbs = static_cast<double>(new_ladders) * max_span;
  for (const Jump jump : base.jumps) climbs += std::max(jump.to - jump.from, 0);
  double best_roll = 1;
  for (const Dice& dice : options_of(base.rules.dice))
    best_roll = std::max<double>(best_roll, dice.faces().back().value);
  // Bonus rolls can finish any board in one turn.
  const double fewest =
      turn_is_one_roll(base)
          ? std::max(1.0, std::ceil((base.squares - base.start - climbs) / best_roll))
          : 1;
  if (*options.mean + options.tolerance < fewest) {
    fail(
        "`mean`: no such board can be finished in fewer than {}, so none has a mean of {}; raise "
        "the target, or allow more or longer ladders",
        counted(static_cast<std::int64_t>(fewest), "turn"), *options.mean);
  }
}

double DesignProblem::score(Price price) const {
  if (!std::isfinite(price.mean)) return infinity;
  if (has_target()) {
    return std::max(options.mean ? std::abs(price.mean - *options.mean) : 0,
                    options.stddev ? std::abs(price.stddev - *options.stddev) : 0);
  }
  const double figure = needs_stddev() ? price.stddev : price.mean;
  return options.minimize ? figure : -figure;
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

std::pair<Square, Square> DesignProblem::ends_from(Square from, bool is_ladder) const {
  if (is_ladder) return {from + options.min_span, std::min(from + max_span, base.squares)};
  return {std::max(from - max_span, 1), from - options.min_span};
}

std::optional<std::vector<Jump>> DesignProblem::try_placing(Random& random, bool packed) const {
  Flags free = free_squares({});
  std::vector<Jump> jumps;
  int ladders = new_ladders;
  int snakes = new_snakes;
  const int tries = packed ? base.squares : 50 * (ladders + snakes);
  for (int attempt = 0; attempt < tries && ladders + snakes > 0; ++attempt) {
    // Pick two free squares a lawful span apart, and then which way the jump between them goes.
    const Square high = packed ? base.squares - attempt : random.between(1, base.squares);
    const auto [lowest, highest] = ends_from(high, false);
    if (!free[high] || highest < lowest) continue;
    Square low = packed ? highest : random.between(lowest, highest);
    while (low >= lowest && !free[low]) --low;
    const bool fits_ladder = ladders > 0 && may_begin_on(low);
    const bool fits_snake = snakes > 0 && may_begin_on(high);
    if (low < lowest || !(fits_ladder || fits_snake)) continue;
    const bool is_ladder =
        !fits_snake || (fits_ladder && random.between(1, ladders + snakes) <= ladders);
    jumps.push_back(is_ladder ? Jump{low, high} : Jump{high, low});
    int& still_wanted = is_ladder ? ladders : snakes;
    --still_wanted;
    free[low] = free[high] = 0;
  }
  return ladders + snakes == 0 ? std::optional(std::move(jumps)) : std::nullopt;
}

std::optional<std::vector<Jump>> DesignProblem::place_jumps(Random& random) const {
  constexpr int attempts = 40;
  for (int attempt = 0; attempt < attempts; ++attempt) {
    if (auto jumps = try_placing(random, attempt >= attempts / 2)) return jumps;
  }
  return std::nullopt;
}

}  // namespace ladders

#include "ladders/search/sweep.hpp"

#include <algorithm>
#include <cmath>
#include <memory>

#include "ladders/analysis/moments.hpp"
#include "ladders/base/limits.hpp"
#include "ladders/base/names.hpp"
#include "ladders/search/pricer.hpp"

namespace ladders {
namespace {

using Rows = std::vector<Sweep::Row>;

Sweep::Row solved_row(std::string label, const Game& game, bool fractions, Work& work) {
  const Board board(game);
  const Summary summary = summarize(Model(board), fractions, work);
  return {std::move(label), summary.finish_probability, summary.mean, summary.stddev};
}

void require_affordable_sweep(const Model& model, double rows, double solves, bool fractions) {
  const auto edges = static_cast<double>(model.chain().edges.size());
  const double each =
      200 * edges * (fractions ? 10 + std::pow(model.chain().size() / 30.0, 1.5) : 1);
  if (rows <= limits::rows && solves * each <= limits::operations) return;
  fail<TooLarge>(
      "--vary: {:.3g} variations of a board this large are past the limit of {} rows or about an "
      "hour; use a smaller board{}",
      rows, grouped(limits::rows), fractions ? ", or leave out --fractions" : "");
}

/// Solves `count` variations afresh, on all threads. `vary(index, game)` gives each its label.
template <class Change>
Rows solve_each(const Model& model, std::size_t count, bool fractions, Work& work,
                const Change& vary) {
  require_affordable_sweep(model, static_cast<double>(count), static_cast<double>(count),
                           fractions);
  Rows rows(count);
  work.for_blocks(count, [&](std::size_t index, std::size_t /*worker*/) {
    work.progress("Sweeping", static_cast<double>(index) / static_cast<double>(count));
    Game game = model.board().game();
    std::string label = vary(index, game);
    rows[index] = solved_row(std::move(label), game, fractions, work);
  });
  return rows;
}

/// House rules keep those of their values that the new dice can show. A die that cannot enter, or
/// that always rolls again, never ends a game.
Sweep::Row row_for_dice(Game game, const Dice& dice, bool fractions, Work& work) {
  Rules& rules = game.rules;
  const bool had_entry = !rules.enter_on.empty();
  rules.dice = dice;
  for (auto* values : {&rules.roll_again, &rules.enter_on})
    std::erase_if(*values, [&](int value) { return !dice.can_show(value); });
  if (rules.roll_again.empty()) {
    rules.streak_limit.reset();
    rules.streak_penalty.reset();
  }
  if (had_entry && rules.enter_on.empty())
    return {dice.text(), fractions ? Number(Rational()) : 0, infinity, infinity};
  if (rules.roll_again.size() == dice.faces().size() && !rules.streak_limit)
    return {dice.text(), undefined, undefined, undefined};
  return solved_row(dice.text(), game, fractions, work);
}

Rows vary_dice(const Model& model, const SweepOptions& options, Work& work) {
  std::vector<Dice> dice = options.dice;
  for (int sides = 2; sides <= 20 && options.dice.empty(); ++sides)
    dice.emplace_back(fmt::format("d{}", sides));
  Rows rows(dice.size());
  work.for_blocks(dice.size(), [&](std::size_t index, std::size_t /*worker*/) {
    work.progress("Sweeping", static_cast<double>(index) / static_cast<double>(dice.size()));
    rows[index] = row_for_dice(model.board().game(), dice[index], options.fractions, work);
  });
  return rows;
}

Rows add_each_jump(const Model& model, bool fractions, Work& work) {
  const Board& board = model.board();
  Flags is_an_end(board.last() + 1);
  for (const Jump jump : board.game().jumps) is_an_end[jump.to] = 1;
  std::vector<Square> firsts;
  std::vector<Square> lasts;
  for (Square square = 1; square <= board.last(); ++square) {
    if (board.jump_at(square) != Board::no_jump) continue;
    lasts.push_back(square);
    if (!is_an_end[square] && square != board.last()) firsts.push_back(square);
  }
  const std::size_t each = lasts.size() - 1;
  const double count = static_cast<double>(firsts.size()) * static_cast<double>(each);
  require_affordable_sweep(model, count, 0, fractions);
  std::vector<std::unique_ptr<JumpPricer>> pricers(work.workers());
  for (auto& pricer : pricers) pricer = fractions ? nullptr : JumpPricer::create(model, true, work);
  if (!pricers.front()) require_affordable_sweep(model, count, count, fractions);

  Rows rows(firsts.size() * each);
  work.for_blocks(firsts.size(), [&](std::size_t index, std::size_t worker) {
    work.progress("Sweeping", static_cast<double>(index) / static_cast<double>(firsts.size()));
    const auto& pricer = pricers[worker];
    if (pricer) pricer->begin_on(firsts[index]);
    auto* row = &rows[index * each];
    for (const Square last : lasts) {
      const Jump jump{firsts[index], last};
      if (jump.from == jump.to) continue;
      std::string label = std::to_string(jump.from) + ':' + std::to_string(jump.to);
      if (const auto price = pricer ? pricer->end_on(last) : std::nullopt) {
        *row = {std::move(label), 1, price->mean, price->stddev};
      } else {
        work.poll();
        Game game = board.game();
        game.jumps.push_back(jump);
        *row = solved_row(std::move(label), game, fractions, work);
      }
      row++->jump = jump;
    }
  });
  return rows;
}

Rows unranked_rows(const Model& model, const SweepOptions& options, Work& work) {
  const Game& given = model.board().game();
  switch (options.vary) {
    case Vary::dice:
      return vary_dice(model, options, work);
    case Vary::finish:
      return solve_each(model, names(Finish{}).size(), options.fractions, work,
                        [](std::size_t index, Game& game) {
                          return name_of(game.rules.finish = static_cast<Finish>(index));
                        });
    case Vary::start:
      return solve_each(model, given.squares, options.fractions, work,
                        [](std::size_t index, Game& game) {
                          return std::to_string(game.start = static_cast<Square>(index));
                        });
    case Vary::add:
      return add_each_jump(model, options.fractions, work);
    case Vary::remove:
      break;
  }
  Rows rows = solve_each(model, given.jumps.size(), options.fractions, work,
                         [&](std::size_t index, Game& game) {
                           std::erase(game.jumps, given.jumps[index]);
                           return std::to_string(given.jumps[index].from);
                         });
  for (std::size_t index = 0; index < rows.size(); ++index) rows[index].jump = given.jumps[index];
  return rows;
}

/// Rises with the mean, through those past a double's range to the infinite and the undefined.
std::pair<int, double> rank_of(const Number& mean) {
  if (const auto log10 = mean.log10_beyond_range()) return {1, *log10};
  return {std::isfinite(mean.value()) ? 0
          : std::isinf(mean.value())  ? 2
                                      : 3,
          std::isfinite(mean.value()) ? mean.value() : 0};
}

void compare_with(const Number& old_mean, bool was_added, Sweep::Row& row) {
  const auto before = rank_of(old_mean);
  const auto after = rank_of(row.mean);
  if (row.mean.exact() != nullptr && old_mean.exact() != nullptr) {
    row.change = *row.mean.exact() - *old_mean.exact();
  } else if (before.first == 0 && after.first == 1) {
    row.change = row.mean;
  } else {
    row.change = row.mean.value() - old_mean.value();
  }
  constexpr double rounding = 1e-10;
  const bool differs = before.first != after.first ||
                       std::abs(after.second - before.second) > rounding * before.second;
  row.paradox = row.jump && differs && ((after > before) == was_added) == row.jump->is_ladder();
}

}  // namespace

Sweep run_sweep(const Board& board, const SweepOptions& options, Work& work) {
  const Model model(board);
  Sweep sweep{.game = board.game(), .vary = options.vary};
  Rows rows = unranked_rows(model, options, work);
  sweep.baseline = solved_row("as given", board.game(), options.fractions, work);
  std::vector<std::pair<std::pair<int, double>, std::size_t>> order;
  order.reserve(rows.size());
  for (auto& row : rows) {
    compare_with(sweep.baseline.mean, options.vary == Vary::add, row);
    order.emplace_back(rank_of(row.mean), order.size());
  }
  std::ranges::sort(order);
  sweep.rows.reserve(rows.size());
  for (const auto& [rank, index] : order) sweep.rows.push_back(std::move(rows[index]));
  return sweep;
}

}  // namespace ladders

#include "ladders/solving/search/sweep.hpp"

#include <algorithm>
#include <cmath>

#include "ladders/solving/search/sweep_rows.hpp"

namespace ladders {
namespace {

/// Where a mean stands in the order of rows.
struct Rank {
  enum class Size { ordinary, beyond_range, infinite, unknown };

  Size size;
  /// The mean or, if that is beyond range, its logarithm.
  double value = 0;

  auto operator<=>(const Rank&) const = default;  // NOLINT(modernize-use-nullptr): a false alarm
};

Rank rank_of(const Number& mean) {
  if (const auto log10 = mean.log10_beyond_range()) return {Rank::Size::beyond_range, *log10};
  if (std::isfinite(mean.value())) return {Rank::Size::ordinary, mean.value()};
  return {std::isinf(mean.value()) ? Rank::Size::infinite : Rank::Size::unknown};
}

}  // namespace

std::vector<Dice> dice_to_try(const SweepOptions& options) {
  std::vector<Dice> dice = options.dice;
  for (int sides = 2; sides <= 20 && options.dice.empty(); ++sides)
    dice.emplace_back(fmt::format("d{}", sides));
  return dice;
}

void compare_with(const Number& old_mean, bool was_added, Sweep::Row& row) {
  const auto before = rank_of(old_mean);
  const auto after = rank_of(row.mean);
  if (row.mean.exact() != nullptr && old_mean.exact() != nullptr) {
    row.change = *row.mean.exact() - *old_mean.exact();
  } else if (before.size == Rank::Size::ordinary && after.size == Rank::Size::beyond_range) {
    row.change = row.mean;
  } else {
    row.change = row.mean.value() - old_mean.value();
  }
  const auto differs_by = [&](double share) {
    return before.size != after.size || std::abs(after.value - before.value) > share * before.value;
  };
  // Two equal means may have come by different routes.
  constexpr double rounding = 1e-13;
  if (row.change.exact() == nullptr && before.size == Rank::Size::ordinary && !differs_by(rounding))
    row.change = 0;
  if (!row.jump || !differs_by(1000 * rounding)) return;
  const Rank with_jump = was_added ? after : before;
  const Rank without_jump = was_added ? before : after;
  row.paradox = row.jump->is_ladder() ? with_jump > without_jump : with_jump < without_jump;
}

Sweep run_sweep(SolvedGame& game, const SweepOptions& options) {
  Sweep sweep{.game = game.game(), .vary = options.vary};
  auto rows = unranked_rows(game.model(), options, game.work());
  sweep.baseline = solved_row("as given", game, options.fractions);
  std::vector<std::pair<Rank, std::size_t>> order;
  order.reserve(rows.size());
  for (auto& row : rows) {
    compare_with(sweep.baseline.mean, options.vary == Vary::add, row);
    order.emplace_back(rank_of(row.mean), order.size());
  }
  std::sort(order.begin(), order.end());
  sweep.rows.reserve(rows.size());
  for (const auto& [rank, index] : order) sweep.rows.push_back(std::move(rows[index]));
  return sweep;
}

}  // namespace ladders

#include "ladders/search/sweep.hpp"

#include <algorithm>
#include <cmath>

#include "ladders/search/sweep_rows.hpp"

namespace ladders {
namespace {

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
  const auto differs_by = [&](double share) {
    return before.first != after.first ||
           std::abs(after.second - before.second) > share * before.second;
  };
  // Two equal means may have come by different routes.
  constexpr double rounding = 1e-13;
  if (row.change.exact() == nullptr && before.first == 0 && !differs_by(rounding)) row.change = 0;
  if (!row.jump || !differs_by(1000 * rounding)) return;
  const bool lengthens = was_added ? after > before : after < before;
  row.paradox = lengthens == row.jump->is_ladder();
}

}  // namespace

Sweep run_sweep(const Board& board, const SweepOptions& options, Work& work) {
  const Model model(board);
  Sweep sweep{.game = board.game(), .vary = options.vary};
  auto rows = unranked_rows(model, options, work);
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

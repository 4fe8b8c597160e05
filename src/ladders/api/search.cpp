#include <algorithm>

#include "ladders/api/analyze.hpp"
#include "ladders/ladders.hpp"
#include "ladders/search/design.hpp"
#include "ladders/search/sweep.hpp"

namespace ladders {

Sweep sweep(const Game& game, const SweepOptions& options, const Context& context) {
  Work work(context);
  Sweep result = run_sweep(Board(game, work), options, work);
  const auto beyond = std::ranges::find_if(
      result.rows, [](const Sweep::Row& row) { return row.mean.log10_beyond_range().has_value(); });
  if (beyond != result.rows.end())
    warn_if_beyond_range("the mean of row " + beyond->label, beyond->mean, work);
  return result;
}

Design design(const Game& game, const DesignOptions& options, const Context& context) {
  Work work(context);
  return search_for_board(Board(game), options, work);
}

}  // namespace ladders

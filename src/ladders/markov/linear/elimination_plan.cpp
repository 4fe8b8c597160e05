#include "ladders/markov/linear/elimination_plan.hpp"

#include <cmath>
#include <utility>

namespace ladders {

EliminationPlan::EliminationPlan(const Chain& chain, const Flags& inside, Work& work)
    : chain_(chain), inside_(inside), work_(work), back_(chain, inside), rows_fill_(back_.fill()) {
  constexpr State few_states = 3000;
  if (rows_are_cheap()) return;
  if (chain.size() <= few_states || is_dense(chain) || has_small_separators()) find_fronts();
}

bool EliminationPlan::rows_are_cheap() const {
  // About what the search for another order would take.
  return cost_by_rows<double>() <= 1e7 + 200 * static_cast<double>(chain_.edges.size());
}

bool EliminationPlan::has_small_separators() {
  // Each level of a breadth-first search cuts the chain in two, and some order of elimination ends
  // with a dense front about as large. On a tangled chain the levels outgrow this within a few.
  const double widest = std::cbrt(1e9 + 2000 * static_cast<double>(chain_.edges.size()));
  Flags unseen = inside_;
  std::vector<State> level;
  for (State root = 0; root < chain_.size(); ++root) {
    if (std::exchange(unseen[root], 0) != 0) level.push_back(root);
    for (double depth = 1; !level.empty(); ++depth) {
      depth_ = std::max(depth_, depth);
      for (const State from : std::exchange(level, {})) {
        for (const Edge edge : chain_.row(from)) {
          if (std::exchange(unseen[edge.to], 0) != 0) level.push_back(edge.to);
        }
      }
      if (static_cast<double>(level.size()) > widest) return false;
    }
  }
  return true;
}

void EliminationPlan::try_harder() {
  if (!rows_are_cheap()) find_fronts();
}

void EliminationPlan::find_fronts() {
  if (!std::exchange(has_sought_fronts_, true))
    fronts_ = Fronts::find(chain_, inside_, most_entries, work_);
}

double EliminationPlan::iteration_cost() const {
  // News travels about one level in a sweep.
  constexpr double fewest_sweeps = 40;
  return (fewest_sweeps + depth_) * 2 * static_cast<double>(chain_.edges.size() + chain_.size());
}

}  // namespace ladders

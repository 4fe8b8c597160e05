#include <memory>

#include "ladders/presentation/data/describe.hpp"
#include "ladders/presentation/wording/ring_wording.hpp"

namespace ladders {
namespace {

List share_cells(const LongRun::Share& row) {
  return {square_value(row.square), row.in_jail, row.turns, row.rolls};
}

Object long_run_fields(const LongRun& long_run) {
  return {{"long_run", long_run_table(long_run)}, {"rolls_per_turn", long_run.rolls_per_turn}};
}

}  // namespace

Table long_run_table(const LongRun& long_run) {
  return table_of(long_run.shares, {"square", "in_jail", "turns", "rolls"}, share_cells);
}

Object ring_fields(const Analysis& result) {
  Object fields = long_run_fields(*result.long_run);
  if (const auto& reward = result.long_run->reward)
    append(fields, {{"mean_reward", reward->per_turn},
                    {"mean_reward_per_roll", reward->per_roll},
                    {"reward_error_bound", reward->error_bound}});
  append(fields, {{"state_count", result.state_count}, {"error_bound", result.error_bound}});
  return fields;
}

Object ring_fields(const Simulation& result) {
  Object fields{{"seed", result.seed}, {"games", result.games}, {"max_turns", result.max_turns}};
  append(fields, long_run_fields(*result.long_run));
  if (result.exact) fields.push_back({"exact", ring_fields(*result.exact)});
  return fields;
}

Table ring_table(const Simulation& result) {
  const auto rows = std::make_shared<const std::vector<SampledShare>>(played_beside_theory(result));
  return {{"square", "in_jail", "turns", "rolls", "exact_turns", "exact_rolls"},
          rows->size(),
          [rows, has_exact = result.exact.has_value()](std::size_t i) {
            const auto& [played, exact] = (*rows)[i];
            List cells = share_cells(played);
            append(cells, has_exact ? List{exact.turns, exact.rolls} : List(2));
            return cells;
          }};
}

}  // namespace ladders

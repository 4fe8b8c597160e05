#include <algorithm>
#include <cmath>

#include "ladders/base/words/duration.hpp"
#include "ladders/base/words/words.hpp"
#include "ladders/base/work/limits.hpp"
#include "ladders/markov/evolution/evolution.hpp"
#include "ladders/solving/analysis/over_time.hpp"

namespace ladders {
namespace {

/// About how many multiplications `times_power` takes; infinite if that is past a limit.
template <class T>
double cost_of_power(const Chain& chain, const SparseMatrix<T>& matrix, std::size_t row_count,
                     std::int64_t power) {
  const auto rows = static_cast<double>(row_count);
  const double states = matrix.row_count();
  const auto entries = static_cast<double>(matrix.parts.size());
  auto steps = static_cast<double>(power);
  if (entries == states) return 100 * states * std::log2(steps);
  if (is_exact<T> && settles_for_certain(chain, Flags(chain.size(), 1)))
    steps = std::min(steps, states);
  // A row spreads at least as fast as a walk along a line does.
  const double row_length = std::min(states, (entries / states - 1) * steps + 1);
  double each = 2 * entries / states * rows * row_length;
  if constexpr (is_exact<T>) {
    const double bytes = steps * bit_length(matrix.scale) / 8;
    require_exact_size(3 * bytes * rows * std::min(states, std::pow(entries / states, steps)));
    return steps * each * (10 + bytes / 32);
  }
  return std::min(steps * each, squaring_cost(matrix.row_count(), power) * (1 + rows / states / 2));
}

/// Follows a walk from each of the `starts` by itself, in the hope that it soon settles. Nothing if
/// one does not within its part of the budget.
std::optional<SparseMatrix<double>> settled_rows(const Chain& chain, std::span<const State> resting,
                                                 std::span<const State> starts, std::int64_t power,
                                                 double budget, Work& work) {
  SolvedChain solved(chain, work);
  Evolution<double> walk(solved, starts.front(), {});
  const double each = budget / static_cast<double>(starts.size());
  // Proving that a walk has settled takes as long as some steps.
  if (each < walk.stepping_cost(20)) return std::nullopt;
  SparseMatrix<double> rows;
  for (const State start : starts) {
    work.poll();
    walk.restart(start);
    if (!walk.walk_to(power, each)) return std::nullopt;
    for (State index = 0; index < resting.size(); ++index) rows.add(index, walk.at(resting[index]));
    rows.end_row();
    if (std::ssize(rows.parts) > limits::matrix_entries) return std::nullopt;
  }
  return rows;
}

/// The rows of a power above 1, with the columns numbered by their places in `resting`.
template <class T>
SparseMatrix<T> rows_of_power(const Chain& chain, std::span<const State> resting,
                              std::span<const State> starts, std::int64_t power, Work& work) {
  constexpr double quick_work = 5e8;
  constexpr double patience = 2e10;
  const auto matrix = turn_matrix_among<T>(chain, resting, work);
  const double cost = cost_of_power(chain, matrix, starts.size(), power);
  if constexpr (!is_exact<T>) {
    if (cost > quick_work) {
      const double budget = std::min(cost / 2, patience);
      if (auto rows = settled_rows(chain, resting, starts, power, budget, work)) return *rows;
    }
  }
  if (!(cost <= limits::operations)) {
    fail<TooLarge>("`power`: the power {} of this matrix would take hours; ask for a lower one",
                   grouped(power));
  }
  announce_duration(cost, work);
  SparseMatrix<T> rows;
  for (const State start : starts) {
    rows.add(std::ranges::lower_bound(resting, start) - resting.begin(), T{1});
    rows.end_row();
  }
  return times_power(std::move(rows), matrix, power, work);
}

}  // namespace

std::vector<MatrixEntry> matrix_entries(const GameChain& game, const UserNumbering& numbering,
                                        const std::vector<std::int32_t>& rows, std::int64_t power,
                                        bool fractions, Work& work) {
  return in_fractions_or_doubles(fractions, [&]<class T>() {
    const Chain& chain = game.chain();
    std::vector<State> starts;
    SparseMatrix<T> result;
    for (const auto number : rows) {
      starts.push_back(numbering.states[number]);
      result.add(starts.back(), T{1});
      result.end_row();
    }
    if (power == 1) result = turn_rows<T>(chain, starts, work);
    if (power > 1) {
      const auto resting = states_in(chain.begins_turn);
      result = rows_of_power<T>(chain, resting, starts, power, work);
      for (State& column : result.columns) column = resting[column];
    }
    std::vector<MatrixEntry> entries;
    entries.reserve(result.parts.size());
    for (State row = 0; row < result.row_count(); ++row) {
      for (auto k = result.row_begin[row]; k < result.row_begin[row + 1]; ++k) {
        entries.push_back({rows[row], numbering.numbers[result.columns[k]],
                           to_number(result.parts[k] / result.scale)});
      }
      // The numbering puts waiting, and missed turns, in another order than the chain does.
      std::ranges::sort(std::span(entries).subspan(result.row_begin[row]), {},
                        &MatrixEntry::to_state);
    }
    return entries;
  });
}

}  // namespace ladders

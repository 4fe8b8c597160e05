#include <algorithm>
#include <map>
#include <span>
#include <unordered_map>

#include "ladders/base/words/words.hpp"
#include "ladders/base/work/limits.hpp"
#include "ladders/markov/evolution/sparse_matrix.hpp"
#include "ladders/markov/linear/elimination_plan.hpp"

namespace ladders {
namespace {

template <class T>
void add_step_row(const Chain& chain, const std::vector<T>& weights, State state,
                  const Flags& targets, std::vector<Edge>& sorted, SparseMatrix<T>& matrix) {
  sorted.clear();
  for (const Edge edge : chain.row(state)) {
    if (targets[edge.to]) sorted.push_back(edge);
  }
  std::ranges::sort(sorted, {}, &Edge::to);
  for (std::size_t first = 0, end = 1; first < sorted.size(); first = end++) {
    while (end < sorted.size() && sorted[end].to == sorted[first].to) ++end;
    if (end - first == 1) {
      matrix.add(sorted[first].to, weights[sorted[first].weight]);
      continue;
    }
    // Added exactly, so that five sixths is the double nearest to it.
    Rational sum;
    for (auto k = first; k < end; ++k) sum += chain.weights[sorted[k].weight];
    matrix.add(sorted[first].to, from_rational<T>(sum));
  }
}

/// Solves the small chain of the states that one turn from `start` can pass through. They may form
/// loops, so this sums every run of bonus rolls, however long.
template <class T>
void add_turn_row(const Chain& chain, const std::vector<T>& weights, State start, Work& work,
                  SparseMatrix<T>& matrix) {
  constexpr State turn_over = 0;
  std::vector<State> passed{no_state, start};
  std::unordered_map<State, State> local_number;
  Chain local;
  local.end_row();
  for (State next = 1; next < passed.size(); ++next) {
    for (const Edge edge : chain.row(passed[next])) {
      State to = turn_over;
      if (!chain.begins_turn[edge.to]) {
        const auto [entry, is_new] = local_number.try_emplace(edge.to, passed.size());
        if (is_new) passed.push_back(edge.to);
        to = entry->second;
      }
      local.edges.push_back({to, edge.weight});
    }
    local.end_row();
  }
  Flags inside(local.size(), 1);
  inside[turn_over] = 0;
  const auto factors = EliminationPlan(local, inside, work).eliminate(weights);
  if (!factors) fail<TooLarge>("one turn can take too many paths to tabulate; set `streak_limit`");
  auto visits = Vector<T>::unit(local.size(), 1).parts;
  factors->solve(visits, true);

  std::map<State, T> ends;
  for (State state = 1; state < local.size(); ++state) {
    for (const Edge edge : chain.row(passed[state])) {
      if (chain.begins_turn[edge.to])
        add_product(ends[edge.to], visits[state], weights[edge.weight]);
    }
  }
  for (auto& [to, probability] : ends) matrix.add(to, std::move(probability));
}

}  // namespace

template <class T>
SparseMatrix<T> step_matrix(const Chain& chain, const Flags& targets) {
  const auto weights = chain.weights.as<T>();
  SparseMatrix<T> matrix;
  matrix.columns.reserve(chain.edges.size());
  matrix.parts.reserve(chain.edges.size());
  std::vector<Edge> scratch;
  for (State state = 0; state < chain.size(); ++state) {
    add_step_row(chain, weights, state, targets, scratch, matrix);
    matrix.end_row();
  }
  clear_denominators(matrix.parts, matrix.scale);
  return matrix;
}

template <class T>
SparseMatrix<T> turn_rows(const Chain& chain, std::span<const State> rows, Work& work) {
  constexpr std::size_t sample_rows = 256;
  const auto weights = chain.weights.as<T>();
  const bool is_plain = chain.every_step_is_a_turn();
  SparseMatrix<T> matrix;
  std::vector<Edge> scratch;
  double bytes = 0;
  for (const State state : rows) {
    if (is_plain) {
      add_step_row(chain, weights, state, chain.begins_turn, scratch, matrix);
    } else if (chain.begins_turn[state]) {
      add_turn_row(chain, weights, state, work, matrix);
    }
    matrix.end_row();
    if (matrix.row_count() % sample_rows != 0 && is_plain) continue;
    const double done = matrix.row_count() / static_cast<double>(rows.size());
    work.progress("Tabulating turns", done);
    if constexpr (is_exact<T>) {
      // Clearing denominators makes every entry about as long as the longest.
      for (auto k = matrix.row_begin[matrix.row_count() - 1]; k < matrix.parts.size(); ++k) {
        bytes = std::max(bytes, bit_length(matrix.parts[k].denominator()) / 8);
      }
      require_exact_size(bytes * static_cast<double>(matrix.parts.size()) / done / 2);
    }
    if (matrix.row_count() >= sample_rows &&
        static_cast<double>(matrix.parts.size()) / done > 2 * limits::matrix_entries) {
      fail<TooLarge>("the matrix would have over {} entries; pick some rows with `rows`",
                     grouped(limits::matrix_entries));
    }
  }
  clear_denominators(matrix.parts, matrix.scale);
  return matrix;
}

template <class T>
SparseMatrix<T> turn_matrix_among(const Chain& chain, std::span<const State> states, Work& work) {
  SparseMatrix<T> matrix = turn_rows<T>(chain, states, work);
  for (State& column : matrix.columns)
    column = std::ranges::lower_bound(states, column) - states.begin();
  return matrix;
}

Chain chain_of_turns(const Chain& chain, const std::vector<State>& states, Work& work) {
  std::vector<State> number_of(chain.size());
  for (State number = 0; number < states.size(); ++number) number_of[states[number]] = number;
  const auto matrix = turn_rows<Rational>(chain, states, work);
  Chain turns;
  for (State row = 0; row < matrix.row_count(); ++row) {
    for (auto k = matrix.row_begin[row]; k < matrix.row_begin[row + 1]; ++k) {
      turns.edges.push_back({number_of[matrix.columns[k]], static_cast<std::uint32_t>(k)});
      turns.weights.push_back(matrix.parts[k] / matrix.scale);
    }
    turns.end_row();
  }
  return turns;
}

template SparseMatrix<double> turn_matrix_among(const Chain&, std::span<const State>, Work&);
template SparseMatrix<Rational> turn_matrix_among(const Chain&, std::span<const State>, Work&);
template SparseMatrix<double> step_matrix(const Chain&, const Flags&);
template SparseMatrix<double> turn_rows(const Chain&, std::span<const State>, Work&);
template SparseMatrix<Rational> turn_rows(const Chain&, std::span<const State>, Work&);

}  // namespace ladders

#include <algorithm>
#include <array>

#include "ladders/base/words/names.hpp"
#include "ladders/base/work/limits.hpp"
#include "ladders/distribution.hpp"
#include "ladders/presentation/data/describe.hpp"
#include "ladders/rules/board/board.hpp"
#include "ladders/spectrum.hpp"

namespace ladders {
namespace {

Table position_table(const Position& result, bool has_waiting) {
  const bool is_with_jail = has_jail(result.game);
  Table table{{"square", "state", "probability"},
              result.squares.size() + (has_waiting ? 1 : 0),
              [&result, is_with_jail](std::size_t i) {
                const Position::Row row =
                    i < result.squares.size()
                        ? result.squares[i]
                        : Position::Row{waiting_square, result.waiting_state, result.waiting};
                List cells{square_value(row.square), row.state, row.probability};
                if (is_with_jail) cells.emplace_back(row.in_jail);
                if (is_ring(result.game)) cells.emplace_back(row.long_run);
                return cells;
              }};
  if (is_with_jail) table.columns.emplace_back("in_jail");
  if (is_ring(result.game)) table.columns.emplace_back("long_run");
  return table;
}

/// Whether the states need `wait`, or `jail`, to be told apart.
bool is_used(const std::vector<GameState>& states, int GameState::*count) {
  return std::ranges::any_of(states, [&](GameState state) { return state.*count > 0; });
}

std::vector<std::string> share_columns(const Spectrum& result) {
  std::vector<std::string> columns{result.game ? "square" : "state", "probability", "exact"};
  const bool has_jail = is_used(result.states, &GameState::jail);
  if (has_jail || is_used(result.states, &GameState::wait)) columns.emplace_back("wait");
  if (has_jail) columns.emplace_back("jail");
  return columns;
}

/// Decimals are text, so that they can hold more than a double.
List share_row(const Spectrum& result, const Spectrum::Share& share, bool as_fraction) {
  const Value chance =
      as_fraction && share.exact ? Value(*share.exact) : Value(share.probability.text());
  if (!result.game) return {result.labels[share.state], chance, share.exact};
  const GameState state = result.states[share.state];
  return {square_value(state.square), chance, share.exact, state.wait, state.jail};
}

Table shares_table(const Spectrum& result, const std::vector<Spectrum::Share>& shares,
                   bool as_fractions) {
  return table_of(shares, share_columns(result), [&result, as_fractions](const auto& share) {
    return share_row(result, share, as_fractions);
  });
}

Sequence exact_vectors(const std::vector<Spectrum::ExactVector>& vectors) {
  return sequence_of(vectors, [](const Spectrum::ExactVector& vector) {
    return sequence_of(vector,
                       [](const Spectrum::Polynomial& entry) { return sequence_of(entry); });
  });
}

Sequence decimal_vectors(const std::vector<Spectrum::DecimalVector>& vectors) {
  return sequence_of(vectors, [](const Spectrum::DecimalVector& vector) {
    return sequence_of(vector, [](const std::array<std::string, 2>& entry) {
      return List{entry[0], entry[1]};
    });
  });
}

Object describe_factor(const Spectrum::Factor& factor) {
  Object fields{{"degree", factor.degree},
                {"multiplicity", factor.multiplicity},
                {"coefficients", sequence_of(factor.coefficients)}};
  if (!factor.left.empty())
    append(fields, {{"left", exact_vectors(factor.left)}, {"right", exact_vectors(factor.right)}});
  return fields;
}

Object describe_eigenvalue(const Spectrum::Eigenvalue& value) {
  Object fields{{"re", value.re.text()},
                {"im", value.im.text()},
                {"radius", value.radius},
                {"exact", value.exact},
                {"factor", value.factor},
                {"multiplicity", value.multiplicity},
                {"geometric_multiplicity", value.geometric_multiplicity}};
  if (!value.left.empty())
    append(fields,
           {{"left", decimal_vectors(value.left)}, {"right", decimal_vectors(value.right)}});
  return fields;
}

}  // namespace

Table dense_table(const MatrixView& matrix, std::string corner) {
  Table table{{std::move(corner)}, matrix.rows.size(), [matrix](std::size_t place) {
                List row{matrix.name(matrix.rows[place])};
                for (const Number* entry : matrix.dense_row(place))
                  row.push_back(entry != nullptr ? Value(*entry) : Value(0));
                return row;
              }};
  for (const std::int32_t state : matrix.columns) table.columns.push_back(matrix.name(state));
  return table;
}

template <>
Table main_table(const Position& result) {
  return position_table(result, pieces_wait_to_enter(result.game));
}

template <>
Object describe(const Position& result) {
  Object fields{{"turn", result.turn},
                {"waiting", result.waiting},
                {"squares", position_table(result, false)}};
  if (is_ring(result.game))
    fields.push_back({"distances", table_of(result.distances, {"turn", "distance"},
                                            [](const Position::Distance& row) {
                                              return List{row.turn, row.distance};
                                            })});
  return about_game(result.game, result.at, std::move(fields));
}

template <>
Table main_table(const TransitionMatrix& result) {
  if (static_cast<double>(result.rows.size()) * static_cast<double>(result.states.size()) >
      limits::matrix_entries) {
    fail<TooLarge>(
        "`format=csv`: the dense matrix would have over {} cells; pick some rows with `rows`, or "
        "use `format=mtx`",
        grouped(limits::matrix_entries));
  }
  return dense_table(view_of(result), "square");
}

template <>
Object describe(const TransitionMatrix& result) {
  Table states{{"state", "square", "wait"}, result.states.size(), [&result](std::size_t state) {
                 return List{state, square_value(result.states[state].square),
                             result.states[state].wait, result.states[state].jail};
               }};
  if (is_used(result.states, &GameState::jail)) states.columns.emplace_back("jail");
  Object fields{{"power", result.power},
                {"states", states},
                {"square_to_state", sequence_of(result.square_to_state)},
                {"entries",
                 table_of(result.entries,
                          {"from_state", "to_state", result.fundamental ? "visits" : "probability"},
                          [](const MatrixEntry& entry) {
                            return List{entry.from_state, entry.to_state, entry.value};
                          })}};
  if (const auto& fundamental = result.fundamental)
    append(fields, {{"transient", sequence_of(fundamental->transient)},
                    {"error_bound", fundamental->error_bound}});
  return about_game(result.game, {}, std::move(fields));
}

template <>
Table main_table(const Spectrum& result) {
  if (result.complete)
    return table_of_objects(result.eigenvalues.size(), [&result](std::size_t i) {
      return describe_eigenvalue(result.eigenvalues[i]);
    });
  std::vector<std::pair<std::size_t, const Spectrum::Share*>> shares;
  for (std::size_t index = 0; index < result.stationary.size(); ++index) {
    for (const Spectrum::Share& share : result.stationary[index])
      shares.emplace_back(index, &share);
  }
  Table table{{"class"}, shares.size(), [&result, shares](std::size_t i) {
                List row{shares[i].first};
                append(row, share_row(result, *shares[i].second, result.fractions));
                return row;
              }};
  append(table.columns, share_columns(result));
  return table;
}

template <>
Object describe(const Spectrum& result) {
  const bool has_decay_rate = result.complete || result.decay_rate;
  const bool has_quasi_stationary = result.complete || !result.quasi_stationary.empty();
  List skipped;
  if (!has_decay_rate) skipped.emplace_back("decay_rate");
  if (!has_quasi_stationary) skipped.emplace_back("quasi_stationary");
  if (!result.complete) append(skipped, {"factors", "eigenvalues"});
  Object fields{
      {"stationary", sequence_of(result.stationary,
                                 [&result](const std::vector<Spectrum::Share>& shares) {
                                   return Object{{result.game ? "squares" : "states",
                                                  shares_table(result, shares, result.fractions)}};
                                 })},
      {"skipped", skipped}};
  if (has_decay_rate)
    fields.push_back(
        {"decay_rate", result.decay_rate ? Value(result.decay_rate->text()) : Value()});
  if (result.mixing_rate) fields.push_back({"mixing_rate", result.mixing_rate->text()});
  if (has_quasi_stationary)
    fields.push_back({"quasi_stationary", shares_table(result, result.quasi_stationary, false)});
  if (result.complete) {
    append(fields, {{"states", result.game ? sequence_of(result.states,
                                                         [](GameState state) {
                                                           return square_value(state.square);
                                                         })
                                           : sequence_of(result.labels)},
                    {"factors", sequence_of(result.factors, describe_factor)},
                    {"eigenvalues", sequence_of(result.eigenvalues, describe_eigenvalue)}});
    if (is_used(result.states, &GameState::wait))
      fields.push_back({"waits", sequence_of(result.states, std::mem_fn(&GameState::wait))});
    if (is_used(result.states, &GameState::jail))
      fields.push_back({"jails", sequence_of(result.states, std::mem_fn(&GameState::jail))});
  }
  return result.game ? about_game(*result.game, {}, std::move(fields)) : fields;
}

}  // namespace ladders

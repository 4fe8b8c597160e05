#include "ladders/solving/analysis/fundamental.hpp"

#include "ladders/base/words/duration.hpp"
#include "ladders/base/words/words.hpp"
#include "ladders/base/work/limits.hpp"
#include "ladders/markov/linear/system.hpp"

namespace ladders {
namespace {

[[noreturn]] void refuse_fundamental(std::size_t rows, std::size_t columns) {
  fail<TooLarge>(
      "`fundamental`: a matrix of {} by {} is past the limit of {} entries or about an hour; ask "
      "for fewer rows, or for the visits from one start",
      grouped(rows), grouped(columns), grouped(limits::fundamental_entries));
}

template <class T>
Estimate<std::vector<MatrixEntry>> fundamental_in(const Chain& chain, const Flags& transient,
                                                  std::span<const NumberedState> rows,
                                                  std::span<const NumberedState> columns,
                                                  Work& work) {
  const auto row_count = static_cast<double>(rows.size());
  System<T> system(chain, transient, work, {.has_many_solves = true});
  const double cost = row_count * system.solve_cost();
  if (cost > limits::operations) refuse_fundamental(rows.size(), columns.size());
  announce_duration(cost, work);
  Estimate<std::vector<MatrixEntry>> found;
  for (const NumberedState& row : rows) {
    work.progress("Solving for each row", static_cast<double>(&row - rows.data()) / row_count);
    const Solution<T> visits = system.visits(Vector<T>::unit(chain.size(), row.state));
    if constexpr (is_exact<T>)
      require_exact_size(row_count * static_cast<double>(columns.size()) *
                         bit_length(visits.scale) / 4);
    for (const NumberedState& column : columns) {
      if (!is_zero(visits.parts[column.state]))
        found.value.push_back({row.number, column.number, to_number(visits[column.state])});
    }
    found.error = std::max(found.error, visits.error + 2 * roundoff_of<T>);
  }
  return found;
}

}  // namespace

Estimate<std::vector<MatrixEntry>> fundamental_entries(const Chain& chain, const Flags& transient,
                                                       std::span<const NumberedState> rows,
                                                       std::span<const NumberedState> columns,
                                                       bool fractions, Work& work) {
  if (rows.empty()) return {};
  if (std::ssize(rows) * std::ssize(columns) > limits::fundamental_entries)
    refuse_fundamental(rows.size(), columns.size());
  auto found = in_arithmetic(fractions, [&]<class T>() {
    return fundamental_in<T>(chain, transient, rows, columns, work);
  });
  if (fractions) return found;
  // As in a transition matrix, an entry too small for a double is 0.
  const auto log10_of = [](const MatrixEntry& entry) {
    return entry.value.log10_beyond_range().value_or(0);
  };
  std::erase_if(found.value, [&](const auto& entry) { return log10_of(entry) < 0; });
  if (std::ranges::any_of(found.value, [&](const auto& entry) { return log10_of(entry) > 0; }))
    work.warn(message(
        "some entries are finite but past the range of a double, and are left out of JSON and "
        "CSV; `fractions=true` gives them exactly"));
  return found;
}

}  // namespace ladders

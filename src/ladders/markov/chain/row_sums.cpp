#include "ladders/markov/chain/row_sums.hpp"

#include <algorithm>
#include <cmath>

#include "ladders/base/words/words.hpp"

namespace ladders {
namespace {

using Entry = MatrixEntries::Entry;

/// How far a sum may be from 1 for figures rounded to two places, and for doubles.
constexpr double miss_of_short_figures = 0.0201;
constexpr double miss_of_doubles = 1e-9;

bool is_near_one(double sum, double slack) { return std::abs(sum - 1) <= slack; }

}  // namespace

RowSums::RowSums(const ChainDraft& draft, const MatrixReading& reading)
    : draft_(draft), reading_(reading) {
  units_.reserve(draft.entries.units().size());
  for (const Rational& unit : draft.entries.units()) units_.push_back(unit.to_double());
}

std::map<State, double> RowSums::sums_by(State Entry::*line) const {
  std::map<State, double> sums;
  auto last = sums.end();
  for (const Entry& entry : draft_.entries.all()) {
    if (last == sums.end() || last->first != entry.*line)
      last = sums.try_emplace(sums.end(), entry.*line);
    last->second += value_of(entry);
  }
  return sums;
}

bool RowSums::all_sum_to(State Entry::*line, double wanted, double slack) const {
  return std::ranges::all_of(
      sums_by(line), [&](const auto& sum) { return is_near_one(sum.second / wanted, slack); });
}

bool RowSums::is_transposed(double slack, double whole) const {
  const bool has_every_column =
      sums_by(&Entry::column).size() == draft_.state_count || draft_.empty_rows == EmptyRows::noted;
  return has_every_column && all_sum_to(&Entry::column, whole, slack);
}

bool RowSums::are_counts() const {
  return std::ranges::all_of(draft_.entries.all(), [&](const Entry& entry) {
    return is_near_one(value_of(entry) / std::round(value_of(entry)), miss_of_doubles);
  });
}

bool RowSums::is_total(State state, double slack, State Entry::*along, State Entry::*across) const {
  std::vector<double> parts(draft_.state_count);
  std::vector<double> totals(draft_.state_count);
  for (const Entry& entry : draft_.entries.all())
    (entry.*across == state ? totals : parts)[entry.*along] += value_of(entry);
  const auto agree = [&](double part, double total) {
    return std::abs(part - total) <= slack * total;
  };
  return draft_.state_count > 2 && std::ranges::count(totals, 0.0) + 1 < std::ssize(totals) &&
         std::ranges::equal(parts, totals, agree);
}

bool RowSums::has_column(State state) const {
  return std::ranges::find(draft_.entries.all(), state, &Entry::column) !=
         draft_.entries.all().end();
}

bool RowSums::is_column_of_totals(State state, double slack) const {
  return is_total(state, slack, &Entry::row, &Entry::column);
}
bool RowSums::is_row_of_totals(State state, double slack) const {
  return is_total(state, slack, &Entry::column, &Entry::row);
}

std::string RowSums::other_way() const {
  return reading_.by_columns ? message("the rows do, so leave out `by_columns`")
                             : message("the columns do, so read the matrix with `by_columns=true`");
}

std::string RowSums::remedy() const {
  if (all_sum_to(&Entry::row, 1, miss_of_short_figures))
    return message("if the figures were rounded, use `normalize=true`");
  if (is_transposed(miss_of_short_figures)) return "nearly, " + other_way();
  if (draft_.may_be_rates)
    return message(
        "these may be the rates of a continuous-time chain (a CTMC), which is not supported, and "
        "for "
        "which `normalize` would give wrong answers; if they are counts, make the first line "
        "'dtmc'");
  if (are_counts() || all_sum_to(&Entry::row, 100, miss_of_short_figures))
    return message("if these are counts or percentages, use `normalize=true`");
  if (std::ranges::all_of(sums_by(&Entry::row),
                          [](const auto& sum) { return sum.second < 1 + miss_of_doubles; }))
    return "correct the entries or, if the rest leaves these states, add a state for it to go to";
  return "correct the entries";
}

std::string RowSums::fault(State first, double sum) const {
  const auto sum_phrase = [&](State row, double total) {
    return fmt::format("{} {} sums to {}", reading_.by_columns ? "column" : "row",
                       draft_.chain.quoted_label(row),
                       is_near_one(total, miss_of_doubles) ? fmt::to_string(total)
                                                           : fmt::format("{:.12g}", total));
  };
  std::vector<std::string> faults{sum_phrase(first, sum)};
  if (!reading_.normalize && is_transposed(miss_of_doubles))
    return fmt::format("{}, not 1; {}", faults.front(), other_way());
  if (sum == 0)
    return faults.front() + ", not 1; give the state a transition, to itself if it is never left";
  constexpr std::size_t most_named = 5;
  std::size_t unnamed = 0;
  for (const auto& [row, total] : sums_by(&Entry::row)) {
    if (row <= first || is_near_one(total, miss_of_doubles)) continue;
    if (faults.size() < most_named) {
      faults.push_back(sum_phrase(row, total));
    } else {
      ++unnamed;
    }
  }
  return fmt::format("{}, not 1{}; {}", listed(faults),
                     unnamed > 0 ? fmt::format(", and there are {} more", grouped(unnamed)) : "",
                     remedy());
}

void RowSums::require_weights() const {
  if (draft_.may_be_rates && !all_sum_to(&Entry::row, 1, miss_of_short_figures))
    fail("the rows do not sum to 1; {}", remedy());
  if (draft_.names_its_direction) return;
  for (const double whole : {1, 100}) {
    for (const double slack : {miss_of_doubles, miss_of_short_figures}) {
      // Counts sum to 1 down every column when each state was entered once.
      if (!is_transposed(slack, whole) || all_sum_to(&Entry::row, whole, slack) ||
          (whole == 1 && are_counts()))
        continue;
      fail("the {} do not sum to {}, but {}; or, if they are weights as they stand, {}",
           reading_.by_columns ? "columns" : "rows", whole, other_way(),
           reading_.by_columns ? "divide each by its sum"
                               : "label both sides and write 'from' in the corner");
    }
  }
}

}  // namespace ladders

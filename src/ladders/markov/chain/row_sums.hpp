#pragma once

#include "ladders/markov/chain/chain_draft.hpp"

namespace ladders {

/// The sums of a draft, in doubles, and what they suggest.
class RowSums {
 public:
  RowSums(const ChainDraft& draft, const MatrixReading& reading);

  /// Names the rows that do not sum to 1, of which `first` is one, with a remedy that is safe.
  std::string fault(State first, double sum) const;
  /// Throws `InputError` if normalizing would hide that the entries are transposed, or are rates.
  void require_weights() const;
  /// Whether every column sums to 1, or to `whole`, to within a share.
  bool is_transposed(double slack, double whole = 1) const;
  bool has_column(State state) const;
  /// Whether that state's column, or row, is the sum of at least two others throughout, to
  /// within a share.
  bool is_column_of_totals(State state, double slack) const;
  bool is_row_of_totals(State state, double slack) const;

 private:
  double value_of(const MatrixEntries::Entry& entry) const {
    return static_cast<double>(entry.count) * units_[entry.unit];
  }
  bool is_total(State state, double slack, State MatrixEntries::Entry::*along,
                State MatrixEntries::Entry::*across) const;
  /// By row or by column, of those that have entries.
  std::map<State, double> sums_by(State MatrixEntries::Entry::*line) const;
  bool all_sum_to(State MatrixEntries::Entry::*line, double wanted, double slack) const;
  bool are_counts() const;
  std::string other_way() const;
  std::string remedy() const;

  const ChainDraft& draft_;
  MatrixReading reading_;
  std::vector<double> units_;
};

}  // namespace ladders

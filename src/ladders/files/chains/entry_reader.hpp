#pragma once

#include "ladders/markov/chain/chain_draft.hpp"

namespace ladders {

/// Puts the cells of a table into a draft, whichever mark their decimals have.
class EntryReader {
 public:
  EntryReader(char separator, std::optional<DecimalMark> mark)
      : separator_(separator), mark_(mark) {}

  /// Throws `InputError`. It may change the cell.
  void add(State row, State column, std::string& cell, MatrixEntries& entries);
  /// For `ChainDraft::doubt`, if some entry such as `1,200` could be either of two numbers.
  std::string doubt() const;

 private:
  void watch(std::string_view cell);

  char separator_;
  std::optional<DecimalMark> mark_;
  /// The first cell whose mark may group thousands.
  std::string doubtful_;
  /// Without one, every entry is scaled alike under either reading.
  bool has_plain_count_ = false;
  bool has_decimal_comma_ = false;
  bool has_decimal_point_ = false;
};

}  // namespace ladders

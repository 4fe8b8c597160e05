#pragma once

#include "ladders/base/words/notes.hpp"
#include "ladders/markov/chain/labelled_chain.hpp"
#include "ladders/markov/chain/matrix_entries.hpp"

namespace ladders {

/// What a state without any transition is taken for.
enum class EmptyRows {
  /// A fault, unless the rows are normalized.
  doubtful,
  /// One that is never left, with a note.
  noted,
  /// The same without a note, as the format has it so.
  usual,
};

/// A chain as it was read, before its rows are checked.
struct ChainDraft {
  /// With its labels, and as yet no steps.
  LabelledChain chain;
  std::size_t state_count = 0;
  MatrixEntries entries;
  /// Of its file; empty if it has none.
  std::string name;
  EmptyRows empty_rows = EmptyRows::doubtful;
  /// Another way to read the input, and how to choose. It is the refusal if a row does not sum to
  /// 1, since dividing by the sum would hide the misreading.
  std::string doubt;
  /// Whether its format holds continuous-time chains too, and it does not say which it is.
  bool may_be_rates = false;
  /// Whether its headings say which state is the one before a step.
  bool names_its_direction = false;
  Notes notes;

  /// Throws `InputError` unless every row is, or is to be made, a distribution.
  MarkovChain finish(const MatrixReading& reading, const Context& context) &&;
};

}  // namespace ladders

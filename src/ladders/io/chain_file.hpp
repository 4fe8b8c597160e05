#pragma once

#include "ladders/chain/matrix_entries.hpp"
#include "ladders/io/text_file.hpp"

namespace ladders {

enum class ChainFormat { table, mtx, tra };

/// A chain file as it was read, before its rows are checked.
struct ChainDraft {
  LabelledChain chain;
  MatrixEntries entries;
  std::size_t state_count = 0;
  /// Whether a state with no transition is one that is never left, and no error.
  bool may_stay = false;
};

/// A dense table or an edge list.
ChainDraft parse_chain_table(LineReader lines);
ChainDraft parse_matrix_market(LineReader lines);
/// PRISM's or Storm's.
ChainDraft parse_transitions(LineReader lines);
void parse_label_file(LineReader lines, ChainDraft& draft);

/// A file's first line shows its format; failing that, `hint` does. `labels` is a label file.
MarkovChain parse_chain(std::string_view bytes, const std::string& name, ChainFormat hint,
                        MatrixReading reading, std::optional<LineReader> labels = {});

}  // namespace ladders

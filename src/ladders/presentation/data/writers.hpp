#pragma once

#include <iosfwd>

#include "ladders/base/words/names.hpp"
#include "ladders/chain_analysis.hpp"
#include "ladders/presentation/data/value.hpp"

namespace ladders {

void write_json(std::ostream& out, const Value& value);
/// Writes as many cells of each row as there are columns. No text cell can act as a formula.
/// A list in a cell is written as JSON.
void write_csv(std::ostream& out, const Table& table);
/// For a flat object whose last fields are flat objects or maps, as a game is.
std::string toml_text(const Object& object);

enum class ExportFormat { mtx, prism, storm };

constexpr auto names(ExportFormat /*tag*/) { return word_list("mtx", "prism", "storm"); }
constexpr bool has_label_file(std::string_view format) {
  return format == "prism" || format == "storm";
}

/// For Graphviz.
void write_dot(std::ostream& out, const TransitionMatrix& matrix);
void write_dot(std::ostream& out, const ChainAnalysis& result);
/// Throws `InputError`, before writing anything, if the format cannot hold this matrix.
void write_chain(std::ostream& out, const TransitionMatrix& matrix, ExportFormat format);
/// The `.lab` file that marks the start, the finish and the square of each state, for PRISM or
/// Storm.
void write_chain_labels(std::ostream& out, const TransitionMatrix& matrix, ExportFormat format);
/// Whether the text of a `.lab` file is of that kind, with no label added.
bool has_only_own_labels(std::string_view text);

}  // namespace ladders

#pragma once

#include "ladders/base/values/node.hpp"
#include "ladders/files/text/text_file.hpp"
#include "ladders/markov/chain/chain_draft.hpp"

namespace ladders {

enum class ChainFormat { table, mtx, tra };

/// Nothing if the table is of another kind.
std::optional<ChainDraft> parse_edge_list(const LineReader& top, const MatrixReading& reading);
ChainDraft parse_dense_table(const LineReader& reader, const MatrixReading& reading);
/// From a map of maps. `name` says where it is from.
ChainDraft draft_of_nested(const Node& matrix, const std::string& name);
ChainDraft parse_matrix_market(LineReader lines);
/// PRISM's or Storm's.
ChainDraft parse_transitions(LineReader lines);
void parse_label_file(LineReader lines, ChainDraft& draft);

/// For a form that other tools write: says which are read.
[[noreturn]] void refuse_form(std::string_view place, std::string_view form);

/// A file's first line shows its format; failing that, `hint` does. `labels` is a label file.
MarkovChain parse_chain(std::string_view bytes, const std::string& name, ChainFormat hint,
                        const MatrixReading& reading, const Context& context,
                        std::optional<LineReader> labels = {});

}  // namespace ladders

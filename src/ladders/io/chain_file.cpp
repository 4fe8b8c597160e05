#include "ladders/io/chain_file.hpp"

#include "ladders/base/words.hpp"

namespace ladders {
namespace {

ChainFormat format_of(LineReader lines, ChainFormat hint) {
  if (!lines.next())
    fail("{}: there is nothing in it; give a square matrix, or a list of transitions",
         lines.name());
  const std::string first = lowercase(lines.text().substr(0, 40));
  if (first.starts_with("%%matrixmarket")) return ChainFormat::mtx;
  return first == "dtmc" || first == "ctmc" || first == "mdp" || first.starts_with("# transitions")
             ? ChainFormat::tra
             : hint;
}

}  // namespace

MarkovChain parse_chain(std::string_view bytes, const std::string& name, ChainFormat hint,
                        MatrixReading reading, std::optional<LineReader> labels) {
  const LineReader lines(as_text(bytes, name), name);
  const ChainFormat format = format_of(lines, hint);
  ChainDraft draft = format == ChainFormat::mtx   ? parse_matrix_market(lines)
                     : format == ChainFormat::tra ? parse_transitions(lines)
                                                  : parse_chain_table(lines);
  if (labels) parse_label_file(*labels, draft);
  at_place(name, [&] {
    std::move(draft.entries).build(draft.state_count, reading, draft.may_stay, draft.chain);
  });
  return std::move(draft.chain).share();
}

}  // namespace ladders

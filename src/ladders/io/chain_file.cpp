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

MarkovChain MarkovChain::load(const std::filesystem::path& file, MatrixReading reading) {
  const std::string name = printable(file.string());
  const std::string bytes = read_bytes(file);
  const std::string extension = extension_of(file);
  if (extension != ".tra")
    return parse_chain(bytes, name, extension == ".mtx" ? ChainFormat::mtx : ChainFormat::table,
                       reading);
  const auto label_file =
      std::filesystem::path(file).replace_extension(file.extension() == ".TRA" ? ".LAB" : ".lab");
  if (std::error_code error; !std::filesystem::exists(label_file, error))
    return parse_chain(bytes, name, ChainFormat::tra, reading);
  const std::string label_name = printable(label_file.string());
  const std::string label_bytes = read_bytes(label_file);
  return parse_chain(bytes, name, ChainFormat::tra, reading,
                     LineReader(as_text(label_bytes, label_name), label_name));
}

}  // namespace ladders

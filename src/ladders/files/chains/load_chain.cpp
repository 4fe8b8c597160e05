#include "ladders/files/chains/load_chain.hpp"

#include "ladders/base/words/words.hpp"

namespace ladders {

std::filesystem::path label_file_of(std::filesystem::path transitions) {
  return transitions.replace_extension(transitions.extension() == ".TRA" ? ".LAB" : ".lab");
}

MarkovChain load_chain(const std::filesystem::path& file, std::optional<ChainFormat> hint,
                       const MatrixReading& reading, const Context& context) {
  const std::string name = printable(file.string());
  const std::string bytes = read_bytes(file);
  const std::string extension = extension_of(file);
  const ChainFormat format = hint.value_or(extension == ".tra"   ? ChainFormat::tra
                                           : extension == ".mtx" ? ChainFormat::mtx
                                                                 : ChainFormat::table);
  const auto label_file = label_file_of(file);
  if (std::error_code error; format != ChainFormat::tra || label_file == file ||
                             !std::filesystem::exists(label_file, error))
    return parse_chain(bytes, name, format, reading, context);
  const std::string label_name = printable(label_file.string());
  const std::string label_bytes = read_bytes(label_file);
  return parse_chain(bytes, name, ChainFormat::tra, reading, context,
                     LineReader(as_text(label_bytes, label_name), label_name));
}

MarkovChain MarkovChain::load(const std::filesystem::path& file, MatrixReading reading,
                              const Context& context) {
  return load_chain(file, std::nullopt, reading, context);
}

}  // namespace ladders

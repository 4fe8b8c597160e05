#pragma once

#include "ladders/files/chains/chain_file.hpp"

namespace ladders {

/// The `.lab` file beside a `.tra` file.
std::filesystem::path label_file_of(std::filesystem::path transitions);

/// Reads a chain file and, for one of transitions, the label file beside it. Without a `hint`, the
/// extension gives one.
MarkovChain load_chain(const std::filesystem::path& file, std::optional<ChainFormat> hint,
                       const MatrixReading& reading, const Context& context);

}  // namespace ladders

#pragma once

#include <filesystem>
#include <functional>
#include <iosfwd>
#include <optional>
#include <vector>

namespace ladders::cli {

/// Throws `InputError` if a file could not be made or replaced there.
void require_writable(const std::filesystem::path& file);
/// Whether writing the file would destroy one of `inputs`, under whatever name.
bool is_among(const std::filesystem::path& file, const std::vector<std::filesystem::path>& inputs);

struct OutputFile {
  std::filesystem::path name;
  std::function<void(std::ostream&)> write;
};

/// Writes beside the file and then renames, so that the file is never seen half-written. A
/// `companion` is replaced with it, or else neither is. A device, a pipe or an open stream such as
/// `/dev/stdout` is written to as it stands.
void write_whole_file(const OutputFile& file, const std::optional<OutputFile>& companion = {});

}  // namespace ladders::cli

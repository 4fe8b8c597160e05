#pragma once

#include <filesystem>
#include <functional>
#include <iosfwd>
#include <vector>

namespace ladders::cli {

/// Throws `InputError` if a file could not be made or replaced there.
void require_writable(const std::filesystem::path& file);
/// Throws `InputError` if writing the file would destroy one of `inputs`, under whatever name.
void require_not_input(const std::filesystem::path& file,
                       const std::vector<std::filesystem::path>& inputs);
/// Writes beside the file and then renames, so that the file is never seen half-written. A device,
/// a pipe or an open stream such as `/dev/stdout` is written to as it stands.
void write_whole_file(const std::filesystem::path& file,
                      const std::function<void(std::ostream&)>& write);

}  // namespace ladders::cli

#pragma once

#include <filesystem>
#include <functional>
#include <iosfwd>

namespace ladders::cli {

/// Throws `InputError` if a file could not be made or replaced there.
void require_writable(const std::filesystem::path& file);
/// Writes beside the file and then renames, so that the file is never seen half-written.
void write_whole_file(const std::filesystem::path& file,
                      const std::function<void(std::ostream&)>& write);

}  // namespace ladders::cli

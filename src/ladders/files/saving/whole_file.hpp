#pragma once

#include <atomic>
#include <filesystem>
#include <functional>
#include <iosfwd>
#include <stdexcept>
#include <vector>

namespace ladders {

/// Its message has the file, the cause and a remedy.
struct WriteError : std::runtime_error {
  using std::runtime_error::runtime_error;

  std::filesystem::path file;
  /// As `errno` gave it.
  int code = 0;
  /// Whether the file could be made, and it was the writing that failed.
  bool had_begun = false;
};

/// Throws `WriteError` if a file could not be made or replaced there.
void require_writable(const std::filesystem::path& file);
/// Whether writing the file would destroy one of `inputs`, under whatever name.
bool is_among(const std::filesystem::path& file, const std::vector<std::filesystem::path>& inputs);

struct OutputFile {
  std::filesystem::path name;
  std::function<void(std::ostream&)> write;
  /// If not null, it names the half-written file meanwhile, for a handler of signals to remove.
  std::atomic<const char*>* scratch_name = nullptr;
};

/// Writes beside each file, and replaces none until all are written. A device, a pipe or an open
/// stream such as `/dev/stdout` is written to as it stands. Throws `WriteError`.
void write_whole_files(const std::vector<OutputFile>& files);

}  // namespace ladders

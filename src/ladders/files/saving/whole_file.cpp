#include "ladders/files/saving/whole_file.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <list>
#include <memory>
#include <ostream>

#include "ladders/base/words/words.hpp"

namespace ladders {
namespace {

namespace fs = std::filesystem;

/// Such as `/dev/null` or a pipe, which must be written to and not replaced.
bool is_special(const fs::path& file) {
  std::error_code error;
  return fs::exists(file, error) && !fs::is_regular_file(file, error);
}

/// Whether this names a stream that some process has open, as `/proc/self/fd/1` does.
bool is_open_stream(const fs::path& file) {
  std::error_code error;
  const fs::path folder = fs::canonical(file.parent_path(), error);
  return folder == "/dev/fd" ||
         (folder.string().starts_with("/proc/") && folder.filename() == "fd");
}

/// Follows links, but not from an open stream to the file behind it, which is not ours to replace.
fs::path destination(const fs::path& file) {
  constexpr int most_links = 40;
  fs::path path = fs::absolute(file);
  std::error_code error;
  for (int links = 0; links < most_links && !is_open_stream(path) && fs::is_symlink(path, error);
       ++links)
    path = path.parent_path() / fs::read_symlink(path);
  return path;
}

/// The descriptor, if the stream is this process's own.
std::optional<int> own_descriptor(const fs::path& stream) {
  std::error_code error;
  if (!fs::equivalent(stream.parent_path(), "/dev/fd", error)) return std::nullopt;
  return parse_whole(stream.filename().string()).value_or(-1);
}

[[noreturn]] void refuse_output(const fs::path& file, int code, std::string_view remedy,
                                bool had_begun = false) {
  WriteError error(fmt::format("cannot write {} ({}); {}", in_quotes(file.string()),
                               std::generic_category().message(code), remedy));
  error.file = file;
  error.code = code;
  error.had_begun = had_begun;
  throw error;
}

/// `std::ofstream` cannot write to a descriptor.
class FileBuffer : public std::streambuf {
 public:
  explicit FileBuffer(std::FILE* file) : file_(file, std::fclose) {}
  bool close() { return std::fclose(file_.release()) == 0; }

 private:
  std::streamsize xsputn(const char* bytes, std::streamsize count) override {
    return static_cast<std::streamsize>(std::fwrite(bytes, 1, count, file_.get()));
  }
  int_type overflow(int_type byte) override {
    return byte == EOF ? 0 : std::fputc(byte, file_.get());
  }

  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
};

/// Closes `stream`, which is null if it could not be opened.
void write_to(std::FILE* stream, const OutputFile& file) {
  if (stream == nullptr) refuse_output(file.name, errno, "choose another folder or name");
  FileBuffer buffer(stream);
  std::ostream out(&buffer);
  file.write(out);
  if (!out || !buffer.close())
    refuse_output(file.name, errno, "check that there is room for it", /*had_begun=*/true);
}

/// A file that is written beside its place, and removed again unless it is put there.
class PendingFile {
 public:
  explicit PendingFile(const OutputFile& file) : file_(file), target_(destination(file.name)) {}
  PendingFile(const PendingFile&) = delete;
  PendingFile& operator=(const PendingFile&) = delete;
  ~PendingFile() {
    if (!scratch_.empty()) unlink(scratch_.c_str());
    if (file_.scratch_name != nullptr) *file_.scratch_name = nullptr;
  }

  void write() {
    // Opening it afresh would lose the place at which the shell has it.
    if (const auto descriptor = own_descriptor(target_))
      return write_to(fdopen(dup(*descriptor), "wb"), file_);
    if (is_open_stream(target_) || is_special(target_))
      return write_to(std::fopen(target_.c_str(), "ab"), file_);
    static std::atomic<int> count = 0;
    scratch_ = target_.parent_path() / fmt::format(".ladders-{}-{}.part", getpid(), ++count);
    if (file_.scratch_name != nullptr) *file_.scratch_name = scratch_.c_str();
    write_to(std::fopen(scratch_.c_str(), "wb"), file_);
    if (std::error_code error; fs::exists(target_, error))
      fs::permissions(scratch_, fs::status(target_).permissions(), error);
  }

  void put_in_place() const {
    if (!scratch_.empty() && rename(scratch_.c_str(), target_.c_str()) != 0)
      refuse_output(file_.name, errno, "choose another name");
  }

 private:
  const OutputFile& file_;
  fs::path target_;
  fs::path scratch_;
};

}  // namespace

void require_writable(const fs::path& file) {
  std::error_code error;
  if (!file.has_filename() || fs::is_directory(file, error))
    refuse_output(file, EISDIR, "name a file in it");
  const fs::path target = destination(file);
  if (const auto descriptor = own_descriptor(target)) {
    const int flags = fcntl(*descriptor, F_GETFL);
    if (flags < 0 || (flags & O_ACCMODE) == O_RDONLY)
      refuse_output(file, EBADF, "name a stream that is open for writing");
    return;
  }
  if (fs::exists(target, error) && access(target.c_str(), W_OK) != 0)
    refuse_output(file, errno, "choose another name");
  if (!is_open_stream(target) && !is_special(target) &&
      access((target.parent_path() / "").c_str(), W_OK) != 0)
    refuse_output(file, errno, "create the folder, or choose another");
}

bool is_among(const fs::path& file, const std::vector<fs::path>& inputs) {
  return !is_special(file) && std::ranges::any_of(inputs, [&](const fs::path& input) {
    std::error_code error;
    return fs::equivalent(file, input, error);
  });
}

void write_whole_files(const std::vector<OutputFile>& files) {
  std::list<PendingFile> pending;
  for (const OutputFile& file : files) {
    require_writable(file.name);
    pending.emplace_back(file).write();
  }
  for (const PendingFile& file : pending) file.put_in_place();
}

}  // namespace ladders

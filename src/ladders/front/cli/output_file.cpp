#include "ladders/front/cli/output_file.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <memory>
#include <ostream>

#include "ladders/base/words/words.hpp"
#include "ladders/front/cli/interrupt.hpp"

namespace ladders::cli {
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

template <class Error = InputError>
[[noreturn]] void refuse_output(const fs::path& file, std::string_view remedy) {
  const std::string cause = std::generic_category().message(errno);
  fail<Error>("-o: cannot write {} ({}); {}", in_quotes(file.string()), cause, remedy);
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

/// Closes `file`, which is null if it could not be opened.
void write_to(std::FILE* file, const fs::path& shown,
              const std::function<void(std::ostream&)>& write) {
  if (file == nullptr) refuse_output(shown, "choose another folder or name");
  FileBuffer buffer(file);
  std::ostream out(&buffer);
  write(out);
  if (!out || !buffer.close())
    refuse_output<std::runtime_error>(shown, "check that there is room for it");
}

class ScratchFile {
 public:
  /// `known_as` tells the handler of signals its name.
  ScratchFile(const fs::path& target, std::string_view extension,
              std::atomic<const char*>& known_as)
      : path_(target.parent_path() / fmt::format(".ladders-{}.{}", getpid(), extension)),
        known_as_(known_as) {
    known_as_ = path_.c_str();
  }
  ScratchFile(const ScratchFile&) = delete;
  ScratchFile& operator=(const ScratchFile&) = delete;
  ~ScratchFile() {
    unlink(path_.c_str());
    known_as_ = nullptr;
  }

  const fs::path& path() const { return path_; }

 private:
  fs::path path_;
  std::atomic<const char*>& known_as_;
};

/// A file that has been written in full, but has not yet replaced anything.
class WrittenFile {
 public:
  WrittenFile(const OutputFile& file, std::string_view extension,
              std::atomic<const char*>& known_as)
      : name_(file.name), target_(destination(name_)) {
    require_writable(name_);
    // Opening it afresh would lose the place at which the shell has it.
    if (const auto descriptor = own_descriptor(target_)) {
      write_to(fdopen(dup(*descriptor), "wb"), name_, file.write);
    } else if (is_open_stream(target_) || is_special(target_)) {
      write_to(std::fopen(target_.c_str(), "ab"), name_, file.write);
    } else {
      const fs::path& scratch = scratch_.emplace(target_, extension, known_as).path();
      write_to(std::fopen(scratch.c_str(), "wb"), name_, file.write);
      if (std::error_code error; fs::exists(target_, error))
        fs::permissions(scratch, fs::status(target_).permissions(), error);
    }
  }

  void put_in_place() const {
    if (scratch_ && rename(scratch_->path().c_str(), target_.c_str()) != 0)
      refuse_output(name_, "choose another name");
  }

 private:
  fs::path name_;
  fs::path target_;
  std::optional<ScratchFile> scratch_;
};

}  // namespace

void require_writable(const fs::path& file) {
  std::error_code error;
  if (!file.has_filename() || fs::is_directory(file, error))
    fail("-o: {} is a folder; name a file in it", in_quotes(file.string()));
  const fs::path target = destination(file);
  if (const auto descriptor = own_descriptor(target)) {
    const int flags = fcntl(*descriptor, F_GETFL);
    if (flags < 0 || (flags & O_ACCMODE) == O_RDONLY)
      fail("-o: {} is not open for writing; choose another name", in_quotes(file.string()));
    return;
  }
  if (fs::exists(target, error) && access(target.c_str(), W_OK) != 0)
    refuse_output(file, "choose another name");
  if (!is_open_stream(target) && !is_special(target) &&
      access((target.parent_path() / "").c_str(), W_OK) != 0)
    refuse_output(file, "create the folder, or choose another");
}

bool is_among(const fs::path& file, const std::vector<fs::path>& inputs) {
  return !is_special(file) && std::ranges::any_of(inputs, [&](const fs::path& input) {
    std::error_code error;
    return fs::equivalent(file, input, error);
  });
}

void write_whole_file(const OutputFile& file, const std::optional<OutputFile>& companion) {
  const WrittenFile written(file, "part", interrupt().scratch_file);
  if (companion)
    WrittenFile(*companion, "companion.part", interrupt().companion_scratch_file).put_in_place();
  written.put_in_place();
}

}  // namespace ladders::cli

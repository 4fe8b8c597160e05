#include "ladders/cli/output_file.hpp"

#include <unistd.h>

#include <fstream>

#include "ladders/base/words.hpp"
#include "ladders/cli/interrupt.hpp"

namespace ladders::cli {
namespace {

namespace fs = std::filesystem;

/// Such as `/dev/null` or a pipe, which must be written to and not replaced.
bool is_special(const fs::path& file) {
  std::error_code error;
  return fs::exists(file, error) && !fs::is_regular_file(file, error);
}

template <class Error = InputError>
[[noreturn]] void refuse_output(const fs::path& file, std::string_view remedy) {
  const std::string cause = std::generic_category().message(errno);
  fail<Error>("-o: cannot write {} ({}); {}", in_quotes(file.string()), cause, remedy);
}

void write_to(const fs::path& file, const fs::path& shown,
              const std::function<void(std::ostream&)>& write) {
  std::ofstream out(file, std::ios::binary);
  if (!out) refuse_output(shown, "choose another folder or name");
  write(out);
  out.close();
  if (!out) refuse_output<std::runtime_error>(shown, "check that the disk has room");
}

class ScratchFile {
 public:
  explicit ScratchFile(const fs::path& beside)
      : path_(beside.parent_path() / fmt::format(".ladders-{}.part", getpid())) {
    interrupt().scratch_file = path_.c_str();
  }
  ScratchFile(const ScratchFile&) = delete;
  ScratchFile& operator=(const ScratchFile&) = delete;
  ~ScratchFile() {
    unlink(path_.c_str());
    interrupt().scratch_file = nullptr;
  }

  const fs::path& path() const { return path_; }

 private:
  fs::path path_;
};

}  // namespace

void require_writable(const fs::path& file) {
  std::error_code error;
  if (!file.has_filename() || fs::is_directory(file, error))
    fail("-o: {} is a folder; name a file in it", in_quotes(file.string()));
  if (fs::exists(file, error) && access(file.c_str(), W_OK) != 0)
    refuse_output(file, "choose another name");
  if (!is_special(file) && access((fs::absolute(file).parent_path() / "").c_str(), W_OK) != 0)
    refuse_output(file, "create the folder, or choose another");
}

void write_whole_file(const fs::path& file, const std::function<void(std::ostream&)>& write) {
  require_writable(file);
  if (is_special(file)) return write_to(file, file, write);
  std::error_code error;
  const bool exists = fs::exists(file, error);
  const fs::path target = exists ? fs::canonical(file) : fs::absolute(file);
  const ScratchFile scratch(target);
  write_to(scratch.path(), file, write);
  if (exists) fs::permissions(scratch.path(), fs::status(target).permissions(), error);
  if (rename(scratch.path().c_str(), target.c_str()) != 0)
    refuse_output(file, "choose another name");
}

}  // namespace ladders::cli

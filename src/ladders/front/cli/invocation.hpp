#pragma once

#include "ladders/front/cli/run.hpp"
#include "ladders/front/commands/command.hpp"

namespace ladders::cli {

/// One run of a command: where its answer goes, and what is said on standard error meanwhile.
class Invocation {
 public:
  /// Checks the format and the place of the output, before any work is done.
  Invocation(const Command& command, Arguments arguments, const Console& console);
  Invocation(const Invocation&) = delete;
  Invocation& operator=(const Invocation&) = delete;
  ~Invocation();

  void run();

 private:
  bool is_input(const std::filesystem::path& file) const;
  /// The file that goes beside an exported chain, if one does.
  std::optional<std::filesystem::path> label_file() const;
  /// Throws `InputError` if a file cannot be written, or if writing it would lose something.
  void require_fit_for_output(const std::filesystem::path& file) const;
  Context context();

  /// Gives the answer on standard output, and fails, so that the input stays as it is.
  [[noreturn]] void keep_input(const Answer& answer);
  /// Writes to the output file, whole or not at all, or else to standard output.
  void emit(const Answer& answer);
  void note_what_was_written(const Answer& answer);
  /// A line on standard error.
  void note(std::string_view text);
  bool show_progress(std::string_view task, double done);
  void clear_progress();

  const Command& command_;
  Arguments arguments_;
  const Console& console_;
  std::optional<std::string> output_;
  std::string format_;
  int progress_reports_ = 0;
};

}  // namespace ladders::cli

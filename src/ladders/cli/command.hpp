#pragma once

#include <functional>

#include "ladders/api/write.hpp"
#include "ladders/cli/run.hpp"
#include "ladders/io/arguments.hpp"

namespace ladders::cli {

struct Option {
  std::string_view name;
  /// What to call its value in the help; empty for a flag.
  std::string_view value;
  std::string_view help;
};

inline constexpr Option at_option{"at", "SQUARE", "Ask about a piece that is now on this square"};
inline constexpr Option seed_option{
    "seed", "S", "Repeat an earlier run (default: a fresh seed, which is printed)"};
inline constexpr Option fractions_option{"fractions", "",
                                         "Compute exactly, and give fractions in lowest terms"};
inline constexpr Option normalize_option{
    "normalize", "", "Divide each row of the chain by its sum: for counts or rounded figures"};
inline constexpr Option by_columns_option{"by-columns", "",
                                          "The chain's matrix is transposed: its columns sum to 1"};

class Invocation;

struct Command {
  std::string_view name;
  std::string_view summary;
  /// What comes before the options. A command with a `game` takes all the options of a game.
  std::vector<Option> positionals;
  std::vector<Option> options;
  /// The first is the default.
  std::vector<std::string_view> formats;
  std::vector<std::string_view> examples;
  void (*run)(Invocation& call);
};

inline constexpr Option game_argument{
    "game", "GAME", "A file, - for standard input, or classic (the default), hasbro or empty"};

/// One run of a command: its options, its input, and where its result goes.
class Invocation {
 public:
  /// Checks the format and the place of the output, before any work is done.
  Invocation(const Command& command, Arguments arguments, const Console& console);
  Invocation(const Invocation&) = delete;
  Invocation& operator=(const Invocation&) = delete;
  ~Invocation();

  const Arguments& arguments() const { return arguments_; }
  template <class Options>
  Options options() const {
    return read_options<Options>(arguments_);
  }
  Game game() const;
  /// The first option given that describes a game, if there is one.
  std::optional<std::string> game_option_given() const;
  MarkovChain chain(const std::string& source) const;
  const Context& context() const { return context_; }
  const std::string& format() const { return format_; }
  const std::optional<std::string>& output() const { return output_; }
  /// Without `-o`, the result goes to this file and not to standard output.
  void default_to_file(std::string file);
  /// Throws `InputError` if a file cannot be written, or is one that the command reads.
  void require_fit_for_output(const std::filesystem::path& file) const;

  /// Writes to the output file, whole or not at all, or else to standard output.
  void emit(const std::function<void(std::ostream&)>& write);
  void emit_bytes(std::string_view bytes);
  /// As text, JSON or CSV.
  template <class Result>
  void emit_result(const Result& result) {
    emit([&](std::ostream& out) {
      write_styled(out, result, named<Format>(format_),
                   {.use_color = console_.use_color && !output_});
    });
  }
  /// A line on standard error.
  void note(std::string_view text);

 private:
  bool show_progress(std::string_view task, double done);
  void clear_progress();

  Arguments arguments_;
  const Console& console_;
  std::optional<std::string> output_;
  std::string format_;
  Context context_;
  int progress_reports_ = 0;
};

Command show_command();
Command play_command();
Command simulate_command();
Command analyze_command();
Command distribution_command();
Command position_command();
Command matrix_command();
Command spectrum_command();
Command race_command();
Command plot_command();
Command report_command();
Command sweep_command();
Command design_command();
Command chain_command();

/// Every command, in the order of the help.
std::vector<Command> all_commands();

}  // namespace ladders::cli

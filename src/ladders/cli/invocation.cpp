#include <algorithm>
#include <map>
#include <ostream>

#include "ladders/cli/command.hpp"
#include "ladders/cli/interrupt.hpp"
#include "ladders/cli/output_file.hpp"
#include "ladders/cli/parse.hpp"
#include "ladders/game/built_in.hpp"
#include "ladders/io/game_draft.hpp"
#include "ladders/io/load_chain.hpp"

namespace ladders::cli {
namespace {

/// The format that a file's extension stands for, if it is one that some command writes.
std::optional<std::string> format_by_extension(const std::string& file) {
  const std::map<std::string, std::string> synonyms{{".txt", "text"}, {".tra", "prism"},
                                                    {".gv", "dot"},   {".htm", "html"},
                                                    {".jpg", "jpeg"}, {".jpeg", "jpeg"}};
  const std::string extension = extension_of(file);
  if (synonyms.contains(extension)) return synonyms.at(extension);
  for (const Command& command : all_commands()) {
    if (!extension.empty() && std::ranges::count(command.formats, extension.substr(1)) > 0)
      return extension.substr(1);
  }
  return std::nullopt;
}

std::string choose_format(const Command& command, const Arguments& arguments,
                          const std::optional<std::string>& output) {
  if (const auto index = arguments.read(
          "format", [&](std::string_view word) { return choose(word, command.formats); }))
    return std::string(command.formats[*index]);
  const auto implied = output ? format_by_extension(*output) : std::nullopt;
  const bool is_picture = command.formats.front() == "png";
  if (implied ? std::ranges::count(command.formats, *implied) == 0 : is_picture && output) {
    fail("-o: {} cannot write a file such as {}; choose {} by the extension or with --format",
         command.name, in_quotes(*output),
         listed({command.formats.begin(), command.formats.end()}, "or"));
  }
  return implied.value_or(std::string(command.formats.front()));
}

std::vector<std::filesystem::path> files_read(const Arguments& arguments) {
  std::vector<std::filesystem::path> files;
  for (const std::string_view option : {"game", "file", "chain", "image"}) {
    const auto source = arguments.text(option);
    if (!source || (option == "game" && std::ranges::count(built_in_names, lowercase(*source)) > 0))
      continue;
    files.emplace_back(*source == "-" ? "/dev/stdin" : *source);
    if (extension_of(*source) == ".tra") files.push_back(label_file_of(*source));
  }
  return files;
}

}  // namespace

Invocation::Invocation(const Command& command, Arguments arguments, const Console& console)
    : arguments_(std::move(arguments)), console_(console), output_(arguments_.text("output")) {
  if (output_ == "-") output_.reset();
  format_ = choose_format(command, arguments_, output_);
  if (output_) require_fit_for_output(*output_);
  context_ = {
      .threads = arguments_.read("threads", small_number).value_or(0),
      .progress = [this](std::string_view task, double done) { return show_progress(task, done); },
      .warn = [this](const std::string& message) { note("warning: " + message); },
      .spelling = Spelling::command_line};
  if (arguments_.has("threads")) require_between("--threads", context_.threads, 1, limits::threads);
}

Invocation::~Invocation() { clear_progress(); }

Game Invocation::game() const {
  const auto format = arguments_.read("input-format", [](std::string_view word) {
    return static_cast<GameFormat>(std::min<std::size_t>(
        choose(word, word_list("toml", "json", "table", "csv", "tsv", "txt")), 2));
  });
  GameDraft draft =
      GameDraft::from_source(arguments_.text("game").value_or("classic"), format, console_.in);
  draft.apply(arguments_);
  return std::move(draft).finish();
}

std::optional<std::string> Invocation::game_option_given() const {
  if (const auto source = arguments_.text(game_argument.name)) return in_quotes(*source);
  for (const Option& option : game_options()) {
    if (arguments_.has(option.name)) return fmt::format("--{}", option.name);
  }
  return std::nullopt;
}

MarkovChain Invocation::chain(const std::string& source) const {
  const auto reading = options<MatrixReading>();
  const auto format = arguments_.read("input-format", [](std::string_view word) {
    return static_cast<ChainFormat>(choose(word, word_list("table", "mtx", "tra", "csv")) % 3);
  });
  if (source == "-")
    return parse_chain(read_bytes(console_.in, "standard input"), "standard input",
                       format.value_or(ChainFormat::table), reading);
  return load_chain(source, format, reading);
}

void Invocation::default_to_file(std::string file) {
  if (arguments_.has("output")) return;
  require_fit_for_output(file);
  output_ = std::move(file);
}

void Invocation::require_fit_for_output(const std::filesystem::path& file) const {
  require_writable(file);
  // A game file may replace the game that it is made from: that is how one is edited.
  if (format_ != "toml") require_not_input(file, files_read(arguments_));
}

void Invocation::emit(const std::function<void(std::ostream&)>& write) {
  clear_progress();
  if (output_) return write_whole_file(*output_, write);
  write(console_.out);
  if (!console_.out.flush()) throw std::runtime_error("writing to standard output failed");
}

void Invocation::emit_bytes(std::string_view bytes) {
  emit([&](std::ostream& out) { out << bytes; });
}

void Invocation::note(std::string_view text) {
  clear_progress();
  console_.err << "ladders: " << text << '\n' << std::flush;
}

bool Invocation::show_progress(std::string_view task, double done) {
  // Work that is over in a moment should not flicker.
  constexpr int quiet_reports = 6;
  constexpr int width = 30;
  if (console_.show_progress && ++progress_reports_ > quiet_reports) {
    const int filled =
        done < 0 ? progress_reports_ % width : static_cast<int>(std::clamp(done, 0.0, 1.0) * width);
    const std::string bar = done < 0 ? std::string(filled, ' ') + '#' : std::string(filled, '#');
    interrupt().progress_is_shown = true;
    console_.err << fmt::format("\r{} [{:<{}}] {}\x1b[K", task, bar, width,
                                done < 0 ? "" : fmt::format("{:.0f}%", 100 * done))
                 << std::flush;
  }
  return !interrupt().requested;
}

void Invocation::clear_progress() {
  if (interrupt().progress_is_shown.exchange(false)) console_.err << "\r\x1b[K" << std::flush;
}

}  // namespace ladders::cli

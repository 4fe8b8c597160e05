#include "ladders/front/cli/invocation.hpp"

#include <algorithm>
#include <map>

#include "ladders/base/work/limits.hpp"
#include "ladders/files/chains/load_chain.hpp"
#include "ladders/files/saving/whole_file.hpp"
#include "ladders/front/cli/interrupt.hpp"
#include "ladders/front/cli/subject.hpp"
#include "ladders/front/commands/replacing.hpp"
#include "ladders/rules/chains/square_labels.hpp"

namespace ladders::cli {
namespace {

/// The format that a file's extension stands for, if it is one that some command writes.
std::optional<std::string> format_by_extension(const std::string& file) {
  const std::map<std::string, std::string> synonyms{
      {".txt", "text"},  {".tra", "prism"}, {".gv", "dot"},   {".htm", "html"},
      {".tex", "latex"}, {".jpg", "jpeg"},  {".jpeg", "jpeg"}};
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
          "format", [&](const Node& word) { return choose(text_in(word), command.formats); }))
    return std::string(command.formats[*index]);
  const auto implied = output ? format_by_extension(*output) : std::nullopt;
  const bool is_picture = command.makes == Command::Makes::picture;
  if (implied ? std::ranges::count(command.formats, *implied) == 0 : is_picture && output) {
    fail("-o: {} cannot write a file such as {}; choose {} by the extension or with --format",
         command.name, in_quotes(*output),
         listed({command.formats.begin(), command.formats.end()}, "or"));
  }
  return implied.value_or(std::string(command.formats.front()));
}

}  // namespace

Invocation::Invocation(const Command& command, Arguments arguments, const Console& console)
    : command_(command),
      arguments_(std::move(arguments)),
      console_(console),
      output_(arguments_.get<std::string>("output")) {
  const bool is_unnamed = !output_ && command.makes == Command::Makes::page;
  if (is_unnamed) output_ = fmt::format("{}.html", command.name);
  if (output_ == "-") output_.reset();
  format_ = choose_format(command, arguments_, output_);
  if (!output_) return;
  require_fit_for_output(*output_);
  if (is_unnamed) require_report_replaceable(*output_, "-o");
  if (const auto labels = label_file()) {
    require_fit_for_output(*labels);
    at_place("-o", [&] { require_labels_replaceable(*labels); });
  }
}

Invocation::~Invocation() { clear_progress(); }

void Invocation::run() {
  Request request{.format = format_, .context = context()};
  const Job job = command_.prepare(arguments_);
  if (command_.makes == Command::Makes::picture && !arguments_.has("output") &&
      !arguments_.has("format"))
    fail("{} needs a file to write; add -o {}.png (or .svg, .pdf, .gif)", command_.name,
         lowercase(trim(arguments_.get<std::string>("kind").value_or("picture"))));
  const Subject subject = load_subject(command_, arguments_, console_.in, request.context);
  request.game = subject.game ? &*subject.game : nullptr;
  request.chain = subject.chain ? &*subject.chain : nullptr;
  request.has_lost_jumps = subject.has_lost_jumps;
  request.other_games = subject.other_games;

  interrupt().is_graceful = command_.answers_when_cancelled;
  const Answer answer = job(request);
  interrupt().is_graceful = false;
  if (output_ && (answer.falls_short || interrupt().requested) && is_input(*output_))
    keep_input(answer);
  emit(answer);
  note_what_was_written(answer);
}

Context Invocation::context() {
  const auto threads = arguments_.get<int>("threads");
  if (threads) require_between(mention("threads"), *threads, 1, limits::threads);
  return {
      .threads = threads.value_or(0),
      .progress = [this](std::string_view task, double done) { return show_progress(task, done); },
      .warn = [this](const std::string& message) { note("warning: " + message); },
      .spelling = Spelling::command_line};
}

bool Invocation::is_input(const std::filesystem::path& file) const {
  return is_among(file, files_read(command_, arguments_));
}

std::optional<std::filesystem::path> Invocation::label_file() const {
  if (!has_label_file(format_) || !output_ || extension_of(*output_) != ".tra") return std::nullopt;
  return label_file_of(*output_);
}

void Invocation::require_fit_for_output(const std::filesystem::path& file) const {
  require_writable(file);
  if (!is_input(file)) return;
  // A game file may replace the game that it is made from: that is how one is edited.
  if (format_ != "toml")
    fail("-o: {} is an input of this command, and would be overwritten; choose another name",
         in_quotes(file.string()));
  at_place("-o", [&] { require_game_replaceable(file); });
}

void Invocation::keep_input(const Answer& answer) {
  const std::string file = std::exchange(output_, std::nullopt).value_or("");
  emit(answer);
  fail<std::runtime_error>(
      "{} is left as it was, as {}; the closest board is on standard output", in_quotes(file),
      interrupt().requested ? "the search was interrupted" : "the target was missed");
}

void Invocation::emit(const Answer& answer) {
  clear_progress();
  const TextStyle style{.use_color = console_.use_color && !output_,
                        .digits = answer.digits,
                        .details = arguments_.get<bool>("details").value_or(false),
                        .is_selection = answer.is_selection};
  const auto write = [&](std::ostream& out) { answer.write(out, format_, style); };
  if (!output_) {
    write(console_.out);
    if (!console_.out.flush()) throw std::runtime_error("writing to standard output failed");
    return;
  }
  std::vector<OutputFile> files{{*output_, write, &interrupt().scratch_file}};
  if (const auto labels = label_file())
    files.push_back({*labels, [&](std::ostream& out) { answer.write_labels(out, format_); },
                     &interrupt().companion_scratch_file});
  write_whole_files(files);
}

void Invocation::note_what_was_written(const Answer& answer) {
  if (const auto labels = label_file()) {
    note(fmt::format("the states' numbers are not squares; {} labels them, as in {}",
                     in_quotes(labels->string()), square_label(answer.game->squares)));
  } else if (has_label_file(format_)) {
    note(
        "warning: the states' numbers are not squares, and the file that labels the start, the end "
        "and the squares is only written with -o FILE.tra");
  } else if (output_ && format_ == "mtx") {
    note("the states' numbers are not squares; the file's comments give the square of each");
  } else if (output_ && !answer.remark.empty()) {
    note(fmt::format("wrote {}. {}", printable(*output_), answer.remark));
  } else if (output_ && !arguments_.has("output")) {
    note(fmt::format("wrote {}; open it in a browser", *output_));
  }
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

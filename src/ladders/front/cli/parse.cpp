#include "ladders/front/cli/parse.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <span>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "ladders/files/games/game_draft.hpp"
#include "ladders/front/cli/subject.hpp"

namespace ladders::cli {
namespace {

/// Leaves out the `{false}` that CLI11 writes after the name of a flag such as `--no-bump`.
class HelpFormatter : public CLI::Formatter {
 public:
  std::string make_option_name(const CLI::Option* option, bool is_positional) const override {
    const std::string names = CLI::Formatter::make_option_name(option, is_positional);
    return names.substr(0, names.find("{false}"));
  }
};

class Parser {
 public:
  explicit Parser(const Command& command)
      : command_(command),
        app_(std::string(command.summary), fmt::format("ladders {}", command.name)) {
    app_.allow_extras();
    app_.formatter(std::make_shared<HelpFormatter>());
    app_.get_formatter()->column_width(30);
    app_.set_help_flag("-h,--help", "Show this help");
    add(command.options, "Options");
    add_positional(subject_argument(command));
    if (command.takes_other_games)
      app_.add_option("MORE", other_games_,
                      "For length and cumulative: more games for the same chart")
          ->type_name("");
    const std::string formats = listed({command.formats.begin(), command.formats.end()}, "or");
    const std::array<Option, 4> files{
        {{"input_format", "FORMAT",
          "toml, json or table for a game; table, mtx or tra for a chain"},
         {"format", "FORMAT", formats},
         {"output", "FILE", "Write there; its extension chooses the format"},
         {"threads", "N", "Default: all cores. Never changes a result"}}};
    add(std::span(files).first(command.formats.empty() ? 1 : files.size()), "Input and output");
    if (std::ranges::count(command.formats, "text") > 0)
      add_named({"details", "", "In text, add more digits, the error bounds and the long tables"},
                "Input and output");
    if (command.takes != Command::Takes::chain) {
      add(board_options(), "Board");
      add(rule_options(), "Rules");
    }
    app_.footer(
        fmt::format("Examples:\n  ladders {}", fmt::join(command.examples, "\n  ladders ")));
  }

  std::optional<Arguments> parse(std::vector<std::string> words, std::ostream& out) {
    std::ranges::reverse(words);
    try {
      app_.parse(words);
    } catch (const CLI::CallForHelp&) {
      out << app_.help();
      return std::nullopt;
    } catch (const CLI::ParseError& error) {
      fail("{}; see ladders {} --help", printable(error.what()), command_.name);
    }
    auto extras = app_.remaining();
    // CLI11 obeys the `--` that ends the options, but counts it as left over.
    if (const auto mark = std::ranges::find(extras, "--"); mark != extras.end()) extras.erase(mark);
    if (!extras.empty()) refuse_extra(extras);
    Arguments arguments;
    for (const auto& [name, option] : added_) {
      if (option->count() > 0) arguments.set(name, Node::of(option->results().back()));
    }
    Node others{.kind = Node::Kind::list};
    for (const std::string& source : other_games_) others.children.push_back(Node::of(source));
    if (!other_games_.empty()) arguments.set(other_games_argument, std::move(others));
    return arguments;
  }

 private:
  void add(std::span<const Option> options, const std::string& group) {
    for (const Option& option : options) {
      option.is_positional ? add_positional(option) : add_named(option, group);
    }
  }

  void add_positional(const Option& option) {
    CLI::Option* const added = app_.add_option(std::string(option.value))->type_name("");
    added_.emplace_back(option.name, added->description(std::string(option.help)));
  }

  void add_named(const Option& option, const std::string& group) {
    std::string names =
        fmt::format("{}--{}", option.name == "output" ? "-o," : "", dashed(option.name));
    // A file may have turned a rule on.
    if (option.is_flag() && group == "Rules") names += ",!--no-" + dashed(option.name);
    CLI::Option* const added = option.is_flag()
                                   ? app_.add_flag(names)
                                   : app_.add_option(names)->type_name(std::string(option.value));
    added_.emplace_back(option.name, added->description(std::string(option.help))->group(group));
  }

  [[noreturn]] void refuse_extra(const std::vector<std::string>& extras) const {
    const std::string_view word = extras.front();
    if (std::error_code error; std::filesystem::is_regular_file(word, error))
      fail("{0} reads one {1} file only, and {2} is another; put the whole {1} in one file",
           command_.name, subject_argument(command_).name, in_quotes(word));
    if (!word.starts_with("--"))
      fail("did not expect {}; put a value with spaces in quotes, or see ladders {} --help",
           in_quotes(word), command_.name);
    std::vector<std::string> names;
    names.reserve(added_.size());
    for (const auto& [name, option] : added_) {
      if (option->nonpositional()) names.push_back("--" + dashed(name));
    }
    const std::string_view typed = word.substr(0, word.find('='));
    std::vector<std::string> owners;
    for (const Command& other : all_commands()) {
      if (std::ranges::any_of(other.options, [&](const Option& option) {
            return typed.substr(2) == dashed(option.name);
          }))
        owners.emplace_back(other.name);
    }
    fail("{} has no option {}; {}", command_.name, in_quotes(word),
         owners.empty()
             ? suggestion(typed, std::vector<std::string_view>(names.begin(), names.end()),
                          Otherwise::nearest)
             : "it is an option of " + listed(owners));
  }

  const Command& command_;
  CLI::App app_;
  std::vector<std::pair<std::string_view, const CLI::Option*>> added_;
  std::vector<std::string> other_games_;
};

}  // namespace

std::optional<Arguments> parse(const Command& command, std::vector<std::string> words,
                               std::ostream& out) {
  return Parser(command).parse(std::move(words), out);
}

}  // namespace ladders::cli

#include "ladders/cli/parse.hpp"

#include <algorithm>
#include <array>
#include <span>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

namespace ladders::cli {
namespace {

constexpr std::array<Option, 9> board_options{{
    {"jumps", "JUMPS", "Replace all jumps: '{1:38, 16:6}', 1:38,16:6 or '1->38 16->6'"},
    {"ladders", "JUMPS", "Replace all jumps by these ladders, and those of --snakes"},
    {"snakes", "JUMPS", "Replace all jumps by these snakes, and those of --ladders"},
    {"remove-jumps", "SQUARES", "Remove the jumps that begin on these squares"},
    {"add-jumps", "JUMPS", "Then add these jumps"},
    {"squares", "N", "The last square (default 100)"},
    {"start", "SQUARE", "Where a piece begins (default 0, off the board)"},
    {"columns", "N", "Squares in a row, for drawing"},
    {"name", "TEXT", "The game's name"},
}};

constexpr std::array<Option, 9> rule_options{{
    {"dice", "DICE", "d6 (default), 2d6, faces 1,2,2,3 or weights 1:3,2:1"},
    {"finish", "RULE", "A roll past the end: exact (stay; default), overshoot (win) or bounce"},
    {"chain-jumps", "", "Take a jump that begins where another ends (default), or do not"},
    {"roll-again", "VALUES", "Roll again, in the same turn, after these values"},
    {"streak-limit", "N", "The Nth such value in a turn is not moved, and ends it"},
    {"streak-penalty", "RULE", "What then happens: void (default), undo or restart"},
    {"enter-on", "VALUES", "A piece waits until it rolls one of these"},
    {"enter-moves", "", "The roll that enters is also moved"},
    {"bump", "", "In a race, landing on a piece sends it back"},
}};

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
    for (const Option& option : command.positionals)
      added_.emplace_back(option.name, app_.add_option(std::string(option.value))
                                           ->description(std::string(option.help))
                                           ->type_name(""));
    add(command.options, "Options");
    const std::string formats = listed({command.formats.begin(), command.formats.end()}, "or");
    add(std::array<Option, 4>{{{"format", "FORMAT", formats},
                               {"output", "FILE", "Write there; its extension chooses the format"},
                               {"input-format", "FORMAT",
                                "toml, json or table for a game; table, mtx or tra for a chain"},
                               {"threads", "N", "Default: all cores. Never changes a result"}}},
        "Input and output");
    if (command.positionals.back().name == game_argument.name) {
      add(board_options, "Board");
      add(rule_options, "Rules");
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
    Arguments::Texts texts;
    for (const auto& [name, option] : added_) {
      if (option->count() > 0) texts.emplace(name, option->results().back());
    }
    return Arguments(std::move(texts));
  }

 private:
  void add(std::span<const Option> options, const std::string& group) {
    for (const Option& option : options) {
      const std::string name =
          fmt::format("{}--{}", option.name == "output" ? "-o," : "", option.name);
      const bool has_opposite = option.value.empty() && group == "Rules";
      CLI::Option* added =
          option.value.empty()
              ? app_.add_flag(has_opposite ? fmt::format("{},!--no-{}", name, option.name) : name)
              : app_.add_option(name)->type_name(std::string(option.value));
      added_.emplace_back(option.name, added->description(std::string(option.help))->group(group));
    }
  }

  [[noreturn]] void refuse_extra(const std::vector<std::string>& extras) const {
    const std::string_view word = extras.front();
    if (!word.starts_with("--"))
      fail("did not expect {}; put a value with spaces in quotes, or see ladders {} --help",
           in_quotes(word), command_.name);
    std::vector<std::string> names;
    names.reserve(added_.size());
    for (const auto& [name, option] : added_) names.push_back(fmt::format("--{}", name));
    const auto hint = suggestion(word.substr(0, word.find('=')),
                                 std::vector<std::string_view>(names.begin(), names.end()));
    fail("{} has no option {}; {}", command_.name, in_quotes(word),
         hint.ends_with('?') ? hint : fmt::format("see ladders {} --help", command_.name));
  }

  const Command& command_;
  CLI::App app_;
  std::vector<std::pair<std::string_view, const CLI::Option*>> added_;
};

}  // namespace

std::vector<Option> game_options() {
  std::vector<Option> options(board_options.begin(), board_options.end());
  options.insert(options.end(), rule_options.begin(), rule_options.end());
  return options;
}

std::optional<Arguments> parse(const Command& command, std::vector<std::string> words,
                               std::ostream& out) {
  return Parser(command).parse(std::move(words), out);
}

}  // namespace ladders::cli

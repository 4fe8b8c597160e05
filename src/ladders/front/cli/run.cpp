#include "ladders/front/cli/run.hpp"

#include <unistd.h>

#include <iostream>

#include "ladders/base/work/memory.hpp"
#include "ladders/files/saving/whole_file.hpp"
#include "ladders/front/cli/interrupt.hpp"
#include "ladders/front/cli/invocation.hpp"
#include "ladders/front/cli/parse.hpp"
#include "ladders/front/cli/studio.hpp"

namespace ladders::cli {
namespace {

constexpr int failed = 1;
constexpr int bad_input = 2;

std::vector<const Command*> every_command() {
  std::vector commands{&studio_command()};
  for (const Command& command : all_commands()) commands.push_back(&command);
  return commands;
}

void print_overview(std::ostream& out) {
  out << "Ladders answers questions about Snakes and Ladders, by simulation and exactly.\n\nUsage: "
         "ladders COMMAND [GAME] [options]\n\n";
  for (const Command* command : every_command())
    out << fmt::format("  {:<14}{}\n", command->name, command->summary);
  out << "\nGAME is a file, - for standard input, or classic (the default), hasbro, empty, "
         "goose or pig.\n"
         "ladders COMMAND --help gives a command's options and examples.\n\n"
         "Examples:\n  ladders analyze\n  ladders simulate --games 1e6 --dice 2d6 --finish "
         "bounce\n";
}

void dispatch(const std::vector<std::string>& arguments, const Console& console) {
  const auto commands = every_command();
  std::vector<std::string_view> known(commands.size());
  std::ranges::transform(commands, known.begin(), &Command::name);
  if (arguments.empty())
    fail("a command is missing; use {}, or see ladders --help",
         listed({known.begin(), known.end()}, "or"));
  const std::string& first = arguments.front();
  if (first == "help" && arguments.size() > 1) return dispatch({arguments[1], "--help"}, console);
  if (first == "help" || first == "--help" || first == "-h") return print_overview(console.out);
  if (first == "--version") {
    console.out << "ladders " << version() << '\n';
    return;
  }
  const Command& command = *commands[at_place("the command", [&] { return choose(first, known); })];
  auto parsed = parse(command, {arguments.begin() + 1, arguments.end()}, console.out);
  if (!parsed) return;
  if (&command == &studio_command()) return run_studio(*parsed, console);
  Invocation(command, std::move(*parsed), console).run();
}

}  // namespace

int run(const std::vector<std::string>& arguments, const Console& console) {
  try {
    dispatch(arguments, console);
    return 0;
  } catch (const InputError& error) {
    console.err << "ladders: " << error.message(Spelling::command_line) << '\n';
    return bad_input;
  } catch (const WriteError& error) {
    console.err << "ladders: -o: " << error.what() << '\n';
    return error.had_begun ? failed : bad_input;
  } catch (const std::bad_alloc&) {
    console.err << out_of_memory_line;
  } catch (const std::exception& error) {
    console.err << "ladders: " << error.what() << '\n';
  }
  return failed;
}

int run_process(const std::vector<std::string>& arguments) {
  handle_interrupts();
  reuse_freed_memory();
  const auto setting = [](const char* name) {
    const char* const value = std::getenv(name);
    return std::string_view(value != nullptr ? value : "");
  };
  const bool is_capable = setting("TERM") != "dumb";
  return run(arguments,
             {.in = std::cin,
              .out = std::cout,
              .err = std::cerr,
              .use_color = is_capable && isatty(STDOUT_FILENO) != 0 && setting("NO_COLOR").empty(),
              .show_progress = is_capable && isatty(STDERR_FILENO) != 0});
}

}  // namespace ladders::cli

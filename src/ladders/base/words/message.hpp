#pragma once

// Messages that each front end spells its own way. In a format string, backticks mention an option
// or a setting of the game, perhaps with a value:
//
//   fail("lower `max_turns`, or sample with `games=1e6`")
//
// The text then carries the mentions as marks, until `spelled` turns them into `--games 1e6` or
// `games=1e6`. Backticks in the arguments, which may be a user's text, stay as they are.

#include <fmt/format.h>

#include <string>
#include <string_view>
#include <utility>

#include <vector>
#include "ladders/context.hpp"

namespace ladders {

/// The mention of one option, such as `max_turns`, to pass as an argument.
std::string mention(std::string_view option);

std::string format_message(fmt::string_view format, fmt::format_args arguments);

/// `fmt::format`, with mentions.
template <class... Arguments>
std::string message(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
  // Newer releases of fmt deprecate the conversion, and older ones have no `get`.
#if FMT_VERSION >= 100000
  const fmt::string_view text = format.get();
#else
  const fmt::string_view text = format;
#endif
  return format_message(text, fmt::make_format_args(arguments...));
}

template <class Error = InputError, class... Arguments>
[[noreturn]] void fail(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
  throw Error(message(format, std::forward<Arguments>(arguments)...));
}

/// An error's message with its mentions intact, to build another from.
const std::string& reason(const InputError& error);

/// Calls `body`, and puts `place` before the message of any `InputError` from it.
template <class Body>
auto at_place(std::string_view place, const Body& body) {
  try {
    return body();
  } catch (const InputError& error) {
    fail("{}: {}", place, reason(error));
  }
}

/// A message whose mentions are keys of a game file, whichever front end shows it.
std::string in_terms_of_a_file(std::string text);
/// A message as the user reads it.
std::string spelled(std::string_view text, Spelling spelling);
/// The same in words, for a text that is to be wrapped. A mention is one, so that it can be pasted.
std::vector<std::string> spelled_words(std::string_view text, Spelling spelling);
/// An option's name on the command line, without the dashes before it: `max-turns`.
std::string dashed(std::string_view option);

}  // namespace ladders

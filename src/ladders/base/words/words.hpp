#pragma once

// Reading and writing the small pieces of text that options, files and messages are made of.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ladders/base/words/message.hpp"

namespace ladders {

/// Without white space, no-break spaces included, at either end.
std::string_view trim(std::string_view text);
/// Trimmed, with one plain space for each run of white space within it.
std::string with_single_spaces(std::string_view text);
std::string lowercase(std::string_view text);
/// With its first letter in upper case, to begin a sentence.
std::string capitalized(std::string text);
inline bool is_digit(char c) { return c >= '0' && c <= '9'; }
/// The trimmed pieces between any of `separators`, without the empty ones.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);
/// A user's text with control characters and broken UTF-8 replaced, so that it stays text.
std::string printable(std::string_view text);
/// The start of a user's text: at most `characters` of it, the last an ellipsis if more followed.
std::string shortened(std::string_view text, std::size_t characters);
/// A user's text, printable, shortened and in quotes, for a message.
std::string in_quotes(std::string_view text);

/// Reads `38`, `38.0`, `1e9` or `1_000`; nothing if the text is no whole number that fits.
std::optional<std::int64_t> parse_whole(std::string_view text);
/// The same, but throws `InputError`.
std::int64_t whole_number(std::string_view text);
/// The same for a number that must fit an `int`, such as a square or a face.
int small_number(std::string_view text);

/// `1,000,000`.
std::string grouped(std::int64_t value);
/// `1 turn`, `2,000 turns`.
std::string counted(std::int64_t count, std::string_view noun);
/// A bound on an error to two digits, as in `1.3e-14`, and never rounded down.
std::string bound_text(double error);
/// `right to within 1.3e-14`.
std::string right_to_within(double error);
/// `a, b and c`; a long list ends `and 12 more`.
std::string listed(const std::vector<std::string>& items, std::string_view conjunction = "and");

enum class Otherwise { list, nearest };
/// `did you mean 'x'?` if one choice is near `word`; otherwise all the choices, or the nearest.
std::string suggestion(std::string_view word, std::span<const std::string_view> choices,
                       Otherwise otherwise = Otherwise::list);
/// The index of `word` among `choices`, in any letter case. Throws `InputError`.
std::size_t choose(std::string_view word, std::span<const std::string_view> choices);

}  // namespace ladders

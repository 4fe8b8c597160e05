// Trimming and splitting text, and making a user's text safe to show.

#include <algorithm>

#include "ladders/base/words/unicode.hpp"
#include "ladders/base/words/words.hpp"

namespace ladders {

std::string_view trim(std::string_view text) {
  constexpr std::string_view no_break_space = "\u00a0";
  const auto is_space = [](char c) { return c == ' ' || (c >= '\t' && c <= '\r'); };
  while (!text.empty()) {
    if (is_space(text.front())) {
      text.remove_prefix(1);
    } else if (is_space(text.back())) {
      text.remove_suffix(1);
    } else if (text.starts_with(no_break_space)) {
      text.remove_prefix(no_break_space.size());
    } else if (text.ends_with(no_break_space)) {
      text.remove_suffix(no_break_space.size());
    } else {
      break;
    }
  }
  return text;
}

std::string with_single_spaces(std::string_view text) {
  std::string result;
  for (text = trim(text); !text.empty();) {
    const std::string_view rest = trim(text);
    if (rest.size() < text.size()) result += ' ';
    result += rest.front();
    text = rest.substr(1);
  }
  return result;
}

std::string lowercase(std::string_view text) {
  std::string result(text);
  for (char& c : result) {
    if (c >= 'A' && c <= 'Z') c += 'a' - 'A';
  }
  return result;
}

std::string capitalized(std::string text) {
  if (!text.empty() && text.front() >= 'a' && text.front() <= 'z') text.front() -= 'a' - 'A';
  return text;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> pieces;
  while (!text.empty()) {
    const auto end = std::min(text.find_first_of(separators), text.size());
    if (const auto piece = trim(text.substr(0, end)); !piece.empty()) pieces.push_back(piece);
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return pieces;
}

std::string printable(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const auto [bytes, code, is_valid] = take_character(text);
    const bool is_control = code < 0x20 || (code >= 0x7f && code < 0xa0);
    // Cairo and XML refuse the code points that Unicode reserves as non-characters.
    const bool is_reserved = (code & 0xfffe) == 0xfffe || (code >= 0xfdd0 && code <= 0xfdef);
    result += is_control ? " " : is_reserved || !is_valid ? "\ufffd" : bytes;
  }
  return result;
}

std::string shortened(std::string_view text, std::size_t characters) {
  std::string result;
  for (; !text.empty() && characters > 0; --characters) {
    const auto bytes = take_character(text).bytes;
    result += characters == 1 && !text.empty() ? "…" : bytes;
  }
  return result;
}

std::string in_quotes(std::string_view text) { return "'" + printable(shortened(text, 60)) + "'"; }

}  // namespace ladders

#pragma once

// What Unicode says of text. `native/unicode` asks utf8proc's tables. The core, in `portable`,
// knows the main ranges of characters, and neither folds nor decomposes a letter beyond ASCII.

#include <string>
#include <string_view>
#include <vector>

namespace ladders {

struct Character {
  std::string_view bytes;
  char32_t code = 0;
  /// If not, `bytes` is a single byte that begins no character, and `code` is that of U+FFFD.
  bool is_valid = true;
};

/// Removes and returns the first character of text that is not empty.
Character take_character(std::string_view& text);
/// The offset of the first byte that is not part of UTF-8 text, or else the size.
std::size_t valid_utf8_prefix(std::string_view text);
/// The text in the pieces that a reader takes for characters: a letter with its accents, say.
std::vector<std::string_view> graphemes(std::string_view text);
/// The columns that printable text takes in a terminal: two for CJK and emoji, none for accents.
std::size_t terminal_width(std::string_view text);
/// Whether it has a letter of a script that runs from the right, such as Arabic or Hebrew.
bool has_right_to_left(std::string_view text);
/// Whether it has a letter of a script such as Chinese or Thai, whose lines may break anywhere.
bool is_written_without_spaces(std::string_view text);

// These are what the two builds define differently.

int terminal_columns(char32_t code);
bool runs_from_right(char32_t code);
/// `state` is 0 at the start of a text, and is carried from each pair of characters to the next.
bool begins_grapheme(char32_t previous, char32_t code, int& state);
/// In one case and one Unicode form, for comparing text of any script.
std::string folded(std::string_view text);
/// The code points, with accents apart from their letters.
std::vector<int> decomposed(std::string_view text);

}  // namespace ladders

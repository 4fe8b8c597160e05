#pragma once

#include <filesystem>
#include <iosfwd>
#include <string>
#include <string_view>

#include "ladders/base/words/message.hpp"

namespace ladders {

/// These throw `InputError` if the input cannot be read or is past the limit on its size.
std::string read_bytes(const std::filesystem::path& file);
std::string read_bytes(std::istream& input, std::string_view name);

/// The bytes without a byte order mark. Throws `InputError` unless they are UTF-8 text.
std::string_view as_text(std::string_view bytes, std::string_view name);

/// Such as `.csv`, whatever the case in the name.
std::string extension_of(const std::filesystem::path& file);
/// `board.csv, line 3`.
std::string line_place(std::string_view name, std::size_t line);

/// Where the first of two characters is, or else the size. Quick on long lines.
std::size_t find_either(std::string_view text, char one, char other);

/// The lines of a text that hold something, trimmed, whatever ends them. A line runs on to the end
/// of any cell in quotes that holds a line break.
class LineReader {
 public:
  /// `unit` is what messages call a line.
  LineReader(std::string_view text, std::string_view name, std::string_view unit = "line")
      : rest_(text), name_(name), unit_(unit) {}

  /// Moves to the next line; false at the end.
  bool next();
  /// The same, but past lines that begin with `mark`.
  bool next_skipping(char mark);
  /// Whether the line begins with a hash sign that is not a spreadsheet's error, such as `#N/A`.
  bool is_comment() const;
  std::string_view text() const { return text_; }
  /// The line with the white space at its ends, in which a tab may stand for an empty cell.
  std::string_view raw() const { return raw_; }
  std::size_t number() const { return number_; }
  std::string_view name() const { return name_; }
  std::string place() const { return fmt::format("{}, {} {}", name_, unit_, number_); }

 private:
  std::string_view rest_;
  std::string_view name_;
  std::string_view unit_;
  std::string_view raw_;
  std::string_view text_;
  std::size_t number_ = 0;
};

/// Calls `body`, and blames its errors on the current line.
template <class Body>
auto on_line(const LineReader& line, const Body& body) {
  try {
    return body();
  } catch (const InputError& error) {
    throw InputError(line.place() + ": " + reason(error));
  }
}

}  // namespace ladders

#include "ladders/files/text/text_file.hpp"

#include <algorithm>
#include <array>
#include <fstream>

#include "ladders/base/words/unicode.hpp"
#include "ladders/base/words/words.hpp"
#include "ladders/base/work/limits.hpp"
#include "ladders/base/work/memory.hpp"

namespace ladders {
namespace {

void require_file_size(std::uintmax_t bytes, std::string_view name) {
  if (bytes > limits::file_bytes)
    fail("{}: the input is over the limit of {} MB; check that it is the right file", name,
         limits::file_bytes >> 20);
}

std::string read_rest(std::istream& input, std::string_view name, std::size_t likely_size) {
  std::string bytes;
  bytes.reserve(likely_size);
  prefer_huge_pages(bytes.data(), likely_size);
  std::array<char, 1 << 16> chunk{};
  while (input.read(chunk.data(), chunk.size()).gcount() > 0) {
    require_file_size(bytes.size() + input.gcount(), name);
    bytes.append(chunk.data(), input.gcount());
  }
  if (input.bad()) fail("{}: reading failed part of the way; check the file", name);
  return bytes;
}

/// The place of the quote that ends a cell which begins at `open`; `npos` if none does.
std::size_t closing_quote(std::string_view text, std::size_t open) {
  auto close = text.find('"', open + 1);
  while (close != std::string_view::npos && text.substr(close).starts_with("\"\""))
    close = text.find('"', close + 2);
  const bool ends_cell =
      close != std::string_view::npos &&
      (close + 1 == text.size() ||
       std::string_view(",;\t\r\n").find(text[close + 1]) != std::string_view::npos);
  return ends_cell ? close : std::string_view::npos;
}

std::size_t end_of_line(std::string_view text) {
  std::size_t end = find_either(text, '\n', '\r');
  if (text.starts_with("# ")) return end;
  for (auto open = text.substr(0, end).find('"'); open != std::string_view::npos;
       open = text.substr(0, end).find('"', open + 1)) {
    const bool begins_cell =
        open == 0 || std::string_view(",;\t").find(text[open - 1]) != std::string_view::npos;
    const auto close = begins_cell ? closing_quote(text, open) : std::string_view::npos;
    if (close == std::string_view::npos) break;
    if (close > end) end = close + find_either(text.substr(close), '\n', '\r');
    open = close;
  }
  return end;
}

}  // namespace

std::string read_bytes(const std::filesystem::path& file) {
  const std::string name = printable(file.string());
  std::error_code error;
  if (std::filesystem::is_directory(file, error))
    fail("{}: this is a folder; name a file in it", name);
  const auto size = std::filesystem::file_size(file, error);
  if (!error) require_file_size(size, name);
  std::ifstream input(file, std::ios::binary);
  if (!input)
    fail("{}: cannot be read ({}); check the name and its permissions", name,
         std::generic_category().message(errno));
  return read_rest(input, name, error ? 0 : size);
}

std::string read_bytes(std::istream& input, std::string_view name) {
  return read_rest(input, name, 0);
}

std::string_view as_text(std::string_view bytes, std::string_view name) {
  if (bytes.starts_with("PK\3\4") || bytes.starts_with("\xd0\xcf\x11\xe0"))
    fail(
        "{}: this is a workbook or another archive, and not text; in a spreadsheet, save the sheet "
        "as \"CSV UTF-8\"",
        name);
  if (const auto valid = valid_utf8_prefix(bytes); valid < bytes.size()) {
    fail(
        "{}: this is not UTF-8 text; save the file with the encoding UTF-8 (in a spreadsheet, as "
        "\"CSV UTF-8\")",
        line_place(name, 1 + std::ranges::count(bytes.substr(0, valid), '\n')));
  }
  constexpr std::string_view byte_order_mark = "\ufeff";
  while (bytes.starts_with(byte_order_mark)) bytes.remove_prefix(byte_order_mark.size());
  return bytes;
}

std::string extension_of(const std::filesystem::path& file) {
  return lowercase(file.extension().string());
}

std::string line_place(std::string_view name, std::size_t line) {
  return line == 0 ? std::string(name) : fmt::format("{}, line {}", name, line);
}

std::size_t find_either(std::string_view text, char one, char other) {
  // In pieces, so that a character that never comes is not sought through a whole file.
  constexpr std::size_t piece = 256;
  for (std::size_t begin = 0; begin < text.size(); begin += piece) {
    const auto part = text.substr(begin, piece);
    const auto first = part.find(one);
    const auto found = std::min(first, part.substr(0, first).find(other));
    if (found != std::string_view::npos) return begin + found;
  }
  return text.size();
}

bool LineReader::next() {
  while (!rest_.empty()) {
    // The last line may have run on over several.
    number_ += raw_.find('\n') == std::string_view::npos ? 0 : std::ranges::count(raw_, '\n');
    raw_ = rest_.substr(0, end_of_line(rest_));
    rest_.remove_prefix(raw_.size());
    rest_.remove_prefix(std::min<std::size_t>(rest_.size(), rest_.starts_with("\r\n") ? 2 : 1));
    ++number_;
    text_ = trim(raw_);
    // Text that is copied from Markdown comes between fences.
    if (text_.starts_with("```")) continue;
    // A spreadsheet saves an empty row as its separators, and DOS ends a file with Ctrl-Z.
    if (text_.find_first_not_of(",; \t\"\x1a") != std::string_view::npos) return true;
  }
  return false;
}

bool LineReader::is_comment() const {
  constexpr std::array errors{"#DIV/0!", "#N/A",    "#NAME?",  "#NULL!", "#NUM!",
                              "#REF!",   "#VALUE!", "#SPILL!", "#CALC!"};
  return text_.starts_with('#') &&
         std::ranges::none_of(errors, [&](const char* error) { return text_.starts_with(error); });
}

bool LineReader::next_skipping(char mark) {
  while (next()) {
    if (mark == '#' ? !is_comment() : !text_.starts_with(mark)) return true;
  }
  return false;
}

}  // namespace ladders

#include "ladders/io/text_file.hpp"

#include <algorithm>
#include <array>
#include <fstream>

#include "ladders/base/limits.hpp"
#include "ladders/base/words.hpp"

namespace ladders {
namespace {

void require_file_size(std::uintmax_t bytes, std::string_view name) {
  if (bytes > limits::file_bytes)
    fail("{}: the input is over the limit of {} MB; check that it is the right file", name,
         limits::file_bytes >> 20);
}

}  // namespace

std::string read_bytes(const std::filesystem::path& file) {
  const std::string name = printable(file.string());
  std::error_code error;
  if (std::filesystem::is_directory(file, error))
    fail("{}: this is a folder; name a file in it", name);
  if (const auto size = std::filesystem::file_size(file, error); !error)
    require_file_size(size, name);
  std::ifstream input(file, std::ios::binary);
  if (!input)
    fail("{}: cannot be read ({}); check the name and its permissions", name,
         std::generic_category().message(errno));
  return read_bytes(input, name);
}

std::string read_bytes(std::istream& input, std::string_view name) {
  std::string bytes;
  std::array<char, 1 << 16> chunk{};
  while (input.read(chunk.data(), chunk.size()).gcount() > 0) {
    require_file_size(bytes.size() + input.gcount(), name);
    bytes.append(chunk.data(), input.gcount());
  }
  if (input.bad()) fail("{}: reading failed part of the way; check the file", name);
  return bytes;
}

std::string_view as_text(std::string_view bytes, std::string_view name) {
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

bool LineReader::next() {
  while (!rest_.empty()) {
    raw_ = {rest_.begin(),
            std::ranges::find_if(rest_, [](char c) { return c == '\n' || c == '\r'; })};
    rest_.remove_prefix(raw_.size());
    rest_.remove_prefix(std::min<std::size_t>(rest_.size(), rest_.starts_with("\r\n") ? 2 : 1));
    ++number_;
    text_ = trim(raw_);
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

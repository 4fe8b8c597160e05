#include "ladders/presentation/data/writers.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <ostream>
#include <utility>

#include "ladders/base/words/words.hpp"
#include "ladders/files/text/documents.hpp"

namespace ladders {
namespace {

/// Collects text, and passes it on in large pieces.
class Buffer {
 public:
  explicit Buffer(std::ostream* out = nullptr) : out_(out) {}

  Buffer& operator<<(std::string_view text) {
    constexpr std::size_t piece = 1 << 16;
    text_ += text;
    if (out_ != nullptr && text_.size() > piece) flush();
    return *this;
  }
  /// The shortest digits that read back as the same number.
  template <class Arithmetic>
  void number(Arithmetic value) {
    std::array<char, 32> digits{};
    const std::string_view text(
        digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr);
    text_ += text;
    // A long run of digits would be read back as an integer, and not as this double.
    if (std::is_floating_point_v<Arithmetic> && text.find_first_of(".e") == std::string_view::npos)
      text_ += ".0";
  }
  void flush() {
    out_->write(text_.data(), std::ssize(text_));
    text_.clear();
  }
  std::string take() { return std::move(text_); }

 private:
  std::ostream* out_;
  std::string text_;
};

bool is_container(const Value& value) {
  return std::holds_alternative<Object>(value.data) || std::holds_alternative<Table>(value.data) ||
         std::holds_alternative<Sequence>(value.data) ||
         std::holds_alternative<Mapping>(value.data);
}

/// Lists of numbers and rows of tables stay on one line; the rest is indented.
class JsonWriter {
 public:
  explicit JsonWriter(Buffer& out, bool is_one_line = false)
      : out_(out), is_one_line_(is_one_line) {}

  void write(const Value& value) {
    std::visit(
        Overloaded{[&](std::monostate) { out_ << "null"; }, [&](Waiting) { out_ << "null"; },
                   [&](bool truth) { out_ << (truth ? "true" : "false"); },
                   [&](std::int64_t whole_value) { out_.number(whole_value); },
                   [&](std::uint64_t whole_value) { out_.number(whole_value); },
                   [&](const Number& number) { write_number(number); },
                   [&](const std::string& text) { write_string(text); },
                   [&](const List& list) {
                     items("[]", list.size(), false, [&](std::size_t i) { write(list[i]); });
                   },
                   [&](const Object& object) {
                     fields(object.size(), true,
                            [&](std::size_t i) -> const Field& { return object[i]; });
                   },
                   [&](const Mapping& mapping) { fields(mapping.size, false, mapping.entry); },
                   [&](const Sequence& sequence) {
                     items("[]", sequence.size, sequence.size > 0 && is_container(sequence.item(0)),
                           [&](std::size_t i) { write(sequence.item(i)); });
                   },
                   [&](const Table& table) {
                     items("[]", table.size, true,
                           [&](std::size_t i) { write_row(table.columns, table.row(i)); });
                   }},
        value.data);
  }

 private:
  void write_number(const Number& number) {
    if (number.exact() != nullptr) {
      write_string(number.exact()->to_string());
    } else if (std::isfinite(number.value())) {
      out_.number(number.value());
    } else {
      out_ << "null";
    }
  }

  void write_string(std::string_view text) {
    if (std::ranges::all_of(text,
                            [](char c) { return c >= ' ' && c < 0x7f && c != '"' && c != '\\'; })) {
      out_ << "\"" << text << "\"";
    } else {
      out_ << json_string(text);
    }
  }

  void separate(bool is_first, bool on_own_line) {
    on_own_line = on_own_line && !is_one_line_;
    if (!is_first) out_ << (on_own_line ? "," : ", ");
    if (on_own_line) out_ << "\n" << indent_;
  }

  template <class Body>
  void bracket(std::string_view brackets, bool on_own_lines, const Body& body) {
    out_ << brackets.substr(0, 1);
    indent_ += "  ";
    body();
    indent_.resize(indent_.size() - 2);
    separate(true, on_own_lines);
    out_ << brackets.substr(1);
  }

  template <class WriteItem>
  void items(std::string_view brackets, std::size_t count, bool on_own_lines,
             const WriteItem& write_item) {
    bracket(brackets, on_own_lines && count > 0, [&] {
      for (std::size_t i = 0; i < count; ++i) {
        separate(i == 0, on_own_lines);
        write_item(i);
      }
    });
  }

  template <class FieldAt>
  void fields(std::size_t count, bool on_own_lines, const FieldAt& field_at) {
    bracket("{}", on_own_lines, [&] {
      bool is_first = true;
      for (std::size_t i = 0; i < count; ++i) {
        const auto& [key, value] = field_at(i);
        if (value.is_left_out()) continue;
        separate(std::exchange(is_first, false), on_own_lines);
        write_string(key);
        out_ << ": ";
        write(value);
      }
    });
  }

  void write_row(const std::vector<std::string>& columns, const List& row) {
    fields(columns.size(), false, [&](std::size_t i) { return std::tie(columns[i], row[i]); });
  }

  Buffer& out_;
  bool is_one_line_;
  std::string indent_;
};

void write_text_cell(Buffer& out, std::string_view text) {
  const bool is_formula =
      !text.empty() && std::string_view("=+-@\t\r").find(text.front()) != std::string_view::npos &&
      !Rational::parse(text);
  const bool needs_quotes = text.find_first_of(",;\"\t\r\n") != std::string_view::npos;
  out << (needs_quotes ? "\"" : "") << (is_formula ? "'" : "");
  for (const char& c : text) out << (c == '"' ? "\"\"" : std::string_view(&c, 1));
  out << (needs_quotes ? "\"" : "");
}

void write_cell(Buffer& out, const Value& cell) {
  const auto* number = std::get_if<Number>(&cell.data);
  if (const auto* text = std::get_if<std::string>(&cell.data)) {
    write_text_cell(out, *text);
  } else if (std::holds_alternative<Waiting>(cell.data)) {
    out << "waiting";
  } else if (number != nullptr && number->exact() != nullptr) {
    out << number->exact()->to_string();
  } else if (number != nullptr && !std::isfinite(number->value())) {
    out << (std::isnan(number->value()) ? "" : number->value() > 0 ? "inf" : "-inf");
  } else if (is_container(cell) || std::holds_alternative<List>(cell.data)) {
    Buffer json;
    JsonWriter(json, /*is_one_line=*/true).write(cell);
    write_text_cell(out, json.take());
  } else if (!std::holds_alternative<std::monostate>(cell.data)) {
    JsonWriter(out).write(cell);
  }
}

/// TOML's strings, numbers and lists are JSON's, but for the delete character.
void write_toml_field(Buffer& out, const Field& field) {
  Buffer value;
  JsonWriter(value).write(field.value);
  const bool is_bare = std::ranges::all_of(
      field.key, [](char c) { return is_digit(c) || (c >= 'a' && c <= 'z') || c == '_'; });
  out << (is_bare ? field.key : json_string(field.key)) << " = ";
  for (const char& c : value.take()) out << (c == 0x7f ? "\\u007f" : std::string_view(&c, 1));
  out << "\n";
}

}  // namespace

void write_json(std::ostream& out, const Value& value) {
  Buffer buffer(&out);
  JsonWriter(buffer).write(value);
  (buffer << "\n").flush();
}

void write_csv(std::ostream& out, const Table& table) {
  Buffer buffer(&out);
  const auto write_line = [&](const List& cells) {
    for (std::size_t column = 0; column < table.columns.size(); ++column)
      write_cell(buffer << (column == 0 ? "" : ","), cells[column]);
    buffer << "\n";
  };
  write_line({table.columns.begin(), table.columns.end()});
  for (std::size_t row = 0; row < table.size; ++row) write_line(table.row(row));
  buffer.flush();
}

std::string toml_text(const Object& object) {
  Buffer out;
  for (const Field& field : object) {
    if (const auto* mapping = std::get_if<Mapping>(&field.value.data)) {
      out << "\n[" << field.key << "]\n";
      for (std::size_t i = 0; i < mapping->size; ++i) write_toml_field(out, mapping->entry(i));
    } else if (const auto* section = std::get_if<Object>(&field.value.data)) {
      out << "\n[" << field.key << "]\n";
      for (const Field& inner : *section) write_toml_field(out, inner);
    } else {
      write_toml_field(out, field);
    }
  }
  return out.take();
}

}  // namespace ladders

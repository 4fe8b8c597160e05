#include <nlohmann/json.hpp>

#include <algorithm>
#include <sstream>
#include <utility>

#include "ladders/base/words/words.hpp"
#include "ladders/base/work/limits.hpp"
#include "ladders/files/text/documents.hpp"
#include "ladders/files/text/text_file.hpp"

namespace ladders {
namespace {

/// Builds the tree from the parser's events, as its own tree would drop a repeated key in silence.
class NodeBuilder : public nlohmann::json::json_sax_t {
 public:
  /// `source` is what the parser reads `text` through, and so shows how far it has come.
  NodeBuilder(std::string_view text, std::streambuf& source, std::string_view name)
      : text_(text), source_(source), name_(name) {}

  Node take() { return std::move(open_.front().children.front()); }

  bool null() override { return add({}); }
  bool boolean(bool value) override { return add(Node::of(value)); }
  bool number_integer(number_integer_t value) override { return add(Node::of(value)); }
  bool number_unsigned(number_unsigned_t value) override {
    if (!std::in_range<std::int64_t>(value)) return add(Node::of(std::to_string(value)));
    return number_integer(static_cast<std::int64_t>(value));
  }
  /// Kept as it was written, as a weight may have more digits than a double.
  bool number_float(number_float_t /*value*/, const string_t& text) override {
    return add(Node::of(text));
  }
  bool string(string_t& text) override { return add(Node::of(text)); }
  bool binary(binary_t& /*value*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return open(Node::Kind::map); }
  bool start_array(std::size_t /*size*/) override { return open(Node::Kind::list); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }
  bool key(string_t& text) override {
    key_ = text;
    return true;
  }
  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const nlohmann::json::exception& error) override {
    const std::string_view message = error.what();
    const auto cause = message.substr(std::min(message.find(" - "), message.size() - 3) + 3);
    fail(
        "{}: this is not valid JSON ({}); keys need double quotes, and no comma may follow the "
        "last item",
        line_place(name_, 1 + std::ranges::count(text_.substr(0, position - 1), '\n')),
        printable(shortened(cause.empty() ? message : cause, 120)));
  }

 private:
  /// That of the token just read. After a number the parser is one character past it.
  std::uint32_t line() {
    const auto unread = std::max<std::streamsize>(source_.in_avail(), 0);
    for (; counted_ + 1 + unread < std::ssize(text_); ++counted_) {
      if (text_[counted_] == '\n') ++line_;
    }
    return line_;
  }
  bool add(Node node) {
    node.line = line();
    node.key = std::exchange(key_, {});
    open_.back().children.push_back(std::move(node));
    return true;
  }

  bool open(Node::Kind kind) {
    if (std::ssize(open_) > limits::nesting) refuse_nesting(name_);
    open_.push_back({.kind = kind, .line = line(), .key = std::exchange(key_, {})});
    return true;
  }
  bool close() {
    Node node = std::move(open_.back());
    open_.pop_back();
    open_.back().children.push_back(std::move(node));
    return true;
  }

  std::string_view text_;
  std::streambuf& source_;
  std::string_view name_;
  std::vector<Node> open_{1};
  std::string key_;
  std::ptrdiff_t counted_ = 0;
  std::uint32_t line_ = 1;
};

}  // namespace

Node parse_json(std::string_view text, std::string_view name) {
  std::istringstream source{std::string(text)};
  NodeBuilder builder(text, *source.rdbuf(), name);
  nlohmann::json::sax_parse(source, &builder, nlohmann::json::input_format_t::json, /*strict=*/true,
                            /*ignore_comments=*/true);
  return builder.take();
}

std::string json_string(std::string_view text) {
  return nlohmann::json(text).dump(-1, ' ', /*ensure_ascii=*/false,
                                   nlohmann::json::error_handler_t::replace);
}

}  // namespace ladders

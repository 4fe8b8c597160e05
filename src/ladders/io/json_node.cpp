#include <nlohmann/json.hpp>

#include <algorithm>
#include <utility>

#include "ladders/base/limits.hpp"
#include "ladders/base/words.hpp"
#include "ladders/io/node.hpp"
#include "ladders/io/text_file.hpp"

namespace ladders {
namespace {

/// Builds the tree from the parser's events, as its own tree would drop a repeated key in silence.
class NodeBuilder : public nlohmann::json::json_sax_t {
 public:
  NodeBuilder(std::string_view text, std::string_view name) : text_(text), name_(name) {}

  Node take() { return std::move(open_.front().children.front()); }

  bool null() override { return add({}); }
  bool boolean(bool value) override { return scalar(fmt::to_string(value)); }
  bool number_integer(number_integer_t value) override { return scalar(fmt::to_string(value)); }
  bool number_unsigned(number_unsigned_t value) override { return scalar(fmt::to_string(value)); }
  bool number_float(number_float_t /*value*/, const string_t& text) override {
    return scalar(text);
  }
  bool string(string_t& text) override { return scalar(text); }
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
  bool add(Node node) {
    node.key = std::exchange(key_, {});
    open_.back().children.push_back(std::move(node));
    return true;
  }
  bool scalar(std::string text) {
    return add({.kind = Node::Kind::scalar, .text = std::move(text)});
  }
  bool open(Node::Kind kind) {
    if (std::ssize(open_) > limits::nesting) refuse_nesting(name_);
    open_.push_back({.kind = kind, .key = std::exchange(key_, {})});
    return true;
  }
  bool close() {
    Node node = std::move(open_.back());
    open_.pop_back();
    open_.back().children.push_back(std::move(node));
    return true;
  }

  std::string_view text_;
  std::string_view name_;
  std::vector<Node> open_{1};
  std::string key_;
};

}  // namespace

Node parse_json(std::string_view text, std::string_view name) {
  NodeBuilder builder(text, name);
  nlohmann::json::sax_parse(text, &builder, nlohmann::json::input_format_t::json, /*strict=*/true,
                            /*ignore_comments=*/true);
  return builder.take();
}

std::string json_string(std::string_view text) {
  return nlohmann::json(text).dump(-1, ' ', /*ensure_ascii=*/false,
                                   nlohmann::json::error_handler_t::replace);
}

}  // namespace ladders

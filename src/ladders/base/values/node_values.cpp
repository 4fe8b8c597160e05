#include "ladders/base/values/node_values.hpp"

#include <boost/algorithm/string/replace.hpp>

#include <charconv>
#include <cmath>
#include <utility>

#include "ladders/base/work/limits.hpp"

namespace ladders {
namespace {

template <class T>
const T* scalar_if(const Node& node) {
  return node.kind == Node::Kind::scalar ? std::get_if<T>(&node.scalar) : nullptr;
}

/// Calls `visit(item)` for each of `items_in(node)`, without holding them all.
template <class Visit>
void for_each_item(const Node& node, const Visit& visit) {
  if (node.kind == Node::Kind::list) {
    for (const Node& child : node.children) for_each_item(child, visit);
  } else if (const auto* text = scalar_if<std::string>(node)) {
    for (const auto word : split(*text, ",; \t\r\n[](){}")) visit(Node::of(std::string(word)));
  } else if (node.kind == Node::Kind::scalar) {
    visit(node);
  } else {
    fail("expected a list of values here, not a table or null");
  }
}

/// The first and the last number of an item, which are the same unless it is a range.
std::pair<std::int64_t, std::int64_t> range_in(const Node& item) {
  const auto* text = scalar_if<std::string>(item);
  const auto dots = text != nullptr ? text->find("..") : std::string::npos;
  if (dots == std::string::npos) return {whole_in(item), whole_in(item)};
  const auto first = whole_number(text->substr(0, dots));
  const auto last = whole_number(text->substr(dots + 2));
  if (last < first)
    fail("the range {} runs backwards; put the smaller number first", in_quotes(*text));
  return {first, last};
}

}  // namespace

std::string text_in(const Node& node) {
  if (node.kind != Node::Kind::scalar) fail("expected one value here, not a list, a table or null");
  return std::visit([](const auto& value) { return fmt::to_string(value); }, node.scalar);
}

bool truth_in(const Node& node) {
  if (const auto* truth = scalar_if<bool>(node)) return *truth;
  return choose(text_in(node), word_list("false", "true", "no", "yes", "0", "1")) % 2 == 1;
}

std::int64_t whole_in(const Node& node) {
  const auto* value = scalar_if<std::int64_t>(node);
  return value != nullptr ? *value : whole_number(text_in(node));
}

int small_in(const Node& node) {
  const auto* value = scalar_if<std::int64_t>(node);
  if (value != nullptr && std::in_range<int>(*value)) return static_cast<int>(*value);
  return small_number(text_in(node));
}

std::uint64_t seed_in(const Node& node) {
  // The upper half of the seeds fits no `Node`, and comes as digits.
  const std::string text = text_in(node);
  std::uint64_t seed = 0;
  const auto plain = std::from_chars(text.data(), text.data() + text.size(), seed);
  if (plain.ec == std::errc{} && plain.ptr == text.data() + text.size()) return seed;
  const auto typed = parse_whole(text);
  if (!typed || *typed < 0)
    fail("{} is not a seed; give a whole number from 0 to 2^64 - 1", in_quotes(text));
  return *typed;
}

double real_in(const Node& node) {
  if (const auto* real = scalar_if<double>(node); real != nullptr && std::isfinite(*real))
    return *real;
  const std::string text = text_in(node);
  const auto value = Rational::parse(trim(text).substr(0, 400));
  if (!value) fail("{} is not a number; write one such as 25, 0.05 or 5e-7", in_quotes(text));
  return value->to_double();
}

void refuse_bare_number_as_dice(std::string_view text) {
  const auto value = parse_whole(text);
  if (value == 1)
    fail("1 could mean one die or a single face; write d6 for the one, or 1:1 for the other");
  if (value > 1) {
    fail(
        "{0} could mean a die with {0} sides or a single face; write d{0} for the one, or {0}:1 "
        "for the other",
        *value);
  }
}

std::string joined_text_in(const Node& node, std::string_view separator) {
  if (node.kind == Node::Kind::scalar) return text_in(node);
  std::vector<std::string> items;
  items.reserve(node.children.size());
  for (const Node& item : node.children)
    items.push_back((node.kind == Node::Kind::map ? item.key + ":" : "") + text_in(item));
  return fmt::to_string(fmt::join(items, separator));
}

Dice dice_in(const Node& node) {
  if (node.kind == Node::Kind::scalar) {
    const std::string text = text_in(node);
    refuse_bare_number_as_dice(text);
    return Dice(text);
  }
  // Dice keep the text that they are made from, to be written back.
  return Dice(joined_text_in(node, ","));
}

std::vector<Node> items_in(const Node& node) {
  std::vector<Node> items;
  for_each_item(node, [&](const Node& item) { items.push_back(item); });
  return items;
}

Node with_tight_sums(Node node) {
  for (Node& child : node.children) child = with_tight_sums(std::move(child));
  if (auto* const text = std::get_if<std::string>(&node.scalar)) {
    *text = with_single_spaces(*text);
    for (const char* const loose : {" +", "+ "}) boost::replace_all(*text, loose, "+");
  }
  return node;
}

bool is_sum(const Node& item) {
  const auto* const text = scalar_if<std::string>(item);
  // A plus sign may also begin a number, or its exponent.
  return text != nullptr && text->find('+', 1) != std::string::npos && !parse_whole(*text);
}

std::vector<std::int64_t> wholes_in(const Node& node) {
  std::vector<std::int64_t> values;
  for_each_item(node, [&](const Node& item) {
    const auto [first, last] = range_in(item);
    const auto span = static_cast<std::uint64_t>(last) - static_cast<std::uint64_t>(first);
    if (span > limits::rows || span + values.size() > limits::rows)
      fail("this lists over {} values; list fewer", grouped(limits::rows));
    for (std::int64_t step = 0; step <= static_cast<std::int64_t>(span); ++step)
      values.push_back(first + step);
  });
  return values;
}

std::vector<int> smalls_in(const Node& node) {
  std::vector<int> values;
  for (const auto value : wholes_in(node)) values.push_back(small_in(Node::of(value)));
  return values;
}

}  // namespace ladders

#include <algorithm>
#include <map>

#include "ladders/base/limits.hpp"
#include "ladders/base/scalar.hpp"
#include "ladders/base/words.hpp"
#include "ladders/game.hpp"

namespace ladders {
namespace {

using Weights = std::map<int, Rational>;

constexpr std::string_view dice_forms =
    "write d6, 2d6, a list of faces such as 1,2,2,3, or weights such as 1:3,2:1";

void require_face_count(std::int64_t faces) {
  if (faces > limits::faces)
    fail("the dice have {} values, and the limit is {}; use fewer", grouped(faces),
         grouped(limits::faces));
}

Weights sums_of_dice(std::int64_t count, std::int64_t sides) {
  require_between("the number of dice", count, 1, limits::dice_count);
  require_between("the number of sides", sides, 1, limits::faces);
  require_face_count(count * (sides - 1) + 1);
  std::vector<Rational> ways{1};
  for (std::int64_t die = 0; die < count; ++die) {
    std::vector<Rational> next(ways.size() + sides - 1);
    Rational window;
    for (std::int64_t sum = 0; sum < std::ssize(next); ++sum) {
      if (sum < std::ssize(ways)) window += ways[sum];
      if (sum >= sides) window -= ways[sum - sides];
      next[sum] = window;
    }
    ways = std::move(next);
  }
  Weights weights;
  for (std::int64_t sum = 0; sum < std::ssize(ways); ++sum)
    weights[static_cast<int>(sum + count)] = ways[sum];
  return weights;
}

Rational parse_weight(std::string_view text) {
  const auto weight =
      std::ssize(text) <= 2 * limits::weight_digits ? Rational::parse(text) : std::nullopt;
  if (!weight)
    fail("{} is not a weight; write a number such as 3, 0.25 or 1/2, of up to {} digits",
         in_quotes(text), limits::weight_digits);
  if (*weight < 0) fail("the weight {} is negative; use 0 or more", in_quotes(text));
  return *weight;
}

/// Without the white space around each colon and slash, so that any other white space separates.
std::string tightened(std::string_view text) {
  const auto binds = [](char c) { return c == ':' || c == '/'; };
  std::string result;
  for (const auto word : split(text, " \t\r\n")) {
    if (!result.empty() && !binds(result.back()) && !binds(word.front())) result += ' ';
    result += word;
  }
  return result;
}

Weights listed_faces(const std::vector<std::string_view>& items) {
  const bool has_weights = items.front().find(':') != std::string_view::npos;
  Weights weights;
  for (const auto item : items) {
    const auto colon = item.find(':');
    if ((colon != std::string_view::npos) != has_weights) {
      fail(
          "only some faces have a weight; give one to each, with a point for decimals, as in "
          "1:0.5,2:1");
    }
    const auto value = parse_whole(item.substr(0, colon));
    if (!value) fail("{} is not a face; {}", in_quotes(item), dice_forms);
    require_between("a face", *value, -limits::face_value, limits::face_value);
    weights[static_cast<int>(*value)] += has_weights ? parse_weight(item.substr(colon + 1)) : 1;
    require_face_count(std::ssize(weights));
  }
  return weights;
}

void require_short(const Rational& total) {
  if (to_wide(total.denominator()).log10() <= limits::weight_digits) return;
  fail("the chances need a common denominator of over {} digits; round the weights",
       limits::weight_digits);
}

}  // namespace

Dice::Dice(std::string_view text) {
  const auto typed = tightened(lowercase(trim(text)));
  Weights weights;
  if (const auto mark = typed.find('d'); mark != std::string::npos) {
    const auto count = mark == 0 ? 1 : parse_whole(typed.substr(0, mark));
    const auto sides = parse_whole(typed.substr(mark + 1));
    if (!count || !sides) fail("{} is not a kind of dice; {}", in_quotes(text), dice_forms);
    weights = sums_of_dice(*count, *sides);
    text_ = *count == 1 ? fmt::format("d{}", *sides) : fmt::format("{}d{}", *count, *sides);
  } else {
    const auto items = split(typed, ",; []{}()");
    if (items.empty()) fail("the dice have no faces; {}", dice_forms);
    weights = listed_faces(items);
    text_ = fmt::to_string(fmt::join(items, ","));
    // In a file or an option, a bare 6 is refused, as it could mean d6.
    if (parse_whole(text_) > 1) text_ += ":1";
  }

  Rational total;
  for (const auto& [value, weight] : weights) require_short(total += weight);
  if (is_zero(total)) fail("every weight is 0; give some face a positive one");
  Rational common = 1;
  for (const auto& [value, weight] : weights) {
    if (is_zero(weight)) continue;
    faces_.push_back({value, weight / total});
    include_denominator(common, faces_.back().probability);
    require_short(reciprocal(common));
  }
}

bool Dice::can_show(int value) const {
  return std::ranges::binary_search(faces_, value, {}, &Face::value);
}

}  // namespace ladders

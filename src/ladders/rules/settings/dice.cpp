#include <algorithm>
#include <map>

#include "ladders/base/numbers/scalar.hpp"
#include "ladders/base/values/node_values.hpp"
#include "ladders/base/words/words.hpp"
#include "ladders/base/work/limits.hpp"
#include "ladders/game.hpp"
#include "ladders/rules/settings/weights.hpp"

namespace ladders {
namespace {

using Weights = std::map<int, Rational>;

constexpr std::string_view dice_forms =
    "write d6, 2d6, d6+1, a list of faces such as 1,2,2,3, or weights such as 1:3,2:1";

void require_face_count(std::int64_t faces) {
  if (faces > limits::faces)
    fail("the dice have {} values, and the limit is {}; use fewer", grouped(faces),
         grouped(limits::faces));
}

/// A sum of dice and of plain numbers, added a term at a time.
class DiceSum {
 public:
  /// Adds, or with a `sign` of -1 takes away, a term such as `2d6` or `3`. False if it is neither.
  bool add_term(std::string_view term, int sign) {
    const auto mark = term.find('d');
    const auto count = mark == 0 ? 1 : parse_whole(term.substr(0, mark));
    if (!count) return false;
    text_ += sign < 0 ? "-" : text_.empty() ? "" : "+";
    if (mark == std::string_view::npos) {
      require_between("a number in a sum of dice", *count, 0, limits::face_value);
      lowest_ += sign * *count;
      text_ += std::to_string(*count);
      return true;
    }
    const auto sides = parse_whole(term.substr(mark + 1));
    if (!sides) return false;
    require_between("the number of dice", *count, 1, limits::dice_count);
    dice_ += *count;
    require_between("the number of dice", dice_, 1, limits::dice_count);
    require_between("the number of sides", *sides, 1, limits::faces);
    require_face_count(std::ssize(ways_) + *count * (*sides - 1));
    for (std::int64_t die = 0; die < *count; ++die) add_die(*sides);
    if (sign > 0 && dice_ == *count) sides_ = *sides;
    if (sign < 0 || sides_ != *sides) sides_ = 0;
    lowest_ += *count * (sign < 0 ? -*sides : 1);
    text_ += *count == 1 ? fmt::format("d{}", *sides) : fmt::format("{}d{}", *count, *sides);
    return true;
  }

  const std::string& text() const { return text_; }
  int sides_of_pair() const { return dice_ == 2 && lowest_ == 2 ? static_cast<int>(sides_) : 0; }
  Weights weights() const {
    Weights weights;
    for (std::int64_t i = 0; i < std::ssize(ways_); ++i) {
      require_between("a face", lowest_ + i, -limits::face_value, limits::face_value);
      weights[static_cast<int>(lowest_ + i)] = ways_[i];
    }
    return weights;
  }

 private:
  /// next[n] = ways[n] + ways[n - 1] + ... + ways[n - sides + 1], by a sliding window.
  void add_die(std::int64_t sides) {
    std::vector<Rational> next(ways_.size() + sides - 1);
    Rational window;
    for (std::int64_t sum = 0; sum < std::ssize(next); ++sum) {
      if (sum < std::ssize(ways_)) window += ways_[sum];
      if (sum >= sides) window -= ways_[sum - sides];
      next[sum] = window;
    }
    ways_ = std::move(next);
  }

  /// The ways to make each total, from the lowest up.
  std::vector<Rational> ways_{1};
  std::int64_t lowest_ = 0;
  std::int64_t dice_ = 0;
  /// Those of every die, while all are alike and are added.
  std::int64_t sides_ = 0;
  std::string text_;
};

/// Nothing if the text is not terms with plus and minus signs between them.
std::optional<DiceSum> sum_of_dice(std::string_view text) {
  DiceSum sum;
  for (int sign = 1;;) {
    const auto end = text.find_first_of("+-");
    if (!sum.add_term(trim(text.substr(0, end)), sign)) return std::nullopt;
    if (end == std::string_view::npos) return sum;
    sign = text[end] == '-' ? -1 : 1;
    text.remove_prefix(end + 1);
  }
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

}  // namespace

Dice::Dice(std::string_view text) {
  if (const auto options = split_options(text); options.size() > 1) {
    std::int64_t faces = 0;
    for (const auto option : options) {
      if (option.empty()) fail("'or' needs dice on both sides, as in 'd6 or d3'");
      // Beside other dice, 1 can only be a face.
      if (option != "1") refuse_bare_number_as_dice(option);
      const Dice& added = options_.emplace_back(option);
      require_face_count(faces += std::ssize(added.faces()));
      text_ += (text_.empty() ? "" : " or ") + added.text();
    }
    faces_ = options_.front().faces();
    return;
  }
  const auto typed = tightened(lowercase(trim(text)));
  Weights weights;
  if (typed.find('d') != std::string::npos) {
    const auto sum = sum_of_dice(typed);
    if (!sum) fail("{} is not a kind of dice; {}", in_quotes(text), dice_forms);
    weights = sum->weights();
    text_ = sum->text();
    sides_of_pair_ = sum->sides_of_pair();
  } else {
    const auto items = split(typed, ",; []{}()");
    if (items.empty()) fail("the dice have no faces; {}", dice_forms);
    weights = listed_faces(items);
    text_ = fmt::to_string(fmt::join(items, ","));
    // In a file or an option, a bare 6 is refused, as it could mean d6.
    if (parse_whole(text_) >= 1) text_ += ":1";
  }

  std::vector<Rational> listed_weights;
  for (const auto& [value, weight] : weights) listed_weights.push_back(weight);
  const std::vector<Rational> chances = chances_by_weight(listed_weights, "face");
  auto chance = chances.begin();
  for (const auto& [value, weight] : weights) {
    if (!is_zero(weight)) faces_.push_back({value, *chance});
    ++chance;
  }
}

bool Dice::can_show(int value) const {
  return std::ranges::binary_search(faces_, value, {}, &Face::value) ||
         std::ranges::any_of(options_, [&](const Dice& option) { return option.can_show(value); });
}

}  // namespace ladders

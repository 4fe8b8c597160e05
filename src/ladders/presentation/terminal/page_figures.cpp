// How a page shows figures, and fractions that are too long for a line.

#include <algorithm>

#include "ladders/base/numbers/scalar.hpp"
#include "ladders/presentation/terminal/page.hpp"

namespace ladders {

void Page::finish() {
  if (has_left_out_) paragraph(message("For more, add `details=true`."));
  if (figures_.has_held_back())
    paragraph(
        message("Some figures have fewer digits than `digits` asks for, as no more are known. "
                "Those that `fractions=true` makes exact can have any number."));
  if (has_shortened_)
    paragraph(
        message("Long numbers are cut to their first digits, with the count of all their digits in "
                "brackets. `format=json` gives them whole."));
}

std::string Page::fraction(const Rational& value) { return whole_or_cut(value, !is_whole(value)); }

std::string Page::whole_or_cut(const Rational& value, bool is_headline) {
  constexpr std::size_t longest = 44;
  constexpr std::size_t headline_digits = 220;
  constexpr std::size_t kept = 6;
  std::string text = value.to_string();
  if (text.size() <= longest) return text;
  const auto above_and_below = split(text, "/");
  if (is_headline && !is_in_long_table_ && std::ranges::all_of(above_and_below, [](auto digits) {
        return digits.size() <= headline_digits;
      }))
    return long_fractions_.emplace_back(text);
  has_shortened_ = true;
  std::vector<std::string> parts;
  for (const auto digits : above_and_below) {
    const std::size_t count = digits.size() - (digits.starts_with('-') ? 1 : 0);
    parts.push_back(count <= 2 * kept ? std::string(digits)
                                      : fmt::format("{}…[{}]", digits.substr(0, kept), count));
  }
  return fmt::to_string(fmt::join(parts, "/"));
}

std::string Page::after_fraction(const Number& number, const std::string& rounded) {
  if (number.exact() == nullptr) return rounded;
  const std::string text = whole_or_cut(*number.exact(), true);
  return text.find_first_of("/[") == std::string::npos ? text
                                                       : fmt::format("{} ({})", text, rounded);
}

std::string Page::chance(const Number& share, int places) {
  std::string rounded = figures_.percent(share, places);
  if (share.exact() == nullptr || is_whole(*share.exact())) return rounded;
  return fmt::format("{} ({})", fraction(*share.exact()), rounded);
}

void Page::state_bound(std::string_view subject, double error) {
  if (tells_bound(error)) paragraph(fmt::format("{} {}.", subject, right_to_within(error)));
}

std::vector<Row> Page::name_long_fractions(std::vector<Row>& rows) {
  std::vector<Row> named;
  for (const std::string& digits : long_fractions_) {
    const std::string name = fmt::format("f{}", named.size() + 1);
    bool is_used = false;
    for (Row& row : rows) {
      for (std::string& cell : row) {
        if (cell != digits && !cell.starts_with(digits + ' ')) continue;
        cell.replace(0, digits.size(), name);
        is_used = true;
      }
    }
    if (is_used) named.push_back({fmt::format("{} = {}", name, digits)});
  }
  return named;
}

}  // namespace ladders

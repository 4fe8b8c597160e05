// Counts, bounds and lists as a sentence has them.

#include <algorithm>

#include "ladders/base/words/words.hpp"

namespace ladders {

std::string grouped(std::int64_t value) {
  auto digits = std::to_string(value);
  for (auto place = std::ssize(digits) - 3; place > (value < 0 ? 1 : 0); place -= 3)
    digits.insert(place, 1, ',');
  return digits;
}

std::string counted(std::int64_t count, std::string_view noun) {
  const std::string_view plural = noun.ends_with('s') ? "es" : "s";
  return fmt::format("{} {}{}", grouped(count), noun, count == 1 ? "" : plural);
}

std::string bound_text(double error) {
  // Rounding to two digits takes off less than this adds.
  constexpr double headroom = 1.05;
  return fmt::format("{:.1e}", headroom * error);
}

std::string right_to_within(double error) { return "right to within " + bound_text(error); }

std::string listed(const std::vector<std::string>& items, std::string_view conjunction) {
  constexpr std::size_t longest = 16;
  if (items.size() <= 1) return items.empty() ? "" : items.front();
  const std::size_t leading = std::min(items.size(), longest) - 1;
  const auto last =
      items.size() > longest ? grouped(items.size() - leading) + " more" : items.back();
  return fmt::format("{} {} {}", fmt::join(std::span(items).first(leading), ", "), conjunction,
                     last);
}

}  // namespace ladders

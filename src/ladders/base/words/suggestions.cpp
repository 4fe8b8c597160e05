#include <algorithm>
#include <numeric>

#include "ladders/base/words/words.hpp"

namespace ladders {
namespace {

/// Two letters that have changed places are one slip.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector costs(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  std::iota(costs[0].begin(), costs[0].end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    costs[i][0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      costs[i][j] = std::min({costs[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1),
                              costs[i - 1][j] + 1, costs[i][j - 1] + 1});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
        costs[i][j] = std::min(costs[i][j], costs[i - 2][j - 2] + 1);
    }
  }
  return costs.back().back();
}

}  // namespace

std::string suggestion(std::string_view word, std::span<const std::string_view> choices,
                       Otherwise otherwise) {
  const auto typed = lowercase(word.substr(0, 40));
  const auto nearest =
      std::ranges::min(choices, {}, [&](auto choice) { return edit_distance(typed, choice); });
  const std::string_view letters =
      std::string_view(typed).substr(std::min(typed.find_first_not_of('-'), typed.size()));
  if (edit_distance(typed, nearest) <= std::max<std::size_t>(1, letters.size() / 4))
    return fmt::format("did you mean '{}'?", nearest);
  if (otherwise == Otherwise::nearest) {
    // A word that was cut short is nearer to the whole one than its slips would say.
    const auto whole = std::ranges::find_if(choices, [&](auto choice) {
      return letters.size() > 2 && choice.find(letters) != std::string_view::npos;
    });
    return fmt::format("the nearest is '{}'", whole != choices.end() ? *whole : nearest);
  }
  // Not `listed`, which would cut the list short.
  if (choices.size() == 1) return fmt::format("use {}", choices.front());
  return fmt::format("use {} or {}", fmt::join(choices.first(choices.size() - 1), ", "),
                     choices.back());
}

std::size_t choose(std::string_view word, std::span<const std::string_view> choices) {
  const auto found = std::ranges::find(choices, lowercase(trim(word)));
  if (found == choices.end())
    fail("{} is not known; {}", in_quotes(word), suggestion(word, choices));
  return found - choices.begin();
}

}  // namespace ladders

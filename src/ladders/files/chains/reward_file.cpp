#include "ladders/files/chains/reward_file.hpp"

#include <algorithm>

#include "ladders/base/values/node_values.hpp"
#include "ladders/base/work/limits.hpp"
#include "ladders/files/text/cells.hpp"

namespace ladders {
namespace {

Rational reward_from(std::string text) {
  const auto comma = text.find(',');
  if (comma != std::string::npos && text.size() == comma + 4 && std::ranges::count(text, ',') == 1)
    fail("the comma in {} may be decimal, or may group thousands; use a point, or take it out",
         in_quotes(text));
  const std::string written = text;
  if (comma != std::string::npos) text[comma] = '.';
  const auto reward =
      std::ssize(text) > limits::weight_digits ? std::nullopt : Rational::parse(text);
  if (!reward)
    fail("the reward {} is not a number; write one such as 5, -2.5 or 1/3", in_quotes(written));
  return *reward;
}

/// Any other first line must be a state and its reward, so that a slip there is not passed over.
bool is_rewards_header(const Cells& cells) {
  constexpr auto words =
      word_list("state", "square", "name", "label", "reward", "cost", "value", "rent", "rewards");
  const auto has_word = [&](const std::string& cell) {
    return std::ranges::count(words, lowercase(cell)) > 0;
  };
  // Over a series without a name, pandas writes 0.
  if (cells.size() == 2 && cells.front().empty()) return true;
  return cells.size() == 2 && !is_number(cells.back()) && std::ranges::any_of(cells, has_word);
}

}  // namespace

Rewards load_rewards(const std::filesystem::path& file) {
  const std::string name = printable(file.string());
  const std::string bytes = read_bytes(file);
  LineReader lines(as_text(bytes, name), name);
  Rewards rewards;
  std::optional<char> separator;
  for (Cells cells; lines.next();) {
    if (lines.text().starts_with('#')) continue;
    const bool is_first = !separator;
    if (is_first) separator = separator_of(lines.text());
    split_cells(lines, *separator, cells);
    if (cells.empty() || (is_first && is_rewards_header(cells))) continue;
    on_line(lines, [&] {
      if (cells.size() != 2 || cells.front().empty())
        fail("expected a state and its reward, as in shop,5, but found {}",
             in_quotes(lines.text()));
      rewards.emplace_back(std::move(cells.front()), reward_from(std::move(cells.back())));
    });
  }
  if (rewards.empty())
    fail("{}: it has no rewards; give a state and its reward on each line", name);
  return rewards;
}

std::optional<Rewards> rewards_in(const Node& node) {
  if (node.kind != Node::Kind::map) return load_rewards(text_in(node));
  Rewards rewards;
  rewards.reserve(node.children.size());
  for (const Node& entry : node.children)
    rewards.emplace_back(
        entry.key, at_place(in_quotes(entry.key), [&] { return reward_from(text_in(entry)); }));
  return rewards;
}

}  // namespace ladders

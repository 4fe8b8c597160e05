#include "ladders/files/chains/reward_file.hpp"

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>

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
  boost::replace_first(text, "−", "-");
  const auto reward =
      std::ssize(text) > limits::weight_digits ? std::nullopt : Rational::parse(text);
  if (!reward)
    fail("the reward {} is not a number; write one such as 5, -2.5 or 1/3", in_quotes(written));
  return *reward;
}

struct RewardColumns {
  std::size_t state = 0;
  std::size_t reward = 1;
  std::size_t count = 2;
};

/// Nothing unless it is a header. Any other first line must be a state and its reward, so that a
/// slip there is not passed over.
std::optional<RewardColumns> reward_columns_in(const Cells& cells) {
  // Over a series without a name, pandas writes 0.
  if (cells.size() == 2 && cells.front().empty()) return RewardColumns();
  if (cells.size() < 2 || std::ranges::any_of(cells, is_number)) return std::nullopt;
  const auto headed = [&](const auto& words) {
    std::vector<std::size_t> columns;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      if (std::ranges::count(words, lowercase(cells[i])) > 0) columns.push_back(i);
    }
    return columns;
  };
  const auto states = headed(word_list("state", "square", "name", "label"));
  const auto rewards = headed(word_list("reward", "rewards", "cost", "value", "rent"));
  if (!states.empty() && rewards.size() == 1)
    return RewardColumns{states.front(), rewards.front(), cells.size()};
  if (cells.size() > 2)
    fail("it is not clear which two columns count; call one of them state, and just one reward");
  if (states.empty() && rewards.empty()) return std::nullopt;
  return RewardColumns();
}

}  // namespace

Rewards load_rewards(const std::filesystem::path& file) {
  const std::string name = printable(file.string());
  const std::string bytes = read_bytes(file);
  LineReader lines(as_text(bytes, name), name);
  Rewards rewards;
  std::optional<char> separator;
  RewardColumns columns;
  for (Cells cells; lines.next();) {
    if (lines.text().starts_with('#')) continue;
    const bool is_first = !separator;
    if (is_first) separator = separator_of(lines.text());
    split_cells(lines, *separator, cells);
    if (cells.empty()) continue;
    on_line(lines, [&] {
      if (const auto header = is_first ? reward_columns_in(cells) : std::nullopt) {
        columns = *header;
        return;
      }
      if (cells.size() > columns.count || cells.size() <= std::max(columns.state, columns.reward) ||
          cells[columns.state].empty())
        fail("expected a state and its reward, as in shop,5, but found {}",
             in_quotes(lines.text()));
      rewards.emplace_back(std::move(cells[columns.state]),
                           reward_from(std::move(cells[columns.reward])));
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

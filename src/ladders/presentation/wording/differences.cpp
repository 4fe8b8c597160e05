#include <algorithm>
#include <map>

#include "ladders/base/words/names.hpp"
#include "ladders/presentation/wording/strategy_wording.hpp"
#include "ladders/presentation/wording/wording.hpp"

namespace ladders {
namespace {

using Traits = std::vector<std::string>;

Traits rule_traits(const Game& game, std::optional<Square> at) {
  Traits traits{shortened(game_title(game), 40) + '.', counted(game.squares, "square") + '.'};
  std::ranges::move(rule_sentences(game, at), std::back_inserter(traits));
  if (auto sentence = strategy_sentence(game); !sentence.empty())
    traits.push_back(std::move(sentence));
  return traits;
}

Traits board_traits(const Game& game) {
  Traits traits;
  for (const Jump jump : game.jumps) traits.push_back(jump_name(jump));
  for (const auto& [square, effect] : game.effects)
    traits.push_back(fmt::format("{}: {}", square, printable(shortened(effect, 40))));
  for (const auto& [square, dice] : game.dice_on)
    traits.push_back(fmt::format("{} on {}", shortened(dice.text(), 40), square));
  return traits;
}

/// Takes out of each list the traits that all have, and gives those.
Traits take_shared(std::vector<Traits>& lists) {
  std::map<std::string, std::size_t> owners;
  for (const Traits& traits : lists) {
    for (const std::string& trait : traits) ++owners[trait];
  }
  const auto is_shared = [&](const std::string& trait) { return owners[trait] >= lists.size(); };
  Traits shared;
  std::ranges::copy_if(lists.front(), std::back_inserter(shared), is_shared);
  for (Traits& traits : lists) std::erase_if(traits, is_shared);
  return shared;
}

}  // namespace

Differences differences_between(const std::vector<Game>& games, std::optional<Square> at) {
  constexpr std::size_t most_named = 3;
  std::vector<Traits> rules;
  std::vector<Traits> boards;
  for (const Game& game : games) {
    rules.push_back(rule_traits(game, at));
    boards.push_back(board_traits(game));
  }
  Differences found{fmt::to_string(fmt::join(take_shared(rules), " "))};
  take_shared(boards);
  const bool are_near =
      std::ranges::all_of(boards, [](const Traits& own) { return own.size() <= most_named; });
  for (std::size_t i = 0; i < games.size(); ++i) {
    if (!are_near) {
      // The size has its own sentence, or is shared.
      std::erase(rules[i], counted(games[i].squares, "square") + '.');
      rules[i].insert(rules[i].begin() + (rules[i].empty() ? 0 : 1), board_phrase(games[i]) + '.');
    } else if (!boards[i].empty()) {
      rules[i].push_back("With " + listed(boards[i]) + '.');
    }
    found.labels.push_back(rules[i].empty() ? "Nothing more."
                                            : fmt::to_string(fmt::join(rules[i], " ")));
  }
  const Traits labels = found.labels;
  for (std::size_t i = 0; i < labels.size(); ++i) {
    if (std::ranges::count(labels, labels[i]) > 1)
      found.labels[i] = fmt::format("Game {}. {}", i + 1, labels[i]);
  }
  return found;
}

}  // namespace ladders

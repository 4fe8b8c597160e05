#include "ladders/game/board.hpp"

#include <algorithm>
#include <numeric>

#include "ladders/base/limits.hpp"
#include "ladders/base/memory.hpp"
#include "ladders/base/words.hpp"
#include "ladders/game/check.hpp"

namespace ladders {

Board::Board(const Game& game)
    : game_(checked(game)),
      undoes_turns_(game.rules.streak_penalty == StreakPenalty::undo),
      end_of_(large_vector<Square>(last() + 1)) {
  reserve_large(jump_at_, last() + 1);
  jump_at_.assign(last() + 1, no_jump);
  const Rules& rules = game_.rules;
  for (const auto& face : rules.dice.faces()) {
    faces_.push_back({face.value, std::ranges::binary_search(rules.roll_again, face.value),
                      std::ranges::binary_search(rules.enter_on, face.value)});
  }
  std::iota(end_of_.begin(), end_of_.end(), 0);
  for (int jump = 0; jump < std::ssize(game_.jumps); ++jump)
    jump_at_[game_.jumps[jump].from] = jump;
  follow_chains();
}

Board::Board(const Game& game, Work& work) : Board(game) {
  if (links_.empty() || game_.rules.chain_jumps) return;
  const Jump first = game_.jumps[std::ranges::min(links_)];
  work.warn(fmt::format(
      "the jump from {} to {} ends where the jump from {} to {} begins, so both are taken; sources "
      "differ on this, so say which you mean with --chain-jumps or --no-chain-jumps",
      first.from, first.to, first.to, game_.jumps[jump_at(first.to)].to));
}

void Board::follow_chains() {
  constexpr Square on_this_path = -1;
  std::vector<int> path;
  for (int first = 0; first < std::ssize(game_.jumps); ++first) {
    int jump = first;
    for (; jump != no_jump && end_of_[game_.jumps[jump].from] == game_.jumps[jump].from;
         jump = next_jump(jump)) {
      end_of_[game_.jumps[jump].from] = on_this_path;
      path.push_back(jump);
    }
    if (jump != no_jump && end_of_[game_.jumps[jump].from] == on_this_path) {
      std::vector<std::string> squares;
      for (auto link = std::ranges::find(path, jump); link != path.end(); ++link)
        squares.push_back(std::to_string(game_.jumps[*link].from));
      throw GameError(fmt::format("the jumps from {} form a loop that a piece would never leave; "
                                  "change one, or use --no-chain-jumps",
                                  listed(squares)),
                      game_.jumps[jump]);
    }
    for (; !path.empty(); path.pop_back()) {
      const auto [from, to] = game_.jumps[path.back()];
      const bool is_link = next_jump(path.back()) != no_jump;
      end_of_[from] = is_link ? end_of_[to] : to;
      if (is_link) links_.push_back(path.back());
    }
  }
}

Square Board::placed(std::optional<Square> at) const {
  if (!at) return home();
  require_between("--at", *at, 0, last());
  return *at;
}

}  // namespace ladders

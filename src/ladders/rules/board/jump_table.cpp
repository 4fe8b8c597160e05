#include "ladders/rules/board/jump_table.hpp"

#include <numeric>

#include "ladders/base/words/words.hpp"
#include "ladders/base/work/memory.hpp"
#include "ladders/rules/settings/check.hpp"

namespace ladders {

JumpTable::JumpTable(const Game& game) : end_of_(large_vector<Square>(game.squares + 1)) {
  reserve_large(at_, game.squares + 1);
  at_.assign(game.squares + 1, no_jump);
  for (int jump = 0; jump < std::ssize(game.jumps); ++jump) at_[game.jumps[jump].from] = jump;
  if (game.rules.chain_jumps.value_or(true)) {
    after_.reserve(game.jumps.size());
    for (const Jump jump : game.jumps) after_.push_back(at_[jump.to]);
  }
  follow_chains(game.jumps);
  if (!links_.empty()) first_link_ = std::ranges::min(links_);
  if (!game.rules.optional_ladders) return;
  // Chains stop at an optional ladder, but only now, as climbing it must not make a loop either.
  for (int& next : after_) {
    if (next != no_jump && game.jumps[next].is_ladder()) next = no_jump;
  }
  follow_chains(game.jumps);
}

void JumpTable::follow_chains(const std::vector<Jump>& jumps) {
  // Walks each chain of jumps forwards, until it ends or joins one that is known, and then fills in
  // the ends backwards. Meeting the walk's own path means a loop.
  constexpr Square on_this_path = -1;
  std::iota(end_of_.begin(), end_of_.end(), 0);
  links_.clear();
  std::vector<int> path;
  const auto end_from = [&](int jump) -> Square& { return end_of_[jumps[jump].from]; };
  const auto is_unvisited = [&](int jump) { return end_from(jump) == jumps[jump].from; };

  for (int first = 0; first < std::ssize(jumps); ++first) {
    int jump = first;
    for (; jump != no_jump && is_unvisited(jump); jump = after(jump)) {
      end_from(jump) = on_this_path;
      path.push_back(jump);
    }
    if (jump != no_jump && end_from(jump) == on_this_path) {
      std::vector<std::string> squares;
      for (auto link = std::ranges::find(path, jump); link != path.end(); ++link)
        squares.push_back(std::to_string(jumps[*link].from));
      throw JumpError(message("the jumps from {} form a loop that a piece would never leave; "
                              "change one, or use `chain_jumps=false`",
                              listed(squares)),
                      jumps[jump]);
    }
    for (; !path.empty(); path.pop_back()) {
      const auto [from, to] = jumps[path.back()];
      const bool is_link = after(path.back()) != no_jump;
      end_of_[from] = is_link ? end_of_[to] : to;
      if (is_link) links_.push_back(path.back());
    }
  }
}

}  // namespace ladders

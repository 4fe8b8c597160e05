#include "ladders/game/board.hpp"

#include <algorithm>
#include <numeric>

#include "ladders/base/limits.hpp"
#include "ladders/base/memory.hpp"
#include "ladders/base/scalar.hpp"
#include "ladders/base/words.hpp"
#include "ladders/game/check.hpp"

namespace ladders {

Board::Board(const Game& game)
    : game_(checked(game)),
      undoes_turns_(game.rules.streak_penalty == StreakPenalty::undo),
      end_of_(large_vector<Square>(last() + 1)) {
  reserve_large(jump_at_, last() + 1);
  jump_at_.assign(last() + 1, no_jump);
  add_roll_of(game_.rules.dice);
  std::iota(end_of_.begin(), end_of_.end(), 0);
  for (int jump = 0; jump < std::ssize(game_.jumps); ++jump)
    jump_at_[game_.jumps[jump].from] = jump;
  follow_chains();
}

Board::Board(const Game& game, Work& work) : Board(game) {
  if (links_.empty() || game_.rules.chain_jumps) return;
  const Jump first = game_.jumps[std::ranges::min(links_)];
  work.warn(message(
      "the jump from {} to {} ends where the jump from {} to {} begins, so both are taken; sources "
      "differ on this, so say which you mean with `chain_jumps=true` or `chain_jumps=false`",
      first.from, first.to, first.to, game_.jumps[jump_at(first.to)].to));
}

void Board::add_roll_of(const Dice& dice) {
  const auto size_of = [](const auto& list) { return static_cast<std::uint32_t>(list.size()); };
  actions_.push_back({size_of(actions_), size_of(outcomes_), size_of(dice.faces())});
  for (const auto& face : dice.faces()) {
    outcomes_.push_back(
        {.id = size_of(outcomes_),
         .value = face.value,
         .rolls_again = std::ranges::binary_search(game_.rules.roll_again, face.value),
         .enters = std::ranges::binary_search(game_.rules.enter_on, face.value)});
  }
}

double Board::steps_in_a_turn() const {
  Rational ends_turn;
  for (const Outcome& outcome : outcomes_) {
    if (!outcome.rolls_again) ends_turn += probability(outcome);
  }
  // The rolls until one ends the turn are geometric, with mean 1 / p.
  const auto& limit = game_.rules.streak_limit;
  return std::min(1 / ends_turn.to_double(), limit ? *limit : infinity);
}

void Board::follow_chains() {
  // Walks each chain of jumps forwards, until it ends or joins one that is known, and then fills in
  // the ends backwards. Meeting the walk's own path means a loop.
  constexpr Square on_this_path = -1;
  std::vector<int> path;
  const auto end_from = [&](int jump) -> Square& { return end_of_[game_.jumps[jump].from]; };
  const auto is_unvisited = [&](int jump) { return end_from(jump) == game_.jumps[jump].from; };
  for (int first = 0; first < std::ssize(game_.jumps); ++first) {
    int jump = first;
    for (; jump != no_jump && is_unvisited(jump); jump = next_jump(jump)) {
      end_from(jump) = on_this_path;
      path.push_back(jump);
    }
    if (jump != no_jump && end_from(jump) == on_this_path) {
      std::vector<std::string> squares;
      for (auto link = std::ranges::find(path, jump); link != path.end(); ++link)
        squares.push_back(std::to_string(game_.jumps[*link].from));
      throw JumpError(message("the jumps from {} form a loop that a piece would never leave; "
                              "change one, or use `chain_jumps=false`",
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
  require_between(mention("at"), *at, 0, last());
  return *at;
}

}  // namespace ladders

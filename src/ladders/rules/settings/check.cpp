#include "ladders/rules/settings/check.hpp"

#include <algorithm>

#include "ladders/base/words/words.hpp"
#include "ladders/rules/settings/settings.hpp"

namespace ladders {
namespace {

template <class... Arguments>
[[noreturn]] void blame(Jump culprit, fmt::format_string<Arguments...> format,
                        Arguments&&... arguments) {
  throw JumpError(message(format, std::forward<Arguments>(arguments)...), culprit);
}

void check_jumps(std::vector<Jump>& jumps, Square last) {
  if (!std::ranges::is_sorted(jumps, {}, &Jump::from))
    std::ranges::stable_sort(jumps, {}, &Jump::from);
  jumps.erase(std::unique(jumps.begin(), jumps.end()), jumps.end());
  for (std::size_t i = 0; i < jumps.size(); ++i) {
    const auto [from, to] = jumps[i];
    if (from > last || to > last || to < 0) {
      blame(jumps[i],
            "the jump from {} to {} is off the board, which ends at square {}; change the jump, or "
            "set `squares`",
            from, to, last);
    }
    if (from < 1)
      blame(jumps[i], "the jump from {} to {} begins off the board; begin it on square 1 or later",
            from, to);
    if (from == last)
      blame(jumps[i],
            "the jump from {} to {} begins on the last square, where the game is won; remove it, "
            "or set `squares`",
            from, to);
    if (from == to)
      blame(jumps[i], "the jump from {} leads to {} itself; give it another end, or remove it",
            from, to);
    if (i > 0 && jumps[i - 1].from == from) {
      blame(jumps[i], "square {} has two jumps, to {} and to {}; keep one", from, jumps[i - 1].to,
            to);
    }
  }
}

}  // namespace

std::int64_t count_faces(const Dice& dice) {
  std::int64_t faces = 0;
  for (const Dice& option : options_of(dice)) faces += std::ssize(option.faces());
  return faces;
}

Game checked(Game game) {
  for (const Setting& setting : game_settings()) {
    if (setting.check != nullptr && setting.access.is_set(game)) setting.check(game);
  }
  check_jumps(game.jumps, game.squares);
  for (const Jump jump : game.jumps) {
    if (game.effects.contains(jump.from))
      throw SquareError(
          "effects", jump.from,
          fmt::format("it has an effect, and a jump to {} begins here too; keep one of the two",
                      jump.to));
  }
  return game;
}

}  // namespace ladders

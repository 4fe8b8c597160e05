#include <algorithm>

#include "ladders/base/words/words.hpp"
#include "ladders/base/work/limits.hpp"
#include "ladders/front/api/teams.hpp"
#include "ladders/front/api/write.hpp"
#include "ladders/play.hpp"
#include "ladders/rules/race/endless_turns.hpp"
#include "ladders/rules/settings/cards.hpp"
#include "ladders/rules/settings/rolls.hpp"
#include "ladders/simulation.hpp"
#include "ladders/solving/simulation/playthrough.hpp"
#include "ladders/solving/simulation/random.hpp"
#include "ladders/solving/strategy/playing_to_win.hpp"
#include "ladders/write.hpp"

namespace ladders {
namespace {

std::string option_of_rolls(const Game& game) {
  return mention(game.rules.cards ? "drawn" : "rolls");
}

void require_possible_rolls(const Board& board, const std::vector<int>& rolls) {
  const int picks = board.usual_roll().throws;
  if (rolls.size() % picks != 0)
    fail("{}: with `pick={}` each roll takes {} values, and there are {}; add one, or drop one",
         option_of_rolls(board.game()), picks, picks, rolls.size());
  // With other dice on some squares, it depends on where each roll is made.
  if (!board.game().dice_on.empty()) return;
  for (std::size_t i = 0; i < rolls.size(); ++i) {
    const auto can_show = [&](const Action& dice) {
      return board.face_showing(dice, rolls[i], "rolls").has_value();
    };
    if (std::ranges::none_of(board.lotteries().options_from(0), can_show))
      fail("`rolls`: roll {} is {}, which the dice {} cannot show; change it, or `dice`", i + 1,
           roll_name(rolls[i]), in_quotes(board.game().rules.dice.text()));
  }
}

/// Whether anything but the dice is left to chance.
bool draws_lots(const Board& board) {
  const auto is_gamble = [](const Effect& effect) {
    return effect.branches.size() > effect.options.size();
  };
  return std::ranges::any_of(board.effects().kinds(), is_gamble) ||
         (has_choices(board.game()) &&
          std::ranges::count(board.game().strategies, Strategy::random) > 0);
}

/// With its seed, and no moves yet.
Playthrough game_to_play(const Board& board, const PlayOptions& options) {
  const bool needs_seed = !options.rolls || draws_lots(board);
  if (options.seed && !needs_seed)
    fail("`seed` and {} both say how the {} fall; give one of them", option_of_rolls(board.game()),
         board.game().rules.cards ? "cards" : "dice");
  if (options.rolls) require_possible_rolls(board, *options.rolls);
  Playthrough result{.game = board.game()};
  if (needs_seed) result.seed = seed_or_fresh(options.seed);
  return result;
}

Playthrough play_lone_pieces(const Game& game, PlayOptions options, Work& work) {
  constexpr std::int64_t turns_round_a_ring = 30;
  if (is_ring(game) && !options.rolls && !options.max_turns) options.max_turns = turns_round_a_ring;
  Board rules(game, work);
  std::vector seats(options.players, rules.home());
  seats.front() = rules.placed(options.at);
  Playthrough result = game_to_play(rules, options);
  const PlayedBoard board = ready_to_race(std::move(rules), seats, false, work);
  refuse_endless_turns_in_race(board, options.players);
  result.at = options.at;
  result.path = {board.piece_at(seats.front()).square()};
  if (seats.size() > 1) result.plays_for = board.aims(seats.size());
  record_playthrough(board, seats, options, result, work);
  return result;
}

Playthrough play_with_teams(const Game& game, PlayOptions options, Work& work) {
  if (options.players == 1) options.players = std::max(static_cast<int>(game.pieces_at.size()), 1);
  TeamMatch match = team_match(game, options.at, options.players, false, work);
  Playthrough result = game_to_play(match.board().board(), options);
  if (options.players > 1) result.plays_for = match.aims();
  record_playthrough(match.race(), match.first(), options, result, work);
  return result;
}

}  // namespace

Playthrough play(const Game& game, const PlayOptions& given, const Context& context) {
  PlayOptions options = given;
  if (given.rolls || !given.drawn.empty())
    options.rolls =
        rolls_or_cards(game.rules, "rolls", given.rolls.value_or(std::vector<int>()), given.drawn);
  Work work(context);
  require_between(mention("max_turns"), options.max_turns.value_or(0), 0, limits::max_turns);
  require_between(mention("players"), options.players, 1, limits::players);
  Playthrough result = needs_teams(game, options.players) ? play_with_teams(game, options, work)
                                                          : play_lone_pieces(game, options, work);
  if (const std::size_t rolls =
          options.rolls ? options.rolls->size() / result.game.rules.pick.value_or(1) : 0;
      result.moves.size() < rolls)
    work.warn(message("{}: play stopped with {} to spare", option_of_rolls(game),
                      counted(rolls - result.moves.size(), roll_noun(game))));
  return result;
}

template void write(std::ostream&, const Playthrough&, Format, const WriteOptions&);

}  // namespace ladders

#include <algorithm>

#include "ladders/base/words/names.hpp"
#include "ladders/base/work/limits.hpp"
#include "ladders/front/api/step_chooser.hpp"
#include "ladders/front/api/write.hpp"
#include "ladders/play.hpp"
#include "ladders/rules/board/endless_play.hpp"
#include "ladders/rules/race/draw_detector.hpp"
#include "ladders/simulation.hpp"
#include "ladders/solving/simulation/random.hpp"
#include "ladders/solving/strategy/policy_iteration.hpp"
#include "ladders/write.hpp"

namespace ladders {
namespace {

void require_possible_rolls(const Board& board, const std::vector<int>& rolls) {
  if (rolls.size() % board.picks() != 0)
    fail(
        "`rolls`: with `pick={}` each roll takes {} values, and there are {}; add one, or drop one",
        board.picks(), board.picks(), rolls.size());
  // With other dice on some squares, it depends on where each roll is made.
  if (!board.game().dice_on.empty()) return;
  const Dice& dice = board.game().rules.dice;
  for (std::size_t i = 0; i < rolls.size(); ++i) {
    if (!dice.can_show(rolls[i]))
      fail("`rolls`: roll {} is {}, which the dice {} cannot show; change it, or `dice`", i + 1,
           rolls[i], in_quotes(dice.text()));
  }
}

/// Whether anything but the dice is left to chance.
bool draws_lots(const Board& board) {
  const auto is_gamble = [](const Effect& effect) {
    return effect.branches.size() > effect.options.size();
  };
  return std::ranges::any_of(board.effects().kinds(), is_gamble) ||
         (board.offers_choices() &&
          std::ranges::count(board.game().strategies, Strategy::random) > 0);
}

/// Adds a step to the last move, and gives the number of its detours.
int record_step(const Board& board, Piece piece, const Outcome& outcome, const Step& step,
                Playthrough& result) {
  if (outcome.kind == Outcome::Kind::pass) return 0;
  Playthrough::Move& move = result.moves.back();
  if (outcome.kind == Outcome::Kind::roll) {
    move.roll = outcome.value;
    move.from = piece.square();
    move.landed = step.landed;
    move.event = step.event;
  }
  move.to = step.after.square();
  if (board.game().effects.empty() && !board.has_draws()) return 0;
  int detours = 0;
  board.for_each_passage(step, [&](const Passage& passage) {
    const bool is_jump = !board.has_effect_on(passage.from);
    // An action that is yet to be drawn comes with the next step.
    if (passage.awaits_draw()) return;
    move.incidents.emplace_back(Playthrough::Detour{
        passage.from, passage.to,
        is_jump ? kind_name({passage.from, passage.to}) : passage.action->text()});
    ++detours;
  });
  return detours;
}

/// Ends the mover's step, which `outcome` and any draws have taken to `arrived`, and records what
/// became of it among the other pieces.
void end_step(const Board& board, RaceState& race, const Outcome& outcome, Piece arrived,
              Playthrough& result) {
  const std::size_t mover = race.current_player();
  Playthrough::Encounter encounter{arrived.square()};
  for (std::size_t seat = 0; seat < race.pieces().size(); ++seat) {
    if (seat != mover && race.pieces()[seat].square() == arrived.square())
      encounter.seats.push_back(static_cast<int>(seat));
  }
  const bool meets = !encounter.seats.empty() &&
                     meeting_after(board, race.mover(board), outcome, arrived).has_value();
  race.end_step(board, outcome, arrived);
  result.path.back() = race.pieces()[mover].square();
  if (!meets) return;
  result.moves.back().to = result.path.back();
  encounter.to = race.pieces()[encounter.seats.front()].square();
  result.moves.back().incidents.emplace_back(std::move(encounter));
}

/// Whether every piece is on `hold`, with none to free it.
bool all_are_held(const Board& board, const RaceState& race) {
  return std::ranges::all_of(race.pieces(), [&](Piece piece) {
    return board.is_hold(piece.square()) &&
           std::ranges::count(race.pieces(), piece.square(), &Piece::square) == 1;
  });
}

/// Tells whether nobody can finish any more. It builds the game's chain only for a long game.
class StuckCheck {
 public:
  static constexpr std::int64_t rounds_between_looks = 1000;

  StuckCheck(const Board& board, const std::vector<Square>& seats, Work& work)
      : board_(board), seats_(seats), work_(work) {}

  bool is_stuck(const RaceState& race, std::int64_t rounds) {
    if (!draws_) {
      if (rounds >= rounds_between_looks && GameChain::is_quick_to_build(board_))
        model_.emplace(board_, seats_);
      draws_.emplace(board_, model_ ? &*model_ : nullptr, seats_.size(), work_);
    }
    return draws_->is_drawn(race, rounds_between_looks);
  }

 private:
  const Board& board_;
  const std::vector<Square>& seats_;
  Work& work_;
  std::optional<Model> model_;
  std::optional<DrawDetector> draws_;
};

/// Plays until somebody wins, or play has to stop.
void play_out(const Board& board, const std::vector<Square>& seats, const PlayOptions& options,
              Playthrough& result, Work& work) {
  const std::int64_t max_rounds = options.max_turns.value_or(SimulateOptions{}.max_turns);
  StepChooser chooser(board, options.rolls, result);
  StuckCheck stuck_check(board, seats, work);
  std::int64_t detours = 0;
  const auto play_step = [&](std::size_t seat, Piece& piece) -> const Outcome& {
    if (std::max({std::ssize(result.moves), detours, result.turns - 1}) >= limits::rows)
      fail<TooLarge>("this game runs past {} rolls, which is too many to list; lower `max_turns`",
                     grouped(limits::rows));
    work.poll();
    const Outcome& outcome = chooser.outcome_for(piece, seat);
    const Step step = board.apply(piece, outcome);
    detours += record_step(board, piece, outcome, step, result);
    piece = step.after;
    return outcome;
  };

  RaceState race(seats);
  while (!race.winner(board)) {
    result.stuck = all_are_held(board, race);
    if (result.stuck || chooser.is_out_of_rolls()) break;
    if (race.begins_round()) {
      const std::int64_t rounds = result.turns / options.players;
      const bool is_looked_at = !options.rolls && !options.max_turns && rounds > 0 &&
                                rounds % StuckCheck::rounds_between_looks == 0;
      result.stuck = is_looked_at && stuck_check.is_stuck(race, rounds);
      if (result.stuck || rounds == max_rounds) break;
    }
    if (race.begins_turn()) {
      ++result.turns;
      result.path.emplace_back();
    }
    Piece piece = race.mover(board);
    const Outcome& outcome = play_step(race.current_player(), piece);
    while (piece.is_drawing()) play_step(race.current_player(), piece);
    end_step(board, race, outcome, piece, result);
  }
  for (const Piece piece : race.pieces()) result.pieces.push_back(piece.square());
  if (const auto winner = race.winner(board)) result.winner = static_cast<int>(*winner);
  result.finished = result.winner.has_value();
  if (!result.finished && !result.stuck)
    result.stuck = stuck_check.is_stuck(race, result.turns / options.players);
}

}  // namespace

Playthrough play(const Game& game, const PlayOptions& options, const Context& context) {
  Work work(context);
  require_between(mention("max_turns"), options.max_turns.value_or(0), 0, limits::max_turns);
  require_between(mention("players"), options.players, 1, limits::players);
  const Board board = board_to_play(game, false, work, options.players);
  refuse_endless_turns_in_race(board, options.players);
  const bool needs_seed = !options.rolls || draws_lots(board);
  if (options.seed && !needs_seed)
    fail("`seed` and `rolls` both say how the dice fall; give one of them");
  const auto given = options.rolls.value_or(std::vector<int>{});
  require_possible_rolls(board, given);
  std::vector seats(options.players, board.home());
  seats.front() = board.placed(options.at);
  Playthrough result{.game = board.game(), .at = options.at, .path = {seats.front()}};
  if (needs_seed) result.seed = seed_or_fresh(options.seed);
  play_out(board, seats, options, result, work);
  if (const std::size_t rolls = given.size() / board.picks(); result.moves.size() < rolls)
    work.warn(message("`rolls`: play stopped with {} to spare",
                      counted(rolls - result.moves.size(), "roll")));
  return result;
}

template void write(std::ostream&, const Playthrough&, Format, const WriteOptions&);

}  // namespace ladders

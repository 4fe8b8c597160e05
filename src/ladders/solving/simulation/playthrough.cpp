#include "ladders/solving/simulation/playthrough.hpp"

#include "ladders/base/words/names.hpp"
#include "ladders/base/words/words.hpp"
#include "ladders/process/play_out.hpp"
#include "ladders/process/sampler.hpp"
#include "ladders/rules/race/draw_detector.hpp"
#include "ladders/rules/settings/rolls.hpp"
#include "ladders/simulation.hpp"
#include "ladders/solving/simulation/random.hpp"

namespace ladders {
namespace {

/// Whether every piece is on `hold`, with none to free it.
bool all_are_held(const Board& board, const RacePosition& race) {
  return std::ranges::all_of(race.pieces, [&](Piece piece) {
    return board.is_hold(piece.square()) &&
           std::ranges::count(race.pieces, piece.square(), &Piece::square) == 1;
  });
}

/// Throws the dice of one race, or takes the values that were given, and writes down all of it.
class Recorder {
 public:
  Recorder(const PlayedBoard& board, const std::vector<Square>& seats, const PlayOptions& options,
           Playthrough& result, Work& work)
      : board_(board),
        seats_(seats),
        options_(options),
        result_(result),
        work_(work),
        random_(result.seed.value_or(0)),
        sampler_(board.played_lotteries()),
        game_{RacePosition(board, seats)} {}

  void play() {
    const auto chance = [&](const Action& played) { return outcome_of(played); };
    play_out(RaceProcess<>(board_, seats_.size()), RacePolicy<>{board_}, chance, *this, game_,
             work_);
    for (const Piece piece : game_.position.pieces) result_.pieces.push_back(piece.square());
    if (!result_.finished && !result_.stuck) result_.stuck = is_drawn();
  }

  bool stops(const Playout<RaceProcess<>>& game) {
    before_ = game.position;
    if (mover().is_drawing()) return false;
    result_.stuck = all_are_held(board_, before_);
    if (result_.stuck || (options_.rolls && next_roll_ == options_.rolls->size())) return true;
    if (before_.begins_round()) {
      const bool is_looked_at = !options_.rolls && !options_.max_turns && rounds() > 0 &&
                                rounds() % rounds_between_looks == 0;
      result_.stuck = is_looked_at && is_drawn();
      if (result_.stuck || rounds() == options_.max_turns.value_or(SimulateOptions{}.max_turns))
        return true;
    }
    if (mover().begins_turn()) {
      ++result_.turns;
      result_.path.emplace_back();
    }
    return false;
  }

  void record(const RaceStep& made) {
    result_.path.back() = game_.position.pieces[before_.mover].square();
    if (made.outcome.kind == Outcome::Kind::pass) return;
    Playthrough::Move& move = result_.moves.back();
    const auto known = std::ssize(move.incidents);
    record_step(board_, before_, made, game_.position, move);
    detours_ += std::ssize(move.incidents) - known - (made.has_met ? 1 : 0);
  }

  void record_win(const Playout<RaceProcess<>>& game) {
    result_.finished = true;
    result_.winner = static_cast<int>(game.position.mover);
  }

 private:
  template <class Incident>
  void add(Incident incident) {
    result_.moves.back().incidents.emplace_back(std::move(incident));
  }
  Piece mover() const { return before_.moving_piece(board_); }
  std::int64_t rounds() const { return result_.turns / options_.players; }

  /// The game's chain is built only for a long game.
  bool is_drawn() {
    if (is_ring(board_.game())) return false;
    if (!draws_) {
      if (rounds() >= rounds_between_looks && board_.winning() == nullptr &&
          GameChain::is_quick_to_build(board_))
        model_.emplace(board_, seats_);
      draws_.emplace(board_, model_ ? &*model_ : nullptr, seats_.size(), work_);
    }
    return draws_->is_drawn(game_.position, rounds_between_looks);
  }

  /// A roll begins a new move, and choices belong to the last.
  OutcomeId outcome_of(const Action& played) {
    require_listable(
        std::max<std::int64_t>({std::ssize(result_.moves), detours_, result_.turns - 1}));
    work_.poll();
    // Growing a very long list step by step would hold twice its memory.
    constexpr std::size_t many_moves = 1 << 16;
    if (result_.moves.size() == many_moves) result_.moves.reserve(limits::rows);
    const bool is_roll = board_.rolls(mover());
    if (is_roll)
      result_.moves.push_back({.turn = result_.turns,
                               .seat = static_cast<int>(before_.mover),
                               .from = mover().square()});
    auto throws = sampler_.follow(played, random_, [&](const Action& action) {
      return options_.rolls && is_roll ? given_face(action) : sampler_.draw_face(action, random_);
    });
    const auto record_choice = [&](Moment when, std::vector<int> rolled, std::string option) {
      add(Playthrough::Choice{mover().square(), when, std::move(rolled), std::move(option)});
    };
    if (has_options())
      record_choice(is_roll ? Moment::before : Moment::landed, {},
                    board_.option_name(throws.action));
    if (throws.action.throws > 1) {
      std::vector<int> values;
      for (const Face face : throws.thrown())
        values.push_back(board_.chance_outcomes(throws.action)[face].shown);
      record_choice(Moment::rolled, values,
                    roll_name(board_.game().rules, board_.outcomes()[throws.picked].shown));
    }
    return throws.picked;
  }

  bool has_options() const { return board_.legal_actions(mover()).size() > 1; }

  Face given_face(const Action& roll) {
    const int value = (*options_.rolls)[next_roll_++];
    const auto face = board_.face_showing(roll, value, "rolls");
    if (!face) {
      const std::string chosen =
          has_options() ? fmt::format(" that are chosen, {},", in_quotes(board_.option_name(roll)))
                        : "";
      fail("`rolls`: roll {} is {}, which the dice{} cannot show from square {}; change it{}",
           next_roll_, roll_name(value), chosen, square_name(mover().square()),
           has_options() ? message(", or `strategy`") : "");
    }
    return *face;
  }

  const PlayedBoard& board_;
  const std::vector<Square>& seats_;
  const PlayOptions& options_;
  Playthrough& result_;
  Work& work_;
  Random random_;
  OutcomeSampler sampler_;
  std::size_t next_roll_ = 0;
  std::int64_t detours_ = 0;
  Playout<RaceProcess<>> game_;
  /// The race before the present step.
  RacePosition before_;
  std::optional<Model> model_;
  std::optional<DrawDetector> draws_;
};

}  // namespace

void require_listable(std::int64_t rows) {
  if (rows >= limits::rows)
    fail<TooLarge>("this game runs past {} rolls, which is too many to list; lower `max_turns`",
                   grouped(limits::rows));
}

void record_detours(const Board& board, const Step& step, Playthrough::Move& move) {
  board.for_each_passage(step, [&](const Passage& passage) {
    // An action that is yet to be drawn comes with the next step.
    if (passage.awaits_draw()) return;
    const bool is_jump = !board.has_effect_on(passage.from);
    move.incidents.emplace_back(Playthrough::Detour{
        passage.from, passage.to,
        is_jump ? kind_name({passage.from, passage.to}) : passage.action->text()});
  });
}

void record_step(const Board& board, const RacePosition& before, const RaceStep& made,
                 const RacePosition& after, Playthrough::Move& move) {
  if (made.outcome.kind == Outcome::Kind::roll) {
    move.roll = made.outcome.value;
    move.is_doubles = made.outcome.is_doubles;
    move.landed = made.step.landed;
    move.event = made.step.event;
  }
  move.to = after.pieces[before.mover].square();
  if (board.has_effects()) record_detours(board, made.step, move);
  if (!made.has_met) return;
  Playthrough::Encounter encounter{made.step.after.square()};
  for (Seat seat = 0; seat < before.pieces.size(); ++seat) {
    if (seat != before.mover && before.pieces[seat].square() == encounter.square)
      encounter.seats.push_back(static_cast<int>(seat));
  }
  encounter.to = after.pieces[encounter.seats.front()].square();
  move.incidents.emplace_back(std::move(encounter));
}

void record_playthrough(const PlayedBoard& board, const std::vector<Square>& seats,
                        const PlayOptions& options, Playthrough& result, Work& work) {
  Recorder(board, seats, options, result, work).play();
}

}  // namespace ladders

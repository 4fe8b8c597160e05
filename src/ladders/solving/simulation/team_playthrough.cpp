#include "ladders/base/words/names.hpp"
#include "ladders/process/play_out.hpp"
#include "ladders/simulation.hpp"
#include "ladders/solving/simulation/playthrough.hpp"
#include "ladders/solving/simulation/team_kernel.hpp"

namespace ladders {
namespace {

/// Throws the dice of one race of teams, or takes the values that were given, and writes down all
/// of it.
class TeamRecorder {
 public:
  TeamRecorder(const TeamRace& race, const TeamPosition& first, const PlayOptions& options,
               Playthrough& result, Work& work)
      : race_(race),
        board_(race.board()),
        options_(options),
        result_(result),
        work_(work),
        random_(result.seed.value_or(0)),
        sampler_(race.lotteries()),
        draws_(race, work),
        game_{first} {}

  void play() {
    result_.path = {game_.position.moving_team().rearmost()};
    play_out(
        race_, race_, [&](const Action& action) { return outcome_of(action); }, *this, game_,
        work_);
    for (const Team& team : game_.position.teams()) {
      result_.pieces.push_back(team.rearmost());
      if (team.size() > 1) result_.pieces_at.emplace_back(team.begin(), team.end());
    }
    result_.stuck = !result_.finished && draws_.is_drawn(game_.position, unlimited_steps);
  }

  bool stops(const Playout<TeamRace>& game) {
    before_ = game.position;
    if (before_.rolled) return false;
    if (options_.rolls && result_.moves.size() == options_.rolls->size()) return true;
    if (!TeamRace::begins_turn(before_)) return false;
    if (before_.mover == 0) {
      const std::int64_t rounds = result_.turns / options_.players;
      const bool is_looked_at = !options_.rolls && !options_.max_turns && rounds > 0 &&
                                rounds % rounds_between_looks == 0;
      if (rounds == options_.max_turns.value_or(SimulateOptions{}.max_turns) ||
          (is_looked_at && draws_.is_drawn(before_, unlimited_steps)))
        return true;
    }
    ++result_.turns;
    result_.path.emplace_back();
    return false;
  }

  void record(const TeamStep& step) {
    result_.path.back() = game_.position.teams()[before_.mover].rearmost();
    if (game_.position.rolled) return;
    require_listable(std::ssize(result_.moves) + detours_);
    Playthrough::Move& move = result_.moves.emplace_back(move_of(board_, before_, step));
    move.turn = result_.turns;
    detours_ += std::ranges::count_if(move.incidents, [](const auto& incident) {
      return std::holds_alternative<Playthrough::Detour>(incident);
    });
  }

  void record_win(const Playout<TeamRace>& game) {
    result_.finished = true;
    result_.winner = static_cast<int>(game.position.mover);
  }

 private:
  OutcomeId outcome_of(const Action& action) {
    if (!options_.rolls || before_.rolled)
      return action.first_outcome + sampler_.draw_face(action, random_);
    const int roll = (*options_.rolls)[result_.moves.size()];
    return board_.board().face_showing(action, roll, "rolls").value();
  }

  const TeamRace& race_;
  const TeamBoard& board_;
  const PlayOptions& options_;
  Playthrough& result_;
  Work& work_;
  Random random_;
  OutcomeSampler sampler_;
  TeamDraws draws_;
  std::int64_t detours_ = 0;
  Playout<TeamRace> game_;
  /// The race before the present step.
  TeamPosition before_;
};

void record_route(const TeamBoard& board, const TeamPosition& before, const TeamStep& step,
                  Playthrough::Move& move) {
  const Route& route = *step.move.route;
  move.landed = route.landed;
  move.to = route.to;
  if (step.options > 1)
    move.incidents.emplace_back(Playthrough::Choice{
        route.from, Moment::rolled, {board.faces()[step.face].shown}, square_name(route.from)});
  if (board.board().has_effects())
    record_detours(board.board(), board.step_of(route.from, step.face), move);
  if (!step.move.bumps) return;
  Playthrough::Encounter encounter{route.to, {}, board.home()};
  board.for_each_met(before, route, [&](Seat seat, Square /*square*/) {
    encounter.seats.push_back(static_cast<int>(seat));
  });
  move.incidents.emplace_back(std::move(encounter));
}

}  // namespace

Playthrough::Move move_of(const TeamBoard& board, const TeamPosition& before,
                          const TeamStep& step) {
  const Route* const route = step.move.route;
  const Square from = route != nullptr ? route->from : before.moving_team().rearmost();
  const Outcome& roll = board.faces()[step.face];
  Playthrough::Move move{0,    static_cast<int>(before.mover),      roll.value, from, from,
                         from, board.step_of(from, step.face).event};
  move.is_doubles = roll.is_doubles;
  if (board.is_penalised(before.phase, step.face)) {
    move.event = RollEvent::penalty;
  } else if (route != nullptr) {
    record_route(board, before, step, move);
  } else if (has_several_pieces(board.game()) || board.route(from, step.face).moves) {
    move.event = RollEvent::no_move;
  }
  return move;
}

void record_playthrough(const TeamRace& race, const TeamPosition& first, const PlayOptions& options,
                        Playthrough& result, Work& work) {
  TeamRecorder(race, first, options, result, work).play();
}

}  // namespace ladders

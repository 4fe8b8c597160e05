#include "ladders/rules/chains/joint_chain.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "ladders/base/work/limits.hpp"
#include "ladders/rules/race/race_stepper.hpp"

namespace ladders {
namespace {

/// Packs a race into one number. From the top, it has a digit for each piece, one for the current
/// player, and one for how far that player's turn has come. A piece's digit counts the states that
/// begin a turn; in mid-turn it is that of the last such state before its own. Pieces that draw
/// have no code, as a step of a race is a whole roll.
class RaceCodes {
 public:
  using Code = std::uint64_t;

  RaceCodes(const GameChain& game, std::size_t players) : game_(game), players_(players) {
    for (State state = 0; state < game.layer_size(); ++state) {
      if (game.chain().begins_turn[state]) first_of_digit_.push_back(states_.size());
      digit_.push_back(first_of_digit_.size() - 1);
      phase_.push_back(states_.size() - first_of_digit_.back());
      if (game.piece(state).is_drawing()) continue;
      states_.push_back(state);
      phases_ = std::max(phases_, phase_.back() + 1);
    }
  }

  /// All codes are below this.
  double count() const {
    return std::pow(first_of_digit_.size(), players_) * static_cast<double>(players_ * phases_);
  }

  Code encode(const RaceState& race) const {
    Code code = 0;
    for (const Piece piece : race.pieces())
      code = code * first_of_digit_.size() + digit_[game_.state_of(piece)];
    const State mover = game_.state_of(race.pieces()[race.current_player()]);
    return (code * players_ + race.current_player()) * phases_ + phase_[mover];
  }

  /// `race` must have a piece for each player already.
  void decode(Code code, RaceState& race) const {
    const auto take_digit = [&](Code base) { return std::exchange(code, code / base) % base; };
    const Code phase = take_digit(phases_);
    race.set_current_player(take_digit(players_));
    for (auto seat = players_; seat-- > 0;) {
      const std::size_t first = first_of_digit_[take_digit(first_of_digit_.size())];
      race.set_piece(seat,
                     game_.piece(states_[first + (seat == race.current_player() ? phase : 0)]));
    }
  }

 private:
  const GameChain& game_;
  std::size_t players_;
  /// The states that have a code, and by digit where its own begin among them.
  std::vector<State> states_;
  std::vector<std::size_t> first_of_digit_;
  /// By state.
  std::vector<Code> digit_;
  std::vector<Code> phase_;
  Code phases_ = 1;
};

struct RacesWithinReach {
  /// In order.
  std::vector<RaceCodes::Code> codes;
  std::size_t edge_count = 0;
};

/// The races that can follow from one.
RacesWithinReach races_within_reach(RaceStepper& stepper, const RaceCodes& codes, RaceState race,
                                    Work& work) {
  RacesWithinReach found{{codes.encode(race)}};
  Flags is_found(static_cast<std::size_t>(codes.count()));
  is_found[found.codes.front()] = 1;
  for (std::size_t next = 0; next < found.codes.size(); ++next) {
    if (next % 4096 == 0) {
      work.progress("Listing the race's states", static_cast<double>(next) / codes.count());
      require_transitions(static_cast<double>(found.edge_count));
    }
    codes.decode(found.codes[next], race);
    stepper.for_each_step(race, [&](const Outcome&, const Rational*, const RaceState* after) {
      ++found.edge_count;
      if (after == nullptr) return;
      const RaceCodes::Code code = codes.encode(*after);
      if (std::exchange(is_found[code], 1) == 0) found.codes.push_back(code);
    });
  }
  std::ranges::sort(found.codes);
  return found;
}

}  // namespace

double JointChain::most_states(const GameChain& game, std::size_t players) {
  return RaceCodes(game, players).count();
}

bool JointChain::is_too_large(const GameChain& game, std::size_t players) {
  const double states = most_states(game, players);
  return states > limits::joint_states ||
         states * static_cast<double>(game.board().usual_outcomes()) > limits::transitions / 4.0;
}

JointChain::JointChain(const GameChain& game, const std::vector<Square>& seats, Work& work) {
  const RaceCodes codes(game, seats.size());
  RaceState race(seats);
  const Board& board = game.board();
  RaceStepper stepper(board, seats.size());
  const auto [found, edge_count] = races_within_reach(stepper, codes, race, work);
  std::vector<State> state_of_code(static_cast<std::size_t>(codes.count()), no_state);
  for (State state = 0; state < found.size(); ++state) state_of_code[found[state]] = state;
  start = state_of_code[codes.encode(race)];
  for (std::size_t seat = 0; seat < seats.size(); ++seat) wins.push_back(found.size() + seat);

  ChainBuilder builder(board, found.size(), edge_count, wins.size());
  std::vector<Edge> row;
  for (const auto code : found) {
    codes.decode(code, race);
    row.clear();
    stepper.for_each_step(race, [&](const Outcome& outcome, const Rational* draws,
                                    const RaceState* next) {
      row.push_back(
          {next != nullptr ? state_of_code[codes.encode(*next)] : wins[race.current_player()],
           draws != nullptr ? builder.weight_of(board.probability(outcome) * *draws) : outcome.id});
    });
    builder.add_row(race.mover(board), row);
    begins_round.push_back(race.begins_round());
    rolls.push_back(board.rolls(race.mover(board)));
  }
  chain = std::move(builder).finish();
  begins_round.resize(chain.size());
  rolls.resize(chain.size());
}

}  // namespace ladders

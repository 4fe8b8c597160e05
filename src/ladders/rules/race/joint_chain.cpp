#include "ladders/rules/race/joint_chain.hpp"

#include <cmath>
#include <utility>

#include "ladders/base/work/limits.hpp"
#include "ladders/process/seated_duel.hpp"
#include "ladders/process/within_reach.hpp"
#include "ladders/rules/race/winning_policy.hpp"

namespace ladders {
namespace {

/// A race whose positions have ranks, most of which are out of reach. From the top, a rank has a
/// digit for each piece, and one each for the mover, for how far its turn has come, and for
/// `displaced`. A piece's digit counts the states that begin a turn; in mid-turn it is that of the
/// last such state before its own.
class RankedRace : public RaceProcess<> {
 public:
  RankedRace(const GameChain& game, std::size_t players)
      : RaceProcess(game.board(), players), game_(game), displacements_(game.layer_size() + 1) {
    for (State state = 0; state < game.layer_size(); ++state) {
      if (game.chain().begins_turn[state]) first_of_digit_.push_back(state);
      digit_.push_back(first_of_digit_.size() - 1);
      phases_ = std::max<std::uint64_t>(phases_, phase_of(state) + 1);
    }
  }

  std::uint64_t size() const {
    std::uint64_t size = seats() * phases_ * displacements_;
    for (Seat seat = 0; seat < seats(); ++seat) size *= first_of_digit_.size();
    return size;
  }

  std::uint64_t rank(const RacePosition& race) const {
    std::uint64_t rank = 0;
    for (const Piece piece : race.pieces)
      rank = rank * first_of_digit_.size() + digit_[game_.state_of(piece)];
    rank = rank * seats() + race.mover;
    rank = rank * phases_ + phase_of(game_.state_of(race.pieces[race.mover]));
    return rank * displacements_ + (race.displaced ? game_.state_of(*race.displaced) + 1 : 0);
  }

  RacePosition unrank(std::uint64_t rank) const {
    const auto take_digit = [&](std::uint64_t base) {
      return std::exchange(rank, rank / base) % base;
    };
    RacePosition race;
    if (const auto displaced = take_digit(displacements_))
      race.displaced = game_.piece(displaced - 1);
    const auto phase = take_digit(phases_);
    race.mover = take_digit(seats());
    race.pieces.resize(seats(), Piece::on(0));
    for (Seat seat = seats(); seat-- > 0;) {
      const State first = first_of_digit_[take_digit(first_of_digit_.size())];
      race.pieces[seat] = game_.piece(first + (seat == race.mover ? phase : 0));
    }
    return race;
  }

 private:
  State phase_of(State state) const { return state - first_of_digit_[digit_[state]]; }

  const GameChain& game_;
  std::uint64_t displacements_;
  std::uint64_t phases_ = 1;
  /// By digit, its first state; and by state, its digit.
  std::vector<State> first_of_digit_;
  std::vector<State> digit_;
};

}  // namespace

double JointChain::most_states(const GameChain& game, std::size_t players) {
  double between_turns = 0;
  double phases = 0;
  double most_phases = 1;
  for (State state = 0; state < game.layer_size(); ++state) {
    if (game.chain().begins_turn[state]) {
      ++between_turns;
      phases = 0;
    }
    if (!game.piece(state).is_drawing()) most_phases = std::max(most_phases, ++phases);
  }
  return std::pow(between_turns, players) * static_cast<double>(players) * most_phases;
}

bool JointChain::is_too_large(const GameChain& game, std::size_t players) {
  const double states = most_states(game, players);
  return states > limits::joint_states ||
         states * static_cast<double>(game.board().usual_outcomes()) > limits::transitions / 4.0;
}

template <class P, class Policy, class Rolls>
void JointChain::explore(const P& process, const Policy& policy, const typename P::Position& first,
                         const Rolls& is_roll, Work& work) {
  const WithinReach race(process, policy, first, work);
  chain = chain_of(race, policy, &work);
  start = race.rank(first);
  for (Seat seat = 0; seat < race.seats(); ++seat) wins.push_back(race.size() + seat);

  begins_round.resize(chain.size());
  rolls.resize(chain.size());
  for (State state = 0; state < race.size(); ++state) {
    const auto position = race.unrank(state);
    begins_round[state] = position.mover == 0 && race.begins_turn(position);
    movers.push_back(static_cast<std::uint8_t>(position.mover));
    rolls[state] = is_roll(position);
  }
}

JointChain::JointChain(const GameChain& game, const std::vector<Square>& seats, Work& work) {
  const PlayedBoard& board = game.board();
  const auto is_roll = [&](const RacePosition& race) {
    return board.rolls(race.moving_piece(board));
  };
  explore(RankedRace(game, seats.size()), RacePolicy<>{board}, RacePosition(board, seats), is_roll,
          work);
}

JointChain::JointChain(const PlayedBoard& board, const std::vector<Square>& seats, Work& work) {
  const RaceOfTwo& race = board.winning()->race;
  const SeatedDuel seated(race, board.winning()->table);
  const auto is_roll = [&](const auto& position) { return race.rolls(position.inner); };
  explore(seated, seated, {race.position_of(RacePosition(board, seats))}, is_roll, work);
}

JointChain::JointChain(const RankedTeamRace& race, const TeamPosition& first, Work& work) {
  explore(
      race, race, first, [](const TeamPosition& position) { return !position.rolled; }, work);
}

}  // namespace ladders

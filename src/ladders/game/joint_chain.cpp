#include "ladders/game/joint_chain.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "ladders/base/limits.hpp"

namespace ladders {
namespace {

/// Packs a race into one number. From the top, it has a digit for each piece, one for the current
/// player, and one for how far that player's turn has come. A piece's digit counts the states that
/// begin a turn; in mid-turn it is that of the last such state before its own.
class RaceCodes {
 public:
  using Code = std::uint64_t;

  RaceCodes(const GameChain& game, std::size_t players) : game_(game), players_(players) {
    for (State state = 0; state < game.finish(); ++state) {
      if (game.chain().begins_turn[state]) resting_.push_back(state);
      digit_.push_back(resting_.size() - 1);
      phases_ = std::max<Code>(phases_, state - resting_.back() + 1);
    }
  }

  /// All codes are below this.
  double count() const {
    return std::pow(resting_.size(), players_) * static_cast<double>(players_ * phases_);
  }

  Code encode(const RaceState& race) const {
    Code code = 0;
    for (const Piece piece : race.pieces())
      code = code * resting_.size() + digit_[game_.state_of(piece)];
    const State mover = game_.state_of(race.mover());
    const Code phase = mover - resting_[digit_[mover]];
    return (code * players_ + race.current_player()) * phases_ + phase;
  }

  /// `race` must have a piece for each player already.
  void decode(Code code, RaceState& race) const {
    const auto take_digit = [&](Code base) { return std::exchange(code, code / base) % base; };
    const Code phase = take_digit(phases_);
    race.set_current_player(take_digit(players_));
    for (auto seat = players_; seat-- > 0;) {
      const State resting = resting_[take_digit(resting_.size())];
      race.set_piece(seat, game_.piece(resting + (seat == race.current_player() ? phase : 0)));
    }
  }

  /// The code after an outcome, or nothing if the mover wins. It is played on `scratch`.
  std::optional<Code> after(const RaceState& race, const Outcome& outcome,
                            RaceState& scratch) const {
    scratch = race;
    const Step step = scratch.apply(game_.board(), outcome);
    return game_.board().has_finished(step.after) ? std::nullopt : std::optional(encode(scratch));
  }

 private:
  const GameChain& game_;
  std::size_t players_;
  /// By digit, its state; and by state, its digit.
  std::vector<State> resting_;
  std::vector<Code> digit_;
  Code phases_ = 1;
};

/// The codes of the races that can follow from one, in order.
std::vector<RaceCodes::Code> codes_within_reach(const Board& board, const RaceCodes& codes,
                                                RaceState race, Work& work) {
  std::vector<RaceCodes::Code> found{codes.encode(race)};
  Flags is_found(static_cast<std::size_t>(codes.count()));
  is_found[found.front()] = 1;
  RaceState scratch = race;
  for (std::size_t next = 0; next < found.size(); ++next) {
    if (next % 4096 == 0)
      work.progress("Listing the race's states", static_cast<double>(next) / codes.count());
    codes.decode(found[next], race);
    for (const Outcome& outcome : board.chance_outcomes(race.mover())) {
      const auto code = codes.after(race, outcome, scratch);
      if (!code || is_found[*code]) continue;
      is_found[*code] = 1;
      found.push_back(*code);
    }
  }
  std::ranges::sort(found);
  return found;
}

}  // namespace

double JointChain::most_states(const GameChain& game, std::size_t players) {
  return RaceCodes(game, players).count();
}

bool JointChain::is_too_large(const GameChain& game, std::size_t players) {
  const double states = most_states(game, players);
  return states > limits::joint_states ||
         states * static_cast<double>(game.board().most_outcomes()) > limits::transitions / 4.0;
}

State JointChain::state_of(const RaceState& race) const {
  return state_of_code_[RaceCodes(game_, race.pieces().size()).encode(race)];
}

JointChain::JointChain(const GameChain& game, const std::vector<Square>& seats, Work& work)
    : game_(game) {
  const RaceCodes codes(game, seats.size());
  RaceState race(seats);
  const auto found = codes_within_reach(game.board(), codes, race, work);
  state_of_code_.assign(static_cast<std::size_t>(codes.count()), no_state);
  for (State state = 0; state < found.size(); ++state) state_of_code_[found[state]] = state;
  start = state_of_code_[codes.encode(race)];
  for (std::size_t seat = 0; seat < seats.size(); ++seat) wins.push_back(found.size() + seat);

  ChainBuilder builder(game.board(), found.size(), wins.size());
  RaceState scratch = race;
  for (const auto code : found) {
    codes.decode(code, race);
    builder.add_state(race.mover(), [&](const Outcome& outcome) {
      const auto next = codes.after(race, outcome, scratch);
      return next ? state_of_code_[*next] : wins[race.current_player()];
    });
    begins_round.push_back(race.begins_round());
  }
  chain = std::move(builder).finish();
  begins_round.resize(chain.size());
}

}  // namespace ladders

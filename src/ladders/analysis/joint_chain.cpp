#include "ladders/analysis/joint_chain.hpp"

#include "ladders/base/limits.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace ladders {
namespace {

/// Packs a state of the race into one number: a digit for each piece, then the seat to roll.
/// The mover's digit is the state that its turn is filed under, with a last digit for the rest.
class RaceCodes {
 public:
  using Code = std::uint64_t;

  RaceCodes(const GameChain& game, std::size_t players)
      : game_(game), pieces_(players), moved_(players) {
    for (State state = 0; state < game.finish(); ++state) {
      if (game.chain().begins_turn[state]) resting_.push_back(state);
      digit_.push_back(resting_.size() - 1);
      phases_ = std::max<Code>(phases_, state - resting_.back() + 1);
    }
  }

  double count() const {
    return std::pow(resting_.size(), pieces_.size()) *
           static_cast<double>(pieces_.size() * phases_);
  }

  Code encode(const std::vector<State>& pieces, std::size_t mover) const {
    Code code = 0;
    for (const State state : pieces) code = code * resting_.size() + digit_[state];
    return (code * pieces.size() + mover) * phases_ + pieces[mover] -
           resting_[digit_[pieces[mover]]];
  }

  Code encode_round(const std::vector<Square>& seats) const {
    std::vector<State> pieces;
    pieces.reserve(seats.size());
    for (const Square square : seats) pieces.push_back(game_.state_of({square}));
    return encode(pieces, 0);
  }

  /// Loads a state, for `mover`, `begins_turn` and `after_roll` to speak of.
  void decode(Code code) {
    const Code phase = code % phases_;
    mover_ = code / phases_ % pieces_.size();
    code /= phases_ * pieces_.size();
    for (auto seat = pieces_.size(); seat-- > 0; code /= resting_.size())
      pieces_[seat] = resting_[code % resting_.size()];
    pieces_[mover_] += phase;
  }
  std::size_t mover() const { return mover_; }
  bool begins_turn() const { return game_.chain().begins_turn[pieces_[mover_]] != 0; }

  /// Nothing if the mover wins.
  std::optional<Code> after_roll(std::size_t face) {
    const State to = game_.chain().row(pieces_[mover_])[face].to;
    if (to == game_.finish()) return std::nullopt;
    const Board& board = game_.board();
    const Square square = game_.piece(to).square;
    for (std::size_t seat = 0; seat < pieces_.size(); ++seat) {
      const bool is_bumped = game_.piece(pieces_[seat]).square == square && board.bumps_on(square);
      moved_[seat] = seat == mover_ ? to
                     : is_bumped    ? game_.state_of({board.home()})
                                    : pieces_[seat];
    }
    return encode(moved_, (mover_ + game_.chain().begins_turn[to]) % pieces_.size());
  }

 private:
  const GameChain& game_;
  std::vector<State> resting_;
  std::vector<Code> digit_;
  Code phases_ = 1;
  std::vector<State> pieces_;
  std::vector<State> moved_;
  std::size_t mover_ = 0;
};

}  // namespace

double JointChain::most_states(const GameChain& game, std::size_t players) {
  return RaceCodes(game, players).count();
}

bool JointChain::is_too_large(const GameChain& game, std::size_t players) {
  const double states = most_states(game, players);
  return states > limits::joint_states ||
         states * static_cast<double>(game.board().face_count()) > limits::transitions / 4.0;
}

State JointChain::round_from(const std::vector<Square>& seats) const {
  return state_of_code_[RaceCodes(game_, seats.size()).encode_round(seats)];
}

JointChain::JointChain(const GameChain& game, const std::vector<Square>& seats, Work& work)
    : game_(game) {
  RaceCodes codes(game, seats.size());
  const auto first = codes.encode_round(seats);
  const auto faces = static_cast<std::uint32_t>(game.board().face_count());

  auto& state_of = state_of_code_;
  state_of.assign(static_cast<std::size_t>(codes.count()), no_state);
  state_of[first] = 0;
  std::vector<RaceCodes::Code> found{first};
  for (std::size_t next = 0; next < found.size(); ++next) {
    if (next % 4096 == 0)
      work.progress("Listing the race's states", static_cast<double>(next) / codes.count());
    codes.decode(found[next]);
    for (std::uint32_t face = 0; face < faces; ++face) {
      const auto code = codes.after_roll(face);
      if (code && std::exchange(state_of[*code], 0) == no_state) found.push_back(*code);
    }
  }
  std::ranges::sort(found);
  for (State state = 0; state < found.size(); ++state) state_of[found[state]] = state;

  start = state_of[first];
  chain.weights = game.chain().weights;
  chain.edges.reserve(found.size() * faces + seats.size());
  for (const auto code : found) {
    codes.decode(code);
    for (std::uint32_t face = 0; face < faces; ++face) {
      const auto next = codes.after_roll(face);
      chain.edges.push_back(
          {next ? state_of[*next] : static_cast<State>(found.size() + codes.mover()), face});
    }
    chain.end_row(codes.begins_turn());
    begins_round.push_back(codes.begins_turn() && codes.mover() == 0);
  }
  for (std::size_t seat = 0; seat < seats.size(); ++seat) {
    wins.push_back(chain.size());
    chain.add_absorbing_state();
    begins_round.push_back(0);
  }
}

}  // namespace ladders

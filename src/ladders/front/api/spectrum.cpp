#include "ladders/markov/spectrum/spectrum.hpp"

#include <numeric>

#include "ladders/front/api/chain.hpp"
#include "ladders/front/api/on_solved_game.hpp"
#include "ladders/front/api/ring.hpp"
#include "ladders/front/api/write.hpp"
#include "ladders/solving/strategy/best_policy.hpp"
#include "ladders/spectrum.hpp"
#include "ladders/write.hpp"

namespace ladders {

Spectrum spectrum(const Game& game, const SpectrumOptions& options, const Context& context) {
  Work work(context);
  const PlayedBoard board = board_to_play(game, options.fractions, work);
  return spectrum(GameChain(board), options, work);
}

Spectrum spectrum(const GameChain& chain, const SpectrumOptions& options, Work& work) {
  const Board& board = chain.board();
  const UserNumbering numbering(chain);
  Spectrum result =
      find_spectrum(chain.chain(), numbering.states, chain.state_on(board.home()), options, work);
  result.game = board.game();
  result.states = numbering.places;
  if (is_ring(board.game())) result.mixing_rate = mixing_rate_of(result);
  return result;
}

Spectrum spectrum(const MarkovChain& chain, const SpectrumOptions& options,
                  const Context& context) {
  Work work(context);
  const LabelledChain& data = LabelledChain::of(chain);
  note_rescaled_rows(data, work);
  std::vector<State> states(data.chain.size());
  std::iota(states.begin(), states.end(), 0);
  Spectrum result =
      find_spectrum(data.chain, states, data.marked_start().value_or(0), options, work);
  for (const State state : states) result.labels.push_back(data.label(state));
  return result;
}

template void write(std::ostream&, const Spectrum&, Format, const WriteOptions&);

}  // namespace ladders

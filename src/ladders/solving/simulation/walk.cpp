#include "ladders/solving/simulation/walk.hpp"

#include <unordered_map>

#include "ladders/process/sampler.hpp"
#include "ladders/solving/simulation/random.hpp"

namespace ladders {

std::vector<std::size_t> sample_walk(const Chain& chain, State state, std::int64_t steps,
                                     std::uint64_t seed, Work& work) {
  Random random(seed);
  std::unordered_map<State, Sampler> samplers;
  std::vector<std::size_t> walk{state};
  while (std::ssize(walk) <= steps) {
    work.progress("Walking", static_cast<double>(walk.size()) / static_cast<double>(steps));
    if (!samplers.contains(state)) {
      std::vector<Rational> probabilities;
      for (const Edge edge : chain.row(state)) probabilities.push_back(chain.weights[edge.weight]);
      samplers.emplace(state, Sampler(probabilities));
    }
    state = chain.row(state)[samplers.at(state).draw(random)].to;
    walk.push_back(state);
  }
  return walk;
}

}  // namespace ladders

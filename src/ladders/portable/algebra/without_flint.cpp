#include "ladders/base/numbers/exact_algebra.hpp"
#include "ladders/markov/quantiles/ball_powers.hpp"
#include "ladders/markov/spectrum/eigenvalues.hpp"
#include "ladders/solving/race/exact_pair.hpp"

namespace ladders {

bool has_exact_algebra() { return false; }

void free_flint_caches_at_thread_exit() {}
void on_flint_out_of_memory(void (*)()) {}
void renew_memory_reserve() {}
void require_memory_reserve() {}

void add_eigenvalues(const Chain&, State, const SpectrumOptions&, Spectrum&, Work&) {
  refuse_without_algebra("finding the eigenvalues");
}

Race solve_exact_pair(SolvedGame&, const std::vector<Square>&) {
  refuse_without_algebra("a race of two in fractions");
}

std::unique_ptr<BallPowers> BallPowers::of(const Chain&, const std::vector<State>&, const Flags&,
                                           Work&) {
  refuse_without_algebra("squaring in ball arithmetic");
}

}  // namespace ladders

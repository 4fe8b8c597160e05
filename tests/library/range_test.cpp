// Work in doubles is either within its bound, or says that it left their range.

#include "ladders/markov/linear/system.hpp"
#include "support/games.hpp"

namespace ladders::testing {
namespace {

/// A line of states with a few more steps, some of them as rare as 2^-`bits`. The last is the exit.
Chain chain_with_rare_steps(State size, int bits, Random& random) {
  Chain chain;
  for (State state = 0; state < size; ++state) {
    const auto add = [&](State to, const Rational& chance) {
      chain.edges.push_back({to, static_cast<std::uint32_t>(chain.weights.size())});
      chain.weights.push_back(chance);
    };
    const Rational rare = scaled_by_power(Rational(1, 3), 2, -random.between(0, bits));
    const bool is_stuck = random.between(0, 1) == 0;
    add(state + 1, is_stuck ? rare : 1 - rare);
    add(random.between(0, size), is_stuck ? 1 - rare : rare);
    chain.end_row();
  }
  chain.add_absorbing_state();
  return chain;
}

TEST(RangeOfDoubles, NoEntryIsLostOrSpoiledUnnoticed) {
  constexpr State size = 6;
  int answered = 0;
  int out_of_range = 0;
  for (std::uint64_t seed = 0; seed < 150; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const Chain chain = chain_with_rare_steps(size, random.between(100, 700), random);
    Flags inside(size, 1);
    inside.push_back(0);
    const State source = random.between(0, size - 1);
    const Rational amount = scaled_by_power(1, 2, random.between(-900, 900));
    Work work;
    const auto solve = [&]<class T>(std::type_identity<T>, SystemOptions options) {
      Vector<T> given(size + 1);
      given.parts[source] = from_rational<T>(amount);
      return System<T>(chain, inside, work, options).finest(given, seed % 2 == 0);
    };
    const auto exact = solve(std::type_identity<Rational>(), {});
    const auto wide = solve(std::type_identity<Wide>(), {});
    for (State state = 0; state < size; ++state) {
      const Wide truth = to_wide(exact[state]);
      EXPECT_NEAR(to_double(is_zero(truth) ? wide[state] + 1 : wide[state] / truth), 1, 1e-13);
    }
    for (const Method method : {Method::rows, Method::fronts, Method::extended}) {
      try {
        const auto found = solve(std::type_identity<double>(), {.method = method});
        for (State state = 0; state < size; ++state) {
          const Rational missed = to_rational(found[state]) - exact[state];
          EXPECT_LE(std::max(missed, 0 - missed), to_rational(found.error) * exact[state]);
        }
        ++answered;
      } catch (const OutOfRange&) {
        ++out_of_range;
      }
    }
  }
  EXPECT_GE(answered, 100);
  EXPECT_GE(out_of_range, 100);
}

}  // namespace
}  // namespace ladders::testing

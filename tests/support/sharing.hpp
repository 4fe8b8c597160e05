#pragma once

#include <gmock/gmock.h>
#include "ladders/base/work/counters.hpp"
#include "ladders/front/api/on_solved_game.hpp"
#include "ladders/ladders.hpp"
#include "support/command_line.hpp"
#include "support/games.hpp"

namespace ladders::testing {

/// The chains that `call` builds, and the systems that it sets up.
template <class Call>
std::pair<std::int64_t, std::int64_t> chains_and_systems(const Call& call) {
  const std::int64_t chains = counters::game_chains_built;
  const std::int64_t systems = counters::systems_set_up;
  call();
  return {counters::game_chains_built - chains, counters::systems_set_up - systems};
}

}  // namespace ladders::testing

#pragma once

#include <atomic>
#include <cstdint>

/// How often this process has done its dearest steps, so that tests can see that none is repeated.
namespace ladders::counters {

inline std::atomic<std::int64_t> game_chains_built = 0;
inline std::atomic<std::int64_t> systems_set_up = 0;

}  // namespace ladders::counters

#include <chrono>
#include <future>
#include <sstream>
#include <thread>

#include "support/context.hpp"
#include "support/games.hpp"

namespace ladders::testing {
namespace {

TEST(Contexts, EveryCommandCanBeCancelled) {
  // Progress is first asked for after a twentieth of a second, which the warning uses up.
  const Context cancel{
      .progress = [](std::string_view, double) { return false; },
      .warn =
          [](const std::string&) { std::this_thread::sleep_for(std::chrono::milliseconds(60)); }};
  for (const auto& named : calls_that_warn())
    EXPECT_THROW(named.second(cancel), Cancelled) << named.first;
}

}  // namespace
}  // namespace ladders::testing

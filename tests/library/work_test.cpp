#include "ladders/base/work/work.hpp"

#include <sched.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <thread>

#include "support/games.hpp"

namespace ladders::testing {
namespace {

TEST(Threads, EveryBlockRunsOnceAndNoWorkerTakesTwoAtOnce) {
  Work work;
  std::vector<std::atomic<bool>> is_taken(work.workers());
  for (std::size_t call = 0; call < 3000; ++call) {
    std::vector<int> runs(call % 9);
    work.for_blocks(runs.size(), [&](std::size_t block, std::size_t worker) {
      EXPECT_FALSE(is_taken.at(worker).exchange(true));
      ++runs.at(block);
      is_taken.at(worker) = false;
    });
    ASSERT_THAT(runs, ::testing::Each(1));
  }
}

TEST(Threads, BlocksRunSideBySideAndLeaveNoThreadBehind) {
  static std::atomic<std::size_t> ended = 0;
  struct Witness {
    ~Witness() { ++ended; }
  };
  const std::size_t ended_before = ended;
  const auto caller = std::this_thread::get_id();
  std::atomic<std::size_t> arrived = 0;
  {
    Work work;
    work.for_blocks(work.workers(), [&](std::size_t, std::size_t) {
      if (std::this_thread::get_id() != caller) {
        [[maybe_unused]] thread_local const Witness witness;
      }
      for (++arrived; arrived < work.workers();) std::this_thread::yield();
    });
  }
  EXPECT_EQ(ended - ended_before, arrived - 1);
}

TEST(Threads, NestedBlocksStayOnTheirThread) {
  Work work;
  std::atomic<int> at_home = 0;
  work.for_blocks(8, [&](std::size_t, std::size_t) {
    const auto outer = std::this_thread::get_id();
    const auto count = [&](std::size_t, std::size_t) {
      at_home += std::this_thread::get_id() == outer ? 1 : 0;
    };
    work.for_blocks(50, count);
    Work(work.nested()).for_blocks(50, count);
  });
  EXPECT_EQ(at_home, 800);
}

TEST(Threads, AnErrorInABlockReachesTheCallerAndSpoilsNothing) {
  Work work;
  for (std::size_t faulty = 0; faulty < 100; ++faulty) {
    const auto body = [&](std::size_t block, std::size_t) {
      if (block == faulty) throw InputError(std::to_string(block));
    };
    EXPECT_EQ(refusal_of([&] { work.for_blocks(100, body); }), std::to_string(faulty));
  }
}

#ifdef CPU_SET
TEST(Threads, AreAsManyAsTheCoresAllowed) {
  std::thread([] {
    cpu_set_t one_core{};
    CPU_SET(sched_getcpu(), &one_core);
    ASSERT_EQ(sched_setaffinity(0, sizeof one_core, &one_core), 0);
    EXPECT_EQ(Work().workers(), 1U);
    EXPECT_EQ(Work({.threads = 8}).workers(), 1U);
  }).join();
}
#endif

TEST(Threads, AChildForkedAfterACallCanCallAgain) {
  const Game game = game_of("empty --squares 12 --jumps 9:2");
  for (int child = 0; child < 100; ++child) {
    const auto expected = spectrum(game).decay_rate->text();
    const pid_t process = fork();
    if (process == 0) _exit(spectrum(game).decay_rate->text() == expected ? 0 : 1);
    int status = -1;
    ASSERT_EQ(waitpid(process, &status, 0), process);
    ASSERT_EQ(status, 0);
  }
}

}  // namespace
}  // namespace ladders::testing

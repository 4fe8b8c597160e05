#include <fmt/format.h>

#include <chrono>
#include <limits>

#include "benchmark.hpp"

namespace ladders::benchmarks {

std::vector<double> best_seconds(int rounds, const std::vector<std::function<void()>>& tasks) {
  std::vector<double> best(tasks.size(), std::numeric_limits<double>::infinity());
  for (int round = 0; round < rounds; ++round) {
    for (std::size_t i = 0; i < tasks.size(); ++i) {
      const auto began = std::chrono::steady_clock::now();
      tasks[i]();
      best[i] = std::min(
          best[i], std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count());
    }
  }
  return best;
}

}  // namespace ladders::benchmarks

int main(int argc, char** argv) try {
  const std::string_view name = argc == 2 ? argv[1] : "";
  if (name == "simulate") {
    ladders::benchmarks::simulation();
  } else if (name == "races") {
    ladders::benchmarks::played_races();
  } else if (name == "exact") {
    ladders::benchmarks::exact_mean();
  } else if (name == "search") {
    ladders::benchmarks::search();
  } else if (name == "pieces") {
    ladders::benchmarks::pieces();
  } else {
    throw std::invalid_argument(
        "usage: ladders_benchmark simulate | races | exact < BOARD.csv | search | pieces");
  }
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}

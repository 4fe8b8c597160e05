#pragma once

#include <atomic>
#include <condition_variable>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

#include "ladders/base/work/cgroups.hpp"

namespace ladders {

/// The cores that this thread is allowed to run on, and that a container allows it the time of.
std::size_t usable_cores(const CgroupLimits& allowed = cgroup_limits());
/// Readies this thread to run out of memory, and to end without a leak.
void prepare_thread();

/// Threads that start when first needed and end with the pool, so that none outlives a call.
class ThreadPool {
 public:
  /// Takes the number of its worker, and must not throw.
  using Task = std::function<void(std::size_t worker)>;

  ThreadPool() = default;
  ThreadPool(const ThreadPool&) = delete;
  ThreadPool& operator=(const ThreadPool&) = delete;
  ~ThreadPool();

  /// Runs `task` on this thread as worker 0, and on each other worker below `workers` that comes
  /// before that returns. So a thread that the system is slow to wake holds nothing up.
  void share(std::size_t workers, const Task& task);

 private:
  void start_threads(std::size_t count);
  void serve(std::size_t worker);
  template <class Condition>
  std::unique_lock<std::mutex> lock_when(std::condition_variable& signal, Condition holds);

  std::vector<std::thread> threads_;
  std::mutex mutex_;
  std::condition_variable posted_;
  std::condition_variable idle_;
  // All of these change under the lock. The atomic ones are also watched without it.
  std::atomic<std::uint64_t> posts_ = 0;
  std::atomic<std::size_t> busy_ = 0;
  const Task* task_ = nullptr;
  std::size_t wanted_ = 0;
  bool is_closing_ = false;
};

}  // namespace ladders

#include "ladders/base/work/thread_pool.hpp"

#include <sched.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <exception>
#include <system_error>

#include "ladders/base/numbers/exact_algebra.hpp"

namespace ladders {
namespace {

std::size_t cores_to_run_on() {
#ifdef __linux__
  if (cpu_set_t cores; sched_getaffinity(0, sizeof cores, &cores) == 0) return CPU_COUNT(&cores);
#endif
  return std::max(std::thread::hardware_concurrency(), 1U);
}

}  // namespace

std::size_t usable_cores(const CgroupLimits& allowed) {
  return static_cast<std::size_t>(
      std::min(static_cast<double>(cores_to_run_on()), std::ceil(allowed.cores)));
}

void prepare_thread() {
  // In a module that was loaded late, a thread's record of exceptions is allocated when it is first
  // used. If that were to throw `std::bad_alloc`, the process would abort.
  static_cast<void>(std::current_exception());
  free_flint_caches_at_thread_exit();
}

/// Watches for a moment before it sleeps, as waking a thread takes longer than many a task.
template <class Condition>
std::unique_lock<std::mutex> ThreadPool::lock_when(std::condition_variable& signal,
                                                   Condition holds) {
  constexpr std::chrono::microseconds watch{100};
  std::unique_lock lock(mutex_, std::defer_lock);
  const auto deadline = std::chrono::steady_clock::now() + watch;
  while (!(holds() && lock.try_lock()) && std::chrono::steady_clock::now() < deadline)
    std::this_thread::yield();
  if (!lock) lock.lock();
  signal.wait(lock, holds);
  return lock;
}

ThreadPool::~ThreadPool() {
  {
    const std::lock_guard lock(mutex_);
    is_closing_ = true;
    ++posts_;
  }
  posted_.notify_all();
  for (std::thread& thread : threads_) thread.join();
}

void ThreadPool::share(std::size_t workers, const Task& task) {
  start_threads(workers - 1);
  {
    const std::lock_guard lock(mutex_);
    task_ = &task;
    wanted_ = workers;
    ++posts_;
  }
  posted_.notify_all();
  task(0);
  const auto lock = lock_when(idle_, [this] { return busy_ == 0; });
  wanted_ = 0;
}

void ThreadPool::start_threads(std::size_t count) {
  try {
    while (threads_.size() < count)
      threads_.emplace_back(&ThreadPool::serve, this, threads_.size() + 1);
  } catch (const std::system_error&) {
    // The system allows no more, and fewer threads give the same result.
    return;
  }
}

void ThreadPool::serve(std::size_t worker) {
  prepare_thread();
  for (std::uint64_t seen = 0;;) {
    auto lock = lock_when(posted_, [&] { return posts_ != seen; });
    seen = posts_;
    if (is_closing_) return;
    if (worker >= wanted_) continue;
    ++busy_;
    lock.unlock();
    (*task_)(worker);
    lock.lock();
    if (--busy_ == 0) idle_.notify_one();
  }
}

}  // namespace ladders

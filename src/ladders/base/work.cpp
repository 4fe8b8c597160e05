#include "ladders/base/work.hpp"

#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>

#include <algorithm>

#include "ladders/base/limits.hpp"

namespace ladders {
namespace {

constexpr std::chrono::milliseconds report_interval{50};

}  // namespace

Work::Work(Context context)
    : context_(std::move(context)),
      next_report_(std::chrono::steady_clock::now() + report_interval) {
  require_between("--threads", context_.threads, 0, limits::threads);
}

void Work::progress(std::string_view task, double done) { report(task, done, true); }
void Work::poll() { report({}, 0, false); }

void Work::report(std::string_view task, double done, bool is_news) {
  if (!context_.progress) return;
  if (const std::unique_lock lock(mutex_, std::try_to_lock); lock && !cancelled_) {
    if (is_news) {
      task_ = task;
      done_ = done;
    }
    if (const auto now = std::chrono::steady_clock::now(); now >= next_report_) {
      next_report_ = now + report_interval;
      cancelled_ = !context_.progress(task_, done_);
    }
  }
  if (cancelled_) throw Cancelled();
}

void Work::warn(const std::string& message) {
  const std::lock_guard lock(mutex_);
  if (context_.warn && warned_.insert(message).second) context_.warn(message);
}

std::size_t Work::workers() const {
  if (context_.threads == 1) return 1;
  const int cores = tbb::info::default_concurrency();
  return context_.threads == 0 ? cores : std::min(context_.threads, cores);
}

void Work::for_blocks(std::size_t count,
                      const std::function<void(std::size_t, std::size_t)>& body) {
  const std::size_t threads = count > 1 ? std::min(workers(), count) : 1;
  std::atomic<std::size_t> next = 0;
  const auto take_blocks = [&](std::size_t worker) {
    try {
      for (std::size_t block = next++; block < count; block = next++) body(block, worker);
    } catch (...) {
      next = count;
      throw;
    }
  };
  if (threads == 1) return take_blocks(0);
  tbb::parallel_for(std::size_t{0}, threads, take_blocks);
}

Context Work::nested() {
  return {.threads = context_.threads,
          .progress = context_.progress,
          .warn = [this](const std::string& message) { warn(message); }};
}

}  // namespace ladders

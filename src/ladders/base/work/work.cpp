#include "ladders/base/work/work.hpp"

#include <algorithm>
#include <exception>

#include "ladders/base/numbers/exact_algebra.hpp"
#include "ladders/base/words/message.hpp"
#include "ladders/base/work/limits.hpp"
#include "ladders/base/work/thread_pool.hpp"

namespace ladders {
namespace {

constexpr std::chrono::milliseconds report_interval{50};

/// Whether this thread is one of several that are taking blocks, so that no core is to spare.
thread_local bool is_sharing_blocks = false;

std::size_t worker_count(int threads) {
  require_between(mention("threads"), threads, 0, limits::threads);
  return threads == 0 ? usable_cores() : std::min<std::size_t>(threads, usable_cores());
}

}  // namespace

Work::Work(Context context)
    : context_(std::move(context)),
      workers_(worker_count(context_.threads)),
      next_report_(std::chrono::steady_clock::now() + report_interval) {
  prepare_thread();
}

Work::~Work() = default;

void Work::progress(std::string_view task, double done) { report(task, done, true); }
void Work::poll() { report({}, 0, false); }

void Work::report(std::string_view task, double done, bool is_news) {
  require_memory_reserve();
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
  if (context_.warn && warned_.insert(message).second)
    context_.warn(spelled(message, context_.spelling));
}

void Work::for_blocks(std::size_t count,
                      const std::function<void(std::size_t, std::size_t)>& body) {
  if (count <= 1 || workers_ == 1 || is_sharing_blocks) {
    for (std::size_t block = 0; block < count; ++block) body(block, 0);
    return;
  }
  std::atomic<std::size_t> next = 0;
  std::atomic<bool> has_failed = false;
  std::exception_ptr first_failure;
  if (!pool_) pool_ = std::make_unique<ThreadPool>();
  pool_->share(std::min(workers_, count), [&](std::size_t worker) {
    is_sharing_blocks = true;
    try {
      for (std::size_t block = next++; block < count; block = next++) body(block, worker);
    } catch (...) {
      next = count;
      if (!has_failed.exchange(true)) first_failure = std::current_exception();
    }
    is_sharing_blocks = false;
  });
  if (first_failure) std::rethrow_exception(first_failure);
}

Context Work::nested() {
  return {.threads = context_.threads,
          .progress = context_.progress,
          .warn = [this](const std::string& message) { warn(message); },
          .spelling = context_.spelling,
          .warns_of_time = context_.warns_of_time};
}

}  // namespace ladders

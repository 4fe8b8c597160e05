#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <functional>
#include <memory>
#include <mutex>
#include <set>
#include <string>

#include "ladders/context.hpp"

namespace ladders {

class ThreadPool;

/// One call's threads, progress, cancelling and warnings. Safe to share between its threads, which
/// end with it.
class Work {
 public:
  explicit Work(Context context = {});
  ~Work();

  /// Reports progress if it is time to, and throws `Cancelled` if the caller has asked for that.
  void progress(std::string_view task, double done);
  /// The same from an inner loop, which does not know how far the whole task has come.
  void poll();
  /// Passes a message on once, with its mentions spelled as the caller asks.
  void warn(const std::string& message);
  /// The same for a forecast of the time, unless the caller wants none.
  void warn_of_time(const std::string& message) {
    if (context_.warns_of_time) warn(message);
  }

  const std::filesystem::path& table() const { return context_.table; }
  std::size_t workers() const { return workers_; }
  /// Calls `body(block, worker)` for each block. Which worker gets a block must not matter.
  /// Within a block that is one of several running at once, it uses just the calling thread.
  void for_blocks(std::size_t count, const std::function<void(std::size_t, std::size_t)>& body);
  /// A context for a part of this call that is cancelled, or warns, by itself.
  Context nested();

 private:
  void report(std::string_view task, double done, bool is_news);

  Context context_;
  std::size_t workers_;
  std::mutex mutex_;
  std::atomic<bool> cancelled_ = false;
  std::chrono::steady_clock::time_point next_report_;
  std::string task_ = "Working";
  double done_ = -1;
  std::set<std::string> warned_;
  std::unique_ptr<ThreadPool> pool_;
};

}  // namespace ladders

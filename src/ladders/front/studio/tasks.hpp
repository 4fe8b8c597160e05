#pragma once

#include <atomic>
#include <map>
#include <memory>
#include <mutex>
#include <string>

namespace ladders::studio {

/// A request that is being worked on.
struct Task {
  std::int64_t serial = 0;
  std::atomic<bool> is_stopped = false;
  /// From 0 to 1, or negative if that is unknown.
  std::atomic<double> done = -1;
};

/// The tasks by channel, such as one page's race. In each, a task with a higher serial number stops
/// the others. For any thread.
class Tasks {
 public:
  /// It is known here for as long as the caller holds it. One without a channel stops no other.
  std::shared_ptr<Task> begin(const std::string& channel, std::int64_t serial);
  /// Null if the channel is idle.
  std::shared_ptr<Task> newest(const std::string& channel);

 private:
  std::mutex mutex_;
  std::map<std::string, std::weak_ptr<Task>> newest_;
};

}  // namespace ladders::studio

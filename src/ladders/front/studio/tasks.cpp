#include "ladders/front/studio/tasks.hpp"

namespace ladders::studio {

std::shared_ptr<Task> Tasks::begin(const std::string& channel, std::int64_t serial) {
  auto task = std::make_shared<Task>();
  task->serial = serial;
  if (channel.empty()) return task;
  const std::lock_guard lock(mutex_);
  std::erase_if(newest_, [](const auto& entry) { return entry.second.expired(); });
  const auto other = newest_[channel].lock();
  // Requests may overtake each other on their way.
  const bool is_newest = !other || other->serial <= serial;
  if (other) (is_newest ? other : task)->is_stopped = true;
  if (is_newest) newest_[channel] = task;
  return task;
}

std::shared_ptr<Task> Tasks::newest(const std::string& channel) {
  const std::lock_guard lock(mutex_);
  const auto found = newest_.find(channel);
  return found == newest_.end() ? nullptr : found->second.lock();
}

}  // namespace ladders::studio

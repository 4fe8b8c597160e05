#include "ladders/front/studio/tasks.hpp"

#include <algorithm>

namespace ladders::studio {

Tasks::Task::Task(Tasks& tasks, const std::string& channel, std::int64_t serial, double seconds)
    : tasks_(tasks),
      deadline_(std::chrono::steady_clock::now() +
                std::chrono::duration_cast<std::chrono::nanoseconds>(
                    std::chrono::duration<double>(seconds))) {
  const std::lock_guard lock(tasks_.mutex_);
  Entry mine{channel, serial};
  for (Entry& other : tasks_.running_) {
    // Requests may overtake each other on their way.
    if (!channel.empty() && other.channel == channel)
      (other.serial <= serial ? other : mine).is_stopped = true;
  }
  entry_ = tasks_.running_.insert(tasks_.running_.end(), std::move(mine));
}

Tasks::Task::~Task() {
  const std::lock_guard lock(tasks_.mutex_);
  tasks_.running_.erase(entry_);
}

bool Tasks::Task::go_on(double done) {
  const std::lock_guard lock(tasks_.mutex_);
  entry_->done = done;
  return !entry_->is_stopped && !is_out_of_time();
}

void Tasks::stop(const std::string& channel, std::int64_t serial) {
  const std::lock_guard lock(mutex_);
  for (Entry& entry : running_) {
    if (entry.channel == channel && entry.serial <= serial) entry.is_stopped = true;
  }
}

std::optional<double> Tasks::progress(const std::string& channel) {
  const std::lock_guard lock(mutex_);
  const auto found = std::ranges::find(running_, channel, &Entry::channel);
  return found == running_.end() ? std::nullopt : std::optional(found->done);
}

}  // namespace ladders::studio

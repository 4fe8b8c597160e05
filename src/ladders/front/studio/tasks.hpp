#pragma once

#include <chrono>
#include <list>
#include <mutex>
#include <optional>
#include <string>

namespace ladders::studio {

/// The requests that are being worked on. Each belongs to a channel, such as one page's race, in
/// which a request with a higher serial number takes the place of the others. For any thread.
class Tasks {
 private:
  struct Entry {
    std::string channel;
    std::int64_t serial;
    bool is_stopped = false;
    double done = -1;
  };

 public:
  /// One request, for as long as it lives.
  class Task {
   public:
    Task(Tasks& tasks, const std::string& channel, std::int64_t serial, double seconds);
    Task(const Task&) = delete;
    Task& operator=(const Task&) = delete;
    ~Task();

    /// Records how far it has come, and says whether it may go on.
    bool go_on(double done);
    bool is_out_of_time() const { return std::chrono::steady_clock::now() > deadline_; }

   private:
    Tasks& tasks_;
    std::list<Entry>::iterator entry_;
    std::chrono::steady_clock::time_point deadline_;
  };

  /// Stops those of a channel up to this serial number.
  void stop(const std::string& channel, std::int64_t serial);
  /// Of the channel's request: from 0 to 1, or negative if that is unknown. Nothing if it has none.
  std::optional<double> progress(const std::string& channel);

 private:
  std::mutex mutex_;
  std::list<Entry> running_;
};

}  // namespace ladders::studio

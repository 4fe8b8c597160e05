#pragma once

#include <chrono>

#include "ladders/context.hpp"

namespace ladders {

/// The time that some work may take, from now.
class TimeLimit {
 public:
  explicit TimeLimit(double seconds) : seconds_(seconds) {}

  /// 1 when the time is up.
  double share_used() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - began_).count() /
           seconds_;
  }
  bool is_up() const { return !(share_used() < 1); }

  /// The same context, which also cancels its work once this share of the time is used.
  Context up_to(double share, Context context) const {
    context.progress = [*this, share, ask = std::move(context.progress)](std::string_view task,
                                                                         double done) {
      return (!ask || ask(task, done)) && share_used() < share;
    };
    return context;
  }

 private:
  double seconds_;
  std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
};

}  // namespace ladders

#include "binding.hpp"

#include <atomic>
#include <future>
#include <mutex>

#include "ladders/base/flint_memory.hpp"
#include "ladders/base/thread_pool.hpp"

namespace ladders::python {
namespace {

/// Carries warnings from threads that are without the GIL.
class WarningQueue {
 public:
  void add(const std::string& message) {
    const std::lock_guard lock(mutex_);
    messages_.push_back(message);
  }
  void issue() {
    for (const std::string& message : take()) issue_warning(message);
  }

 private:
  std::vector<std::string> take() {
    const std::lock_guard lock(mutex_);
    return std::exchange(messages_, {});
  }

  std::mutex mutex_;
  std::vector<std::string> messages_;
};

}  // namespace

void issue_warning(const std::string& message) {
  py::module_::import("ladders._calls").attr("warn")(message);
}

void run_interruptibly(int threads, bool keeps_result,
                       const std::function<void(const Context&)>& body) {
  constexpr std::chrono::milliseconds look_interval{20};
  std::atomic<bool> go_on = true;
  WarningQueue warnings;
  const Context context{threads, [&](std::string_view, double) { return go_on.load(); },
                        [&](const std::string& message) { warnings.add(message); },
                        Spelling::python};
  // This thread converts the result, which takes memory too.
  prepare_thread();
  renew_memory_reserve();
  auto task = std::async(std::launch::async, [&] {
    prepare_thread();
    body(context);
  });
  const auto is_done = [&] {
    const py::gil_scoped_release released;
    return task.wait_for(look_interval) == std::future_status::ready;
  };
  std::exception_ptr interruption;
  while (!is_done()) {
    if (interruption) continue;
    try {
      if (PyErr_CheckSignals() != 0) throw py::error_already_set();
      warnings.issue();
    } catch (const py::error_already_set& error) {
      // A warning that a filter has made an error is raised even if there is a result.
      keeps_result = keeps_result && !error.matches(PyExc_Warning);
      interruption = std::current_exception();
      go_on = false;
    }
  }
  try {
    task.get();
  } catch (const Cancelled&) {
    std::rethrow_exception(interruption);
  }
  if (interruption && !keeps_result) std::rethrow_exception(interruption);
  warnings.issue();
}

}  // namespace ladders::python

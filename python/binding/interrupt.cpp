#include "binding.hpp"

#include <unistd.h>

#include <atomic>
#include <future>
#include <mutex>
#include <thread>

#include "ladders/base/numbers/exact_algebra.hpp"
#include "ladders/base/work/thread_pool.hpp"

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

/// Counts a call while it computes. Those of daemon threads outlive Python, and are stopped before
/// the process destroys the libraries' static data under them.
class RunningCall {
 public:
  RunningCall() { ++count; }
  RunningCall(const RunningCall&) = delete;
  RunningCall& operator=(const RunningCall&) = delete;
  ~RunningCall() { --count; }

  static bool must_stop() { return is_exiting; }
  static void stop_all_at_exit() {
    [[maybe_unused]] static const int once = Py_AtExit([] {
      is_exiting = true;
      // A call that waits for a pipe never looks up, and must not keep the process alive.
      const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(2);
      while (count > 0 && std::chrono::steady_clock::now() < deadline)
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    });
  }

 private:
  static inline std::atomic<int> count = 0;
  static inline std::atomic<bool> is_exiting = false;
};

void take_gil_back(PyThreadState* state) {
  try {
    PyEval_RestoreThread(state);
  } catch (...) {
    // Python is exiting, and ends this daemon thread by unwinding it. The callers' destructors
    // would need the GIL, so the thread waits here for the process to end.
    for (;;) pause();
  }
}

bool is_done_soon(const std::future<void>& task) {
  constexpr std::chrono::milliseconds look_interval{20};
  bool is_done = false;
  without_gil([&] { is_done = task.wait_for(look_interval) == std::future_status::ready; });
  return is_done;
}

}  // namespace

void without_gil(const std::function<void()>& body) {
  std::exception_ptr failure;
  PyThreadState* const state = PyEval_SaveThread();
  try {
    body();
  } catch (...) {
    failure = std::current_exception();
  }
  take_gil_back(state);
  if (failure) std::rethrow_exception(failure);
}

void issue_warning(const std::string& message) {
  py::module_::import("ladders._calls").attr("warn")(message);
}

void run_interruptibly(int threads, bool keeps_result,
                       const std::function<void(const Context&)>& body) {
  std::atomic<bool> go_on = true;
  WarningQueue warnings;
  const Context context{
      threads, [&](std::string_view, double) { return go_on && !RunningCall::must_stop(); },
      [&](const std::string& message) { warnings.add(message); }, Spelling::python};
  // This thread converts the result, which takes memory too.
  prepare_thread();
  renew_memory_reserve();
  RunningCall::stop_all_at_exit();
  auto task = std::async(std::launch::async, [&] {
    const RunningCall running;
    if (RunningCall::must_stop()) return;
    prepare_thread();
    body(context);
  });
  std::exception_ptr interruption;
  while (!is_done_soon(task)) {
    if (interruption) continue;
    try {
      if (PyErr_CheckSignals() != 0) throw py::error_already_set();
      warnings.issue();
    } catch (const py::error_already_set& error) {
      keeps_result = keeps_result && error.matches(PyExc_KeyboardInterrupt);
      interruption = std::current_exception();
      go_on = false;
    }
  }
  try {
    task.get();
  } catch (...) {
    if (!interruption) throw;
    keeps_result = false;
  }
  if (interruption && !keeps_result) std::rethrow_exception(interruption);
  warnings.issue();
}

}  // namespace ladders::python

#include "binding.hpp"

#include <atomic>
#include <future>

#include "ladders/base/flint_memory.hpp"

namespace ladders::python {

void run_interruptibly(int threads, bool keeps_result,
                       const std::function<void(const Context&)>& body) {
  constexpr std::chrono::milliseconds look_interval{20};
  std::atomic<bool> go_on = true;
  std::vector<std::string> warnings;
  const Context context{threads, [&](std::string_view, double) { return go_on.load(); },
                        [&](const std::string& message) { warnings.push_back(message); }};
  auto task = std::async(std::launch::async, [&] {
    free_flint_caches_at_thread_exit();
    body(context);
  });
  const auto is_done = [&] {
    const py::gil_scoped_release released;
    return task.wait_for(look_interval) == std::future_status::ready;
  };
  std::exception_ptr interruption;
  while (!is_done()) {
    if (interruption || PyErr_CheckSignals() == 0) continue;
    interruption = std::make_exception_ptr(py::error_already_set());
    go_on = false;
  }
  try {
    task.get();
  } catch (const Cancelled&) {
    std::rethrow_exception(interruption);
  }
  if (interruption && !keeps_result) std::rethrow_exception(interruption);
  for (const std::string& message : warnings)
    py::module_::import("ladders._calls").attr("warn")(message);
}

}  // namespace ladders::python

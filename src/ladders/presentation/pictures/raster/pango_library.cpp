#include "ladders/presentation/pictures/raster/pango_library.hpp"

#include <dlfcn.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <array>
#include <filesystem>
#include <fstream>
#include <future>
#include <thread>

#include "ladders/base/words/message.hpp"

namespace ladders {
namespace {

/// How the names begin of the threads that Pango starts for a single search of the fonts.
constexpr const char* search_thread_name = "[pango] Fc";

/// Only Linux says; elsewhere it is false.
bool has_font_search_thread() {
  namespace fs = std::filesystem;
  std::error_code error;
  for (fs::directory_iterator thread("/proc/self/task", error); thread != fs::directory_iterator();
       thread.increment(error)) {
    std::string name;
    std::getline(std::ifstream(thread->path() / "comm"), name);
    if (name.starts_with(search_thread_name)) return true;
  }
  return false;
}

}  // namespace

void* pango_symbol(const char* name) {
  static void* const library = dlopen(LADDERS_PANGO_LIBRARY, RTLD_LAZY | RTLD_LOCAL);
  void* const symbol = library != nullptr ? dlsym(library, name) : nullptr;
  if (symbol == nullptr)
    fail<std::runtime_error>(
        "PNG, PDF and GIF need Pango 1.44 or later, and {} cannot be loaded; install it, or write "
        "SVG",
        LADDERS_PANGO_LIBRARY);
  return symbol;
}

void naming_new_threads(const std::function<void()>& call) {
#ifdef __linux__
  // An older GLib fails to name them, so they get the name by inheriting it from this thread.
  std::array<char, 16> own_name{};
  prctl(PR_GET_NAME, own_name.data());
  prctl(PR_SET_NAME, search_thread_name);
  call();
  prctl(PR_SET_NAME, own_name.data());
#else
  call();
#endif
}

void ReleaseFontMap::operator()(PangoFontMap* fonts) const {
  auto* const gone = new std::promise<void>;
  const std::future<void> is_gone = gone->get_future();
  // An object's data are destroyed last, and a promise that is destroyed ends the wait.
  const auto attach = LADDERS_LOADED(g_object_set_data_full);
  attach(reinterpret_cast<GObject*>(fonts), "ladders-gone", gone,
         [](void* promise) { delete static_cast<std::promise<void>*>(promise); });
  Unreference()(fonts);
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(5);
  is_gone.wait_until(deadline);
  while (has_font_search_thread() && std::chrono::steady_clock::now() < deadline)
    std::this_thread::sleep_for(std::chrono::microseconds(200));
}

}  // namespace ladders

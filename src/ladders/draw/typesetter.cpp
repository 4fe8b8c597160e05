#include "ladders/draw/typesetter.hpp"

#include <dlfcn.h>
#include <pango/pangocairo.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <array>
#include <filesystem>
#include <fstream>
#include <future>
#include <thread>

#include "ladders/base/words.hpp"
#include "ladders/draw/picture.hpp"

namespace ladders {
namespace {

/// Pango is loaded on first use. Linking it and the 15 libraries that it brings would add a fifth
/// to the time and the memory with which every command starts.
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

/// A function of Pango or GObject, with the type that its header declares.
#define LADDERS_LOADED(function) reinterpret_cast<decltype(&(function))>(pango_symbol(#function))

struct Unreference {
  void operator()(void* object) const { LADDERS_LOADED(g_object_unref)(object); }
};
template <class Object>
using Reference = std::unique_ptr<Object, Unreference>;

/// How the names begin of the threads that Pango starts for a single search of the fonts.
constexpr const char* search_thread_name = "[pango] Fc";

/// Makes a call into Pango that may start such threads. An older GLib fails to name them, so they
/// get the name by inheriting it from this one.
template <class Call>
void naming_new_threads(const Call& call) {
#ifdef __linux__
  std::array<char, 16> own_name{};
  prctl(PR_GET_NAME, own_name.data());
  prctl(PR_SET_NAME, search_thread_name);
  call();
  prctl(PR_SET_NAME, own_name.data());
#else
  call();
#endif
}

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

/// Pango searches the fonts on threads that cannot be joined. The program may fork once the call
/// returns, and a lock that one of them held would stay locked in the child. So this waits for
/// them to let go of the font map, and then to exit, which before GLib 2.76 takes a lock too.
struct ReleaseFontMap {
  void operator()(PangoFontMap* fonts) const {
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
};

/// All text is shaped at one size and then scaled, as Pango searches the fonts anew for each size.
constexpr int shaping_size = 64;

}  // namespace

struct Typesetter::Parts {
  /// Not Pango's shared map, whose thread a forked child would wait for in vain.
  std::unique_ptr<PangoFontMap, ReleaseFontMap> fonts{LADDERS_LOADED(pango_cairo_font_map_new)()};
  Reference<PangoContext> context{LADDERS_LOADED(pango_font_map_create_context)(fonts.get())};
  Reference<PangoLayout> layout{LADDERS_LOADED(pango_layout_new)(context.get())};

  void draw(cairo_t* cairo, double size, void (*draw_line)(cairo_t*, PangoLayoutLine*)) const {
    cairo_save(cairo);
    cairo_scale(cairo, size / shaping_size, size / shaping_size);
    cairo_move_to(cairo, 0, 0);
    const auto line_of = LADDERS_LOADED(pango_layout_get_line_readonly);
    naming_new_threads([&] { draw_line(cairo, line_of(layout.get(), 0)); });
    cairo_restore(cairo);
  }
};

Typesetter::Typesetter() : parts_(std::make_unique<Parts>()) {
  PangoContext* const context = parts_->context.get();
  PangoLayout* const layout = parts_->layout.get();
  // Widths that are not rounded to pixels scale with the text.
  const std::unique_ptr<cairo_font_options_t, decltype(&cairo_font_options_destroy)> options(
      cairo_font_options_create(), cairo_font_options_destroy);
  cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
  cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
  LADDERS_LOADED(pango_cairo_context_set_font_options)(context, options.get());
  LADDERS_LOADED(pango_context_set_round_glyph_positions)(context, FALSE);
  // As in SVG, a label is one line that runs from the left, even if it begins with a Hebrew name.
  LADDERS_LOADED(pango_context_set_base_dir)(context, PANGO_DIRECTION_LTR);
  LADDERS_LOADED(pango_layout_set_auto_dir)(layout, FALSE);
  LADDERS_LOADED(pango_layout_set_single_paragraph_mode)(layout, TRUE);
}

Typesetter::~Typesetter() = default;

void Typesetter::set_line(std::string_view text, bool is_bold) {
  const std::string line = printable(text);
  const std::string name =
      fmt::format("{}, {} {}px", Picture::font, is_bold ? "Bold" : "Normal", shaping_size);
  PangoFontDescription* const font =
      LADDERS_LOADED(pango_font_description_from_string)(name.c_str());
  LADDERS_LOADED(pango_layout_set_font_description)(parts_->layout.get(), font);
  LADDERS_LOADED(pango_font_description_free)(font);
  LADDERS_LOADED(pango_layout_set_text)(parts_->layout.get(), line.c_str(), -1);
}

double Typesetter::width() const {
  int width = 0;
  const auto measure = LADDERS_LOADED(pango_layout_get_size);
  naming_new_threads([&] { measure(parts_->layout.get(), &width, nullptr); });
  return static_cast<double>(width) / PANGO_SCALE / shaping_size;
}

void Typesetter::show(cairo_t* cairo, double size) const {
  parts_->draw(cairo, size, LADDERS_LOADED(pango_cairo_show_layout_line));
}

void Typesetter::trace(cairo_t* cairo, double size) const {
  parts_->draw(cairo, size, LADDERS_LOADED(pango_cairo_layout_line_path));
}

}  // namespace ladders

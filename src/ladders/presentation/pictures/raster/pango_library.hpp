#pragma once

// How Pango is reached. It is loaded on first use: linking it and the 15 libraries that it brings
// would add a fifth to the time and the memory with which every command starts.

#include <pango/pangocairo.h>

#include <functional>
#include <memory>

namespace ladders {

/// Throws `std::runtime_error` if Pango is not installed.
void* pango_symbol(const char* name);

/// A function of Pango or GObject, with the type that its header declares.
#define LADDERS_LOADED(function) reinterpret_cast<decltype(&(function))>(pango_symbol(#function))

struct Unreference {
  void operator()(void* object) const { LADDERS_LOADED(g_object_unref)(object); }
};
template <class Object>
using Reference = std::unique_ptr<Object, Unreference>;

/// Pango searches the fonts on threads that cannot be joined. The program may fork once a call
/// returns, and a lock that one of them held would stay locked in the child. So this waits for
/// them to let go of the font map, and then to exit, which before GLib 2.76 takes a lock too.
struct ReleaseFontMap {
  void operator()(PangoFontMap* fonts) const;
};

/// Makes a call into Pango that may start such threads, so that `ReleaseFontMap` can find them.
void naming_new_threads(const std::function<void()>& call);

}  // namespace ladders

#pragma once

#include <memory>

namespace ladders {

template <auto Release>
struct Releaser {
  template <class Object>
  void operator()(Object* object) const {
    Release(object);
  }
};

/// An object of a C library, with the function that frees it.
template <class Object, auto Release>
using Owned = std::unique_ptr<Object, Releaser<Release>>;

}  // namespace ladders

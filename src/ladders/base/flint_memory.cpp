#include "ladders/base/flint_memory.hpp"

#include "ladders/base/flint.hpp"

namespace ladders {

void free_flint_caches_at_thread_exit() {
  struct Caches {
    ~Caches() { flint_cleanup(); }
  };
  [[maybe_unused]] thread_local const Caches caches;
}

}  // namespace ladders

#pragma once

// The full build has FLINT, for long fractions, polynomials and ball arithmetic. The core has only
// a slower `Rational`. What differs is defined in `native/algebra` and in `portable/algebra`.

#include "ladders/base/words/message.hpp"
#include "ladders/base/work/limits.hpp"

namespace ladders {

bool has_exact_algebra();

/// `what` is a noun, such as `a chart of eigenvalues`.
[[noreturn]] inline void refuse_without_algebra(std::string_view what) {
  fail<TooLarge>("{} needs exact algebra (FLINT), which this build of Ladders lacks", what);
}

/// FLINT keeps caches for each thread, and does not free them when the thread ends.
void free_flint_caches_at_thread_exit();

// GMP and FLINT abort when memory runs out. What they do instead is a setting of the whole process,
// so the next two are for the command and the Python module to call, and not for the library.

/// Has them call `give_up`, which must not return. Leaves allocators that others have set alone.
void on_flint_out_of_memory(void (*give_up)());
/// Sets memory aside for them to spend before they give up, so that they can finish what they are
/// doing: they are not written to be left by an exception.
void renew_memory_reserve();
/// Throws `std::bad_alloc` once that reserve has been spent.
void require_memory_reserve();

}  // namespace ladders

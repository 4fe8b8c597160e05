#pragma once

namespace ladders {

/// FLINT keeps caches for each thread, and does not free them when the thread ends.
void free_flint_caches_at_thread_exit();

}  // namespace ladders

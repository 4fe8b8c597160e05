#include "ladders/base/work/memory.hpp"

#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <memory>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "ladders/base/work/cgroups.hpp"

namespace ladders {

void reuse_freed_memory() {
#ifdef __GLIBC__
  constexpr int largest_kept = 32 << 20;
  mallopt(M_MMAP_THRESHOLD, largest_kept);
  mallopt(M_TRIM_THRESHOLD, 8 * largest_kept);
  // Each thread's own heap takes 64 MB of addresses, and may leave none for the next one's stack.
  if (rlimit addresses{};
      getrlimit(RLIMIT_AS, &addresses) == 0 && addresses.rlim_cur != RLIM_INFINITY)
    mallopt(M_ARENA_MAX, 1);
#endif
}

double physical_memory() {
  const auto pages = static_cast<double>(sysconf(_SC_PHYS_PAGES));
  rlimit addresses{RLIM_INFINITY, RLIM_INFINITY};
  getrlimit(RLIMIT_AS, &addresses);
  return std::min({pages * static_cast<double>(sysconf(_SC_PAGESIZE)), cgroup_limits().bytes,
                   static_cast<double>(addresses.rlim_cur)});
}

void prefer_huge_pages([[maybe_unused]] void* block, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
  constexpr std::size_t huge_page = 2 << 20;
  if (std::align(huge_page, huge_page, block, bytes) != nullptr)
    madvise(block, bytes, MADV_HUGEPAGE);
#endif
}

}  // namespace ladders

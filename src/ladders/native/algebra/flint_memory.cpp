#include "ladders/base/numbers/exact_algebra.hpp"

#include <gmp.h>
#include <sys/mman.h>

#include <atomic>
#include <cstdlib>
#include <mutex>
#include <new>

#include "ladders/native/algebra/flint.hpp"

namespace ladders {
namespace {

/// Address space that is never touched, and so costs nothing where there is no limit on it.
class MemoryReserve {
 public:
  void renew() {
    const std::lock_guard lock(mutex_);
    is_spent_ = false;
    for (std::size_t room = 512 << 20; bytes_ == 0 && room >= 1 << 20; room /= 2) {
      block_ = mmap(nullptr, room, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
      if (block_ == MAP_FAILED) continue;
      // Most of the room that there is must be left for the work.
      bytes_ = room / 8;
      munmap(static_cast<char*>(block_) + bytes_, room - bytes_);
    }
  }
  void spend() {
    const std::lock_guard lock(mutex_);
    if (bytes_ == 0) return;
    munmap(block_, std::exchange(bytes_, 0));
    is_spent_ = true;
  }
  bool is_spent() const { return is_spent_; }

 private:
  std::mutex mutex_;
  void* block_ = nullptr;
  std::size_t bytes_ = 0;
  std::atomic<bool> is_spent_ = false;
};

constinit MemoryReserve memory_reserve;
void (*give_up_on_memory)() = std::abort;

template <class Allocate>
void* allocate_or_give_up(const Allocate& allocate) {
  if (void* const block = allocate()) return block;
  memory_reserve.spend();
  void* const block = allocate();
  if (block == nullptr) give_up_on_memory();
  return block;
}

void* checked_malloc(std::size_t bytes) {
  return allocate_or_give_up([&] { return std::malloc(bytes); });
}

void* checked_calloc(std::size_t count, std::size_t bytes) {
  return allocate_or_give_up([&] { return std::calloc(count, bytes); });
}

void* checked_realloc(void* block, std::size_t bytes) {
  return allocate_or_give_up([&] { return std::realloc(block, bytes); });
}

/// GMP tells what its default is only by being put back to it.
bool gmp_has_default_allocator() {
  void* (*allocate)(std::size_t) = nullptr;
  void* (*reallocate)(void*, std::size_t, std::size_t) = nullptr;
  void (*release)(void*, std::size_t) = nullptr;
  mp_get_memory_functions(&allocate, &reallocate, &release);
  mp_set_memory_functions(nullptr, nullptr, nullptr);
  decltype(allocate) by_default = nullptr;
  mp_get_memory_functions(&by_default, nullptr, nullptr);
  mp_set_memory_functions(allocate, reallocate, release);
  return allocate == by_default;
}

}  // namespace

bool has_exact_algebra() { return true; }

void free_flint_caches_at_thread_exit() {
  struct Caches {
    ~Caches() { flint_cleanup(); }
  };
  [[maybe_unused]] thread_local const Caches caches;
}

void on_flint_out_of_memory(void (*give_up)()) {
  if (!gmp_has_default_allocator()) return;
  give_up_on_memory = give_up;
  mp_set_memory_functions(
      checked_malloc,
      [](void* block, std::size_t /*old*/, std::size_t bytes) {
        return checked_realloc(block, bytes);
      },
      nullptr);
  __flint_set_memory_functions(checked_malloc, checked_calloc, checked_realloc, std::free);
}

void renew_memory_reserve() { memory_reserve.renew(); }

void require_memory_reserve() {
  if (memory_reserve.is_spent()) throw std::bad_alloc();
}

}  // namespace ladders

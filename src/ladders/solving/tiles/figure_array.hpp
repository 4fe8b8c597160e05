#pragma once

#include <memory>
#include <span>

#include "ladders/base/work/memory.hpp"

namespace ladders {

/// Doubles on the lines of the cache, which are not cleared. Pages cost nothing until they are
/// used.
class FigureArray {
 public:
  FigureArray() = default;
  explicit FigureArray(std::size_t size)
      : size_(size), figures_(operator new(size * sizeof(double), alignment)) {
    prefer_huge_pages(data(), size * sizeof(double));
  }

  /// Its memory may also hold twice as many floats.
  template <class T = double>
  T* data() const {
    return static_cast<T*>(figures_.get());
  }
  std::span<double> span() const { return {data(), size_}; }

 private:
  static constexpr std::align_val_t alignment{64};
  struct Free {
    void operator()(void* figures) const { operator delete(figures, alignment); }
  };

  std::size_t size_ = 0;
  std::unique_ptr<void, Free> figures_;
};

}  // namespace ladders

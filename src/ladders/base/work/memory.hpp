#pragma once

#include <cstddef>
#include <vector>

namespace ladders {

/// Has the allocator keep freed arrays of some megabytes for the next ones, which spares clearing
/// their pages again. It is for a whole process to choose.
void reuse_freed_memory();

/// The bytes of memory that the machine has, or that a container or `ulimit` allows if less.
double physical_memory();

/// Asks for huge pages under a large block, where the system has them. It is only advice.
void prefer_huge_pages(void* block, std::size_t bytes);

/// `reserve` for arrays that may run to megabytes, where faulting in small pages would take longer
/// than filling them. Pages that are never touched cost nothing.
template <class T>
void reserve_large(std::vector<T>& values, std::size_t size) {
  values.reserve(size);
  prefer_huge_pages(values.data(), values.capacity() * sizeof(T));
}

template <class T>
std::vector<T> large_vector(std::size_t size) {
  std::vector<T> values;
  reserve_large(values, size);
  values.resize(size);
  return values;
}

}  // namespace ladders

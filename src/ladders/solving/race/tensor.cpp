#include "ladders/solving/race/tensor.hpp"

#include <cmath>
#include <new>

#include "ladders/base/work/memory.hpp"

namespace ladders {
namespace {

constexpr std::align_val_t line_bytes{TensorShape::line * sizeof(double)};

std::size_t in_whole_lines(std::size_t entries) {
  return (entries + TensorShape::line - 1) / TensorShape::line * TensorShape::line;
}

}  // namespace

TensorShape::TensorShape(std::size_t player_count, std::size_t place_count)
    : players(player_count), places(place_count), row_stride(in_whole_lines(places)) {
  for (std::size_t piece = 0; piece < middle_pieces(); ++piece) planes *= places;
  // With an odd number of lines, the rows of a plane do not compete for one set of the cache.
  slab_stride = (planes * row_stride / line | 1) * line;
}

double TensorShape::slab_entries(std::size_t players, std::size_t places) {
  return std::pow(places, players - 2) * static_cast<double>(in_whole_lines(places));
}

std::size_t TensorShape::index_of(std::span<const Place> pieces) const {
  std::size_t index = pieces.front() * slab_stride + pieces.back();
  for (std::size_t piece = 0; piece < middle_pieces(); ++piece)
    index += pieces[piece + 1] * middle_stride(piece);
  return index;
}

void TensorShape::read_middle(std::size_t plane, std::vector<Place>& middle) const {
  middle.resize(middle_pieces());
  for (auto piece = middle.size(); piece-- > 0; plane /= places)
    middle[piece] = static_cast<Place>(plane % places);
}

std::size_t TensorShape::middle_stride(std::size_t piece) const {
  std::size_t stride = row_stride;
  while (++piece < middle_pieces()) stride *= places;
  return stride;
}

void FreeTensor::operator()(double* entries) const { ::operator delete[](entries, line_bytes); }

TensorMemory allocate_tensor(std::size_t entries) {
  TensorMemory memory(new (line_bytes) double[entries]);
  prefer_huge_pages(memory.get(), entries * sizeof(double));
  return memory;
}

}  // namespace ladders

#pragma once

#include <memory>
#include <span>

#include "ladders/rules/race/race_moves.hpp"

namespace ladders {

/// How the positions of a race lie in memory. There is an axis for each piece, in the order in
/// which they are to move, so the same rules serve every turn. Moving the first piece and making
/// its axis the last gives the position for the next player.
///
/// A slab holds the positions with the mover on one place. It has a row for each way of placing
/// the middle pieces, and the row has a lane for each place of the last piece. A plane is the same
/// row of every slab.
struct TensorShape {
  /// Rows are padded to whole cache lines of this many doubles.
  static constexpr std::size_t line = 8;

  std::size_t players;
  /// The length of each axis.
  std::size_t places;
  /// From one row to the next, and from one slab to the next.
  std::size_t row_stride;
  std::size_t planes = 1;
  std::size_t slab_stride;

  /// For two or more players.
  TensorShape(std::size_t player_count, std::size_t place_count);
  /// About the entries of a slab, for a shape that may be too large to be made.
  static double slab_entries(std::size_t players, std::size_t places);

  std::size_t middle_pieces() const { return players - 2; }
  std::size_t size() const { return places * slab_stride; }
  std::size_t index_of(std::span<const Place> pieces) const;
  void read_middle(std::size_t plane, std::vector<Place>& middle) const;
  /// How far an entry moves if this middle piece goes up one place.
  std::size_t middle_stride(std::size_t piece) const;

  /// Once the mover's axis is the last, each lane of a plane is a row. These give where the first
  /// of them begins, and how far apart they are.
  std::size_t turned_plane(std::size_t plane) const {
    const std::size_t row = plane * places;
    return row / planes * slab_stride + row % planes * row_stride;
  }
  std::size_t turned_lane_stride() const { return players == 2 ? slab_stride : row_stride; }
};

struct FreeTensor {
  void operator()(double* entries) const;
};
/// Doubles that begin on a cache line.
using TensorMemory = std::unique_ptr<double[], FreeTensor>;  // NOLINT(modernize-avoid-c-arrays)
/// They are not cleared. Throws `std::bad_alloc`.
TensorMemory allocate_tensor(std::size_t entries);

}  // namespace ladders

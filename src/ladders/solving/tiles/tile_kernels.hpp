#pragma once

// The inner loops of a sweep. A figure is the mover's chance of winning less the other's, so the
// same position is worth its negative to the other player.

#include "ladders/solving/tiles/block_moves.hpp"

namespace ladders {

/// What a closed move reads. It is below every figure.
inline constexpr double closed_figure = -4;

/// Some rows of figures, in one of the arrays of a `TileTask`.
struct RowSource {
  std::uint32_t offset = 0;
  std::uint8_t array = 0;
  /// From one row to the next; 0 if all are the same.
  std::uint8_t stride = 0;
};
/// Some lanes that a way reads from other rows.
struct RowPatch {
  RowSource source;
  std::uint8_t first_lane;
  std::uint8_t lanes;
};
/// What one `BlockMoves::Way` reads in one tile.
struct WaySource {
  RowSource source;
  std::uint32_t first_patch = 0;
  std::uint8_t patches = 0;
  /// A bit for each line of the row that has a patch.
  std::uint8_t patched_lines = 0;
};

/// One tile at one streak, in floats or doubles.
template <class T>
struct TileTask {
  const BlockMoves& moves;
  Pick pick;
  /// By face.
  std::span<const T> chances;
  const T* const* arrays;
  /// For `Pick::guided`: arrays like those, and how close two of their figures must be to tie.
  const T* const* guides;
  T tie;
  /// By way.
  const WaySource* sources;
  const RowPatch* patches;
  std::size_t lanes;
  std::size_t width;
  /// Is added to each figure, for the rounding of a bound.
  T bias;
  T* figures;
  /// Has `slot_size` of them, on the lines of the cache.
  T* slots;
};
inline std::size_t slot_size(std::size_t faces) { return rows_in_a_group * faces * most_lanes; }

/// Works out each figure from those that its moves read. Lanes that only pad a row are made 0.
template <class T>
void sweep_tile(const TileTask<T>& task);

/// Writes a tile's figures into its mirror, as the other player sees them.
template <class T>
void mirror_tile(const T* figures, const TeamBlock& rows, const TeamBlock& lanes, T* mirrored);

/// Extrapolation goes by the changes that so many sweeps have made.
inline constexpr std::size_t sweeps_in_a_cycle = 4;
using CycleChanges = std::array<float*, sweeps_in_a_cycle>;
/// Of the changes that one sweep has made to some figures.
struct ChangeSums {
  double greatest = 0;
  /// Their products with those of each sweep of the cycle so far, this one included.
  std::array<double, sweeps_in_a_cycle> products{};

  void operator+=(const ChangeSums& more) {
    greatest = std::max(greatest, more.greatest);
    for (std::size_t i = 0; i < products.size(); ++i) products[i] += more.products[i];
  }
};
/// For some whole rows. The last of `changes` are those of that sweep.
ChangeSums sum_changes(std::span<float* const> changes, std::size_t first, std::size_t count);

}  // namespace ladders

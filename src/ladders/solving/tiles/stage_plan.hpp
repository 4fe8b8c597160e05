#pragma once

#include "ladders/solving/tiles/tile_kernels.hpp"

namespace ladders {

/// What each tile of a stage reads, and the order in which they are swept: from the end of the
/// paths to their beginning. It is worked out once, for all the sweeps.
class StagePlan {
 public:
  /// A `RowSource::array` is one of these, or else after them one of the `later_arrays`.
  enum : std::uint8_t { constant_array, before_array, after_array, first_later_array };
  /// `draw` is the figure of a draw for the first side.
  template <class T>
  static std::vector<T> constant_rows(double draw);
  /// The figures of a stage to which this one leads.
  struct LaterArray {
    std::size_t stage;
    bool is_after_turn;
    std::size_t size;

    bool operator==(const LaterArray&) const = default;
  };
  /// Some figures in a row, in one of the arrays.
  struct Stretch {
    std::uint32_t array;
    std::uint32_t first;
    std::uint32_t end;

    auto operator<=>(const Stretch&) const = default;  // NOLINT(modernize-use-nullptr)
  };

  /// A tile and its mirror, unless that is itself. They read each other, so they are swept
  /// together.
  struct Pair {
    std::vector<Tile> tiles;
    /// Of each tile in turn, from its last streak.
    std::vector<WaySource> sources;
    std::vector<RowPatch> patches;
    /// Nearly all that it reads.
    std::vector<Stretch> stretches;
    /// How often a sweep goes over it.
    int passes = 1;
  };
  /// Some pairs with one block in common.
  struct Batch {
    std::vector<Pair> pairs;
    /// The earlier ones that it reads, or that read it. It waits for them, and so threads change no
    /// figure.
    std::vector<std::uint32_t> waits_for;
  };

  /// `moves` are by side.
  StagePlan(const TileLayout& layout, std::span<const SideMoves> moves, std::size_t stage,
            Work& work);

  const std::vector<Batch>& batches() const { return batches_; }
  /// Where each strip of them begins, and the last ends. A strip is for one thread. It has a few
  /// blocks against all later ones, and so reads the same few megabytes again and again.
  const std::vector<std::size_t>& strips() const { return strips_; }
  const std::vector<LaterArray>& later_arrays() const { return later_arrays_; }

 private:
  void link_batches(const std::vector<std::vector<std::uint32_t>>& offsets_read);
  Pair pair_of(Tile tile);
  void add_sources(Tile tile, int streak, Pair& pair);
  RowSource rows_of(Tile tile, BlockMoves::Layer layer);

  const TileLayout& layout_;
  std::span<const SideMoves> moves_;
  std::size_t stage_;
  std::vector<LaterArray> later_arrays_;
  std::vector<Batch> batches_;
  std::vector<std::size_t> strips_;
  /// The offsets of this stage's tiles that the present batch reads.
  std::vector<std::uint32_t> read_;
};

}  // namespace ladders

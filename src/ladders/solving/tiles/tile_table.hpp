#pragma once

#include "ladders/base/work/work.hpp"
#include "ladders/solving/tiles/figure_array.hpp"
#include "ladders/solving/tiles/tile_layout.hpp"

namespace ladders {

/// For each position of a race of two teams, the mover's chance of winning less the other's.
class TileTable {
 public:
  /// It has no figures yet. The board and the numbering must outlive it. Throws `TooLarge`.
  TileTable(const TeamBoard& board, const TeamNumbering& numbering, bool seats_play_alike);

  const TileLayout& layout() const { return layout_; }
  /// The most that `solve` holds at once.
  double bytes_to_solve() const;
  /// A seat without a chooser plays to win, unless it is random. Throws `EndlessPlay`.
  void solve(std::span<const TeamSeat> seats, Work& work);

  /// Before a roll.
  const double& figure(Seat mover, const Team& team, const Team& other, int streak) const;

  /// Bounds the absolute error of each figure.
  double error = 0;
  /// By stage.
  std::vector<FigureArray> figures;

 private:
  /// The figures of one streak, in all stages in which so many pieces have finished.
  std::size_t size_with(int finished) const;
  std::size_t scratch_size() const;

  TileLayout layout_;
};

}  // namespace ladders

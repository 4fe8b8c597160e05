#pragma once

#include "ladders/base/work/work.hpp"
#include "ladders/solving/tiles/figure_array.hpp"
#include "ladders/solving/tiles/tile_layout.hpp"

namespace ladders {

/// The figures of every position of a race of two teams.
class TileTable {
 public:
  /// In each kind of figure a win counts 1 and a loss -1, and so they differ only in a draw.
  enum Kind : std::size_t {
    /// A draw counts 0. This is what a seat that plays to win goes by.
    lead,
    /// A draw counts as a loss for that seat. These are kept only if there can be draws.
    first_wins,
    second_wins,
  };

  /// It has no figures yet. The board and the numbering must outlive it. Throws `TooLarge`.
  TileTable(const TeamBoard& board, const TeamNumbering& numbering, bool seats_play_alike);

  const TileLayout& layout() const { return layout_; }
  std::size_t kinds() const { return layout_.has_draws() ? 3 : 1; }
  std::size_t figure_count() const { return kinds() * layout_.figure_count(); }
  /// Leads that are this close are as good as each other.
  double tie() const { return 2 * goal(); }
  /// The most that `solve` holds at once.
  double bytes_to_solve() const;

  /// Makes `figures` anew, with none filled in.
  void allocate();
  /// A seat without a chooser plays to win, unless it is random. Throws `EndlessPlay`.
  void solve(std::span<const TeamSeat> seats, Work& work);

  /// As a seat sees it, before a roll or once the race is won.
  double figure(Kind kind, Seat seat, const TeamPosition& position) const;

  /// Bounds the absolute error of each figure.
  double error = 0;
  /// By stage, and then by kind.
  std::vector<FigureArray> figures;

 private:
  double goal() const;
  /// The figures of one streak and kind, in all stages in which so many pieces have finished.
  std::size_t size_with(int finished) const;
  std::size_t scratch_size() const;

  TileLayout layout_;
};

}  // namespace ladders

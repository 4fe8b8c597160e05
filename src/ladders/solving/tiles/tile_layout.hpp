#pragma once

#include "ladders/rules/teams/team_race.hpp"

namespace ladders {

// How the figures of a race of two teams lie in memory.
//
// A move changes little of a position. So each player's teams are cut into blocks, and the
// positions of one block against another are a tile: a row for each team of the mover, and a lane
// for each team of the other. A move then leads from a whole row to a whole row, but for the lanes
// in which it meets a piece. Where it can, a block holds the teams that differ only on squares that
// no other player reaches, so that a move meets all of its lanes or none.

inline constexpr std::size_t most_lanes = 64;
/// Rows are padded to a multiple of this.
inline constexpr std::size_t lanes_in_a_line = 8;

/// Throws `TooLarge`.
[[noreturn]] void refuse_large_duel();

/// Some teams of one player, with as many pieces finished.
struct TeamBlock {
  /// By row or lane.
  std::vector<Team> teams;
  int finished = 0;
  /// Whether they all have a piece that can never finish. If not, none has.
  bool is_doomed = false;
  /// Of a row with a lane for each.
  std::uint32_t width = 0;
};

/// The teams of one seat. Moves forwards lead to the same block, or mostly to a later one. The last
/// is the team that has won.
class TeamBlocks {
 public:
  struct Place {
    std::uint16_t block;
    std::uint8_t lane;
  };

  /// The numbering must outlive it.
  TeamBlocks(const TeamBoard& board, const TeamNumbering& numbering, Seat seat);

  std::size_t size() const { return blocks_.size(); }
  const TeamBlock& operator[](std::size_t block) const { return blocks_[block]; }
  bool can_be_doomed() const { return std::ranges::any_of(blocks_, &TeamBlock::is_doomed); }
  Place place_of(const Team& team) const { return places_[numbering_.rank(team)]; }

 private:
  void add_blocks(const std::vector<Team>& teams, bool is_doomed, const TeamBoard& board);

  const TeamNumbering& numbering_;
  std::vector<TeamBlock> blocks_;
  /// By rank.
  std::vector<Place> places_;
};

/// The positions in which a seat of one side moves, with a team of one block against another.
struct Tile {
  /// If the seats are alike and play alike, both are side 0.
  std::uint16_t side;
  std::uint16_t mover;
  std::uint16_t other;

  bool operator==(const Tile&) const = default;
};

/// The positions in which the players have finished so many pieces. Play never comes back to one.
struct Stage {
  /// Of both players together.
  int finished = 0;
  /// Of each tile and its mirror just one is listed.
  std::vector<Tile> tiles;
  /// The figures of all those, for one streak.
  std::size_t size = 0;
};

class TileLayout {
 public:
  static constexpr std::uint32_t no_tile = ~std::uint32_t{0};

  /// The board and the numbering must outlive it. Throws `TooLarge`.
  TileLayout(const TeamBoard& board, const TeamNumbering& numbering, bool seats_play_alike);

  const TeamBoard& board() const { return board_; }
  const TeamNumbering& numbering() const { return numbering_; }
  std::size_t sides() const { return blocks_.size(); }
  std::uint16_t side_of(Seat seat) const { return seat % sides(); }
  const TeamBlocks& blocks(Seat seat) const { return blocks_[side_of(seat)]; }
  const TeamBlock& rows(Tile tile) const { return blocks(tile.side)[tile.mover]; }
  const TeamBlock& lanes(Tile tile) const { return blocks(1 - tile.side)[tile.other]; }
  std::size_t size_of(Tile tile) const { return rows(tile).teams.size() * lanes(tile).width; }
  /// The same pairs of teams, with the other player to move.
  Tile mirror(Tile tile) const { return {side_of(1 - tile.side), tile.other, tile.mover}; }

  /// Play goes from later ones to earlier ones, which is the order for solving them.
  const std::vector<Stage>& stages() const { return stages_; }
  std::size_t stage_of(Tile tile) const { return stage_numbers_[stage_key(tile)]; }
  /// Within its stage; `no_tile` if the two blocks cannot be on the board together, or are both
  /// doomed.
  std::uint32_t offset_of(Tile tile) const {
    return offsets_[tile.side][tile.mover * blocks(1 - tile.side).size() + tile.other];
  }
  /// Whether the figure at this place in a tile is of two teams that can be on the board together.
  /// No position of which that is true leads to one of which it is not.
  bool can_arise(Tile tile, std::size_t place) const;
  /// Whether both players can be doomed, which is a draw. The sides are then never the same.
  bool has_draws() const { return blocks(0).can_be_doomed() && blocks(1).can_be_doomed(); }
  /// Of all stages and streaks.
  std::size_t figure_count() const { return figure_count_; }

 private:
  std::size_t stage_key(Tile tile) const;
  void list_stages();
  void add_tiles_of(std::uint16_t block, const std::vector<std::vector<Square>>& held_by_other);

  const TeamBoard& board_;
  const TeamNumbering& numbering_;
  std::vector<TeamBlocks> blocks_;
  std::vector<Stage> stages_;
  std::vector<std::size_t> stage_numbers_;
  /// By side, and by the two blocks.
  std::vector<std::vector<std::uint32_t>> offsets_;
  std::size_t figure_count_ = 0;
};

}  // namespace ladders

#pragma once

// The moves of each team, and what they meet, written down once by playing the rules.

#include <map>

#include "ladders/base/work/work.hpp"
#include "ladders/solving/tiles/tile_layout.hpp"

namespace ladders {

/// How the figure of a roll comes from those of its open moves.
enum class Pick : std::uint8_t {
  best,
  last,
  mean,
  /// The last that is as good as any by other figures, which guide it.
  guided,
};

inline constexpr std::size_t rows_in_a_group = 16;

/// The moves of one block's teams at one streak.
struct BlockMoves {
  /// Whose figure a move reads: that of the same player at a streak, or else that of a new turn.
  using Layer = std::int8_t;
  static constexpr Layer turn_is_over = -1;

  /// What some moves have in common.
  struct Way {
    /// Of the team that has moved.
    std::uint16_t block;
    /// See `SideMoves::meetings`.
    std::uint32_t crossing;
    Layer layer;
    Layer layer_if_bumps;
    /// Whether it is closed in the lanes where it bumps nothing.
    bool must_bump;

    auto operator<=>(const Way&) const = default;  // NOLINT(modernize-use-nullptr): a false alarm
  };
  /// A row of a way's block.
  struct Read {
    std::uint32_t way : 24;
    std::uint32_t row : 8;
  };
  /// The figure of one roll from one row. It has a read for each move, from the least merit to the
  /// most, and then one for not moving if all of those may be closed.
  struct Slot {
    std::uint8_t moves;
    bool may_not_move;
  };
  /// Some rows that are swept together. Slots with as many moves come together, so that the
  /// processor guesses its branches right.
  struct Group {
    std::vector<std::uint8_t> rows;
    std::vector<Slot> slots;
    std::vector<Read> reads;
    /// By row and then by face, the place of its slot.
    std::vector<std::uint16_t> places;
  };

  std::vector<Way> ways;
  /// By way, the first and the last row that it reads.
  std::vector<std::pair<std::uint8_t, std::uint8_t>> rows_read;
  /// From the furthest teams.
  std::vector<Group> groups;
  /// The greatest chance, of any team, of a roll that it has no piece to play.
  double idle_chance = 0;
};

/// Some lanes in a row in which a move is closed, or bumps.
struct MeetingRun {
  static constexpr std::uint16_t closed = 0xffff;

  std::uint8_t first_lane;
  std::uint8_t lanes;
  /// The place of the first of those teams once it has been bumped; its block may be `closed`.
  TeamBlocks::Place after;
};

/// Those of all blocks of one side.
class SideMoves {
 public:
  /// The crossing of a move that can meet nothing.
  static constexpr std::uint32_t no_crossing = 0;

  /// The layout must outlive it. A seat with a chooser has a `MeritChooser`.
  SideMoves(const TileLayout& layout, Seat side, const TeamSeat& seat, Work& work);

  Pick pick() const { return pick_; }
  const BlockMoves& of(std::size_t block, int streak) const {
    return moves_[block * layout_.board().streaks() + streak];
  }
  /// Routes with the same crossing meet the other's teams alike.
  std::span<const MeetingRun> meetings(std::size_t other_block, std::uint32_t crossing) const {
    const std::size_t at = other_block * crossings_.size() + crossing;
    return std::span(runs_).subspan(first_run_[at], first_run_[at + 1] - first_run_[at]);
  }

 private:
  struct Crossing {
    const Route* route;
    Face face;
  };

  class Writer;

  std::uint32_t crossing_of(const Route& route) const;
  std::optional<std::array<Square, 3>> crossing_key(const Route& route) const;
  void list_crossings();
  void add_meetings(const TeamBlock& others);
  TeamPosition position_with(const Team& mover, const Team& other) const;

  const TileLayout& layout_;
  Seat side_;
  Pick pick_;
  std::vector<BlockMoves> moves_;
  std::vector<Crossing> crossings_{1};
  /// By crossing, whether some team of the other player closes it.
  Flags can_be_closed_;
  std::map<std::array<Square, 3>, std::uint32_t> crossing_numbers_;
  std::vector<MeetingRun> runs_;
  std::vector<std::uint32_t> first_run_{0};
};

}  // namespace ladders

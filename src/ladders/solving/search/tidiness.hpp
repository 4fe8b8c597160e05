#pragma once

// What makes a board pleasant to look at and easy to read. A jump counts as the straight line
// between the middles of its squares, and lengths are in squares.

#include <functional>
#include <span>

#include "ladders/design.hpp"
#include "ladders/rules/board/marks.hpp"
#include "ladders/rules/settings/grid.hpp"

namespace ladders {

/// Each holds all that those after it do.
enum class Standard {
  /// No setback is long.
  gentle,
  /// Jumps of several heights and slants, each kind both early and late in the game, and no bare
  /// patch.
  varied,
  /// Few jumps cross, none runs through a marked square, and every part of the board has its share
  /// of them.
  tidy,
  /// Every jump is steep, and passes over no other's end.
  legible,
  any,
};

struct JumpCounts {
  int ladders = 0;
  int snakes = 0;

  int total() const { return ladders + snakes; }
  int& of(Jump jump) { return jump.is_ladder() ? ladders : snakes; }
};

JumpCounts count_jumps(std::span<const Jump> jumps);

/// The jumps on a board that is being laid out to a standard above `any`.
class JumpPattern {
 public:
  /// It begins with the arrows of the game's effects and none of its jumps, and is to have `wanted`
  /// in the end.
  JumpPattern(const Game& game, std::span<const Arrow> arrows, JumpCounts wanted, Standard standard,
              Placed placed);

  /// Adds a jump that stays whatever it looks like. Its crossings with others of those are free.
  void keep(Jump jump);
  void add(Jump jump);
  void remove(Jump jump);

  /// Whether an end could be seen on this square.
  bool is_clear(Square square) const { return covers_[square] == 0; }
  /// Whether it has a good shape, and hides and crosses no more than is allowed.
  bool admits(Jump jump) const;
  /// How far the jumps are from being spread over the board: 0 if they are.
  int gaps() const;
  int gaps_with(Jump jump) const;

 private:
  struct Line {
    Jump jump;
    Segment line;
    int crossings = 0;
  };
  /// So many of the jumps, or of their ends, must be of some kind.
  struct Quota {
    std::function<int(Jump)> count;
    int missing = 0;
  };

  void add_quota(double least, std::function<int(Jump)> count);
  /// The part of the board must have this much of its fair share of the ends.
  void add_share_of_ends(double share, const std::function<bool(Point)>& is_in_part);
  bool is_varied() const { return standard_ <= Standard::varied; }
  /// Whether the board has rows, up which a ladder can lead.
  bool has_rows() const {
    return grid_.shape != BoardShape::spiral && grid_.shape != BoardShape::ring;
  }
  void add_tidy_quotas();
  void add_varied_quotas();
  /// Calls `visit(square)` for each square whose middle is nearer to the line than `reach`.
  template <class Visit>
  void for_each_square_near(const Segment& line, double reach, const Visit& visit) const;
  /// Counts a jump in, or with -1 out.
  void count(Jump jump, int change);
  bool has_good_shape(Jump jump, const Segment& line) const;

  Grid grid_;
  Square last_;
  JumpCounts wanted_;
  Standard standard_;
  /// The new ones will be thin arrows, which may lie any way.
  bool are_arrows_;
  std::vector<Line> placed_;
  /// The squares with a word or an icon on them.
  std::vector<Point> marks_;
  /// By square, the jumps, arrows and marks that are on it, and those that come near.
  std::vector<int> covers_;
  std::vector<int> neighbours_;
  /// A square with nothing this near is bare.
  double neighbourhood_ = 0;
  int bare_squares_ = 0;
  int crossings_left_;
  std::vector<Quota> quotas_;
};

/// Whether all of a board's jumps meet `Standard::tidy`, if they are drawn as `placed` says.
bool is_tidy(const Board& board, Placed placed = Placed::jumps);
/// The pairs of jumps and arrows that cross.
std::int64_t count_crossings(const Board& board);

}  // namespace ladders

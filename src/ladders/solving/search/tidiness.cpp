#include "ladders/solving/search/tidiness.hpp"

#include "ladders/base/work/limits.hpp"

namespace ladders {
namespace {

/// A line further than this from the middle of a square leaves room there for an end or an icon.
constexpr double clearance = 0.6;
/// Rows over columns: just over 30 degrees.
constexpr double least_slope = 0.58;

int rows_climbed(const Grid& grid, Jump jump) {
  return std::abs(grid.row_of(jump.from) - grid.row_of(std::max(jump.to, 1)));
}

double sine_between(const Segment& a, const Segment& b) {
  return std::abs(cross(a.to - a.from, b.to - b.from)) / (a.length() * b.length());
}

/// Whether they lie at under 45 degrees to each other.
bool run_together(const Segment& a, const Segment& b) {
  constexpr double least_sine = 0.7;
  return sine_between(a, b) < least_sine;
}

/// Whether they are so alike and so near that they look like one bundle.
bool lie_side_by_side(const Segment& a, const Segment& b) {
  constexpr double least_sine = 0.25;
  constexpr double least_gap = 1.3;
  return sine_between(a, b) < least_sine &&
         std::max(a.distance_to(b.at(0.5)), b.distance_to(a.at(0.5))) < least_gap;
}

/// Whether it lies along the squares that it skips, or nearly so.
bool follows_the_road(Jump jump, const Box& extent) {
  return std::abs(jump.to - jump.from) <= extent.width + extent.height &&
         extent.shorter_side() < least_slope * std::max(extent.width, extent.height);
}

}  // namespace

JumpCounts count_jumps(std::span<const Jump> jumps) {
  JumpCounts counts;
  for (const Jump jump : jumps) ++counts.of(jump);
  return counts;
}

template <class Visit>
void JumpPattern::for_each_square_near(const Segment& line, double reach,
                                       const Visit& visit) const {
  const Box around = line.bounds().grown(std::floor(reach));
  const int last_row = std::min(static_cast<int>(around.bottom()), grid_.rows - 1);
  const int last_column = std::min(static_cast<int>(around.right()), grid_.columns - 1);
  for (int row = std::max(static_cast<int>(around.y), 0); row <= last_row; ++row) {
    for (int column = std::max(static_cast<int>(around.x), 0); column <= last_column; ++column) {
      const Square square = grid_.square_at(column, row);
      const Point middle{static_cast<double>(column), static_cast<double>(row)};
      if (square <= last_ && line.distance_to(middle) < reach) visit(square);
    }
  }
}

JumpPattern::JumpPattern(const Game& game, std::span<const Arrow> arrows, JumpCounts wanted,
                         Standard standard, Placed placed)
    : grid_(game),
      last_(game.squares),
      wanted_(wanted),
      standard_(standard),
      are_arrows_(placed == Placed::effects),
      covers_(last_ + 1),
      neighbours_(last_ + 1),
      crossings_left_((wanted.total() + static_cast<int>(arrows.size())) /
                      (standard <= Standard::varied ? 6 : 4)) {
  if (standard <= Standard::tidy) add_tidy_quotas();
  if (is_varied()) add_varied_quotas();
  const auto add_neighbour = [&](Square square) { ++neighbours_[square]; };
  for (const Square square : marked_squares(game)) {
    const Point mark = marks_.emplace_back(grid_.place_of(square));
    ++covers_[square];
    for_each_square_near({mark, mark}, neighbourhood_ / 2, add_neighbour);
  }
  // In the middle of a spiral, the finish would be in the way of many jumps.
  if (is_varied() && !has_rows()) marks_.push_back(grid_.place_of(last_));
  for (const auto [from, to] : arrows.first(standard <= Standard::tidy ? arrows.size() : 0))
    keep({from, to});
  if (neighbourhood_ > 0)
    bare_squares_ = static_cast<int>(std::count(neighbours_.begin() + 1, neighbours_.end(), 0));
}

void JumpPattern::add_quota(double least, std::function<int(Jump)> count) {
  if (least >= 1) quotas_.push_back({std::move(count), static_cast<int>(least)});
}

void JumpPattern::add_share_of_ends(double share, const std::function<bool(Point)>& is_in_part) {
  std::vector<int> inside(last_ + 1);
  for (Square square = 1; square <= last_; ++square)
    inside[square] = is_in_part(grid_.place_of(square)) ? 1 : 0;
  const auto squares = static_cast<double>(std::ranges::count(inside, 1));
  add_quota(share * 2 * wanted_.total() * squares / last_,
            [inside](Jump jump) { return inside[jump.from] + inside[jump.to]; });
}

void JumpPattern::add_tidy_quotas() {
  constexpr double share = 0.65;
  const Point size{static_cast<double>(grid_.columns), static_cast<double>(grid_.rows)};
  // Which of so many equal strips holds the middle of a square.
  const auto strip = [](double place, double whole, int strips) {
    return static_cast<int>((place + 0.5) / whole * strips);
  };
  for (int third = 0; third < 3; ++third) {
    add_share_of_ends(share, [&](Point at) { return strip(at.x, size.x, 3) == third; });
    add_share_of_ends(share, [&](Point at) { return strip(at.y, size.y, 3) == third; });
  }
  for (int quarter = 0; quarter < 4; ++quarter) {
    add_share_of_ends(share, [&](Point at) {
      return strip(at.x, size.x, 2) + 2 * strip(at.y, size.y, 2) == quarter;
    });
  }
}

void JumpPattern::add_varied_quotas() {
  if (wanted_.total() == 0) return;
  // Evenly spread, each jump would have a patch of this side to itself.
  const double patch = std::sqrt(static_cast<double>(last_) / wanted_.total());
  // The squares of a ring lie in one line.
  const bool is_ring = grid_.shape == BoardShape::ring;
  neighbourhood_ =
      std::max(1.5, is_ring ? std::min(0.45 * patch * patch, 0.3 * grid_.rows) : 0.62 * patch);
  for (int row = 0; row < grid_.rows; ++row)
    add_share_of_ends(0.55, [&](Point at) { return at.y == row; });
  for (const bool is_ladder : {true, false}) {
    const int jumps = is_ladder ? wanted_.ladders : wanted_.snakes;
    const auto require = [&](double least, auto is_so) {
      add_quota(least, [=](Jump jump) { return jump.is_ladder() == is_ladder && is_so(jump); });
    };
    const double middle = 0.5 * last_;
    require((jumps + 1) / 3.0, [=](Jump jump) { return jump.from + jump.to < 2 * middle; });
    require((jumps + 1) / 3.0, [=](Jump jump) { return jump.from + jump.to > 2 * middle; });
    for (int third = 0; third < 3; ++third)
      require(jumps / 4.0, [=, last = last_](Jump jump) {
        return 3 * (jump.from + jump.to) / (2 * last) == third;
      });
    const auto covers = [](int squares) {
      return [=](Jump jump) { return std::abs(jump.to - jump.from) >= squares; };
    };
    require(0.5 * jumps, covers(are_arrows_ ? 4 : std::clamp(last_ / 8, 4, 8)));
    if (are_arrows_) require(0.8 * jumps, covers(3));
    const auto climbs = [grid = grid_](int rows) {
      return [=](Jump jump) { return rows_climbed(grid, jump) >= rows; };
    };
    if (are_arrows_ || !has_rows()) continue;
    const bool must_be_short = !is_ladder && standard_ == Standard::gentle;
    if (grid_.rows >= 5) require((must_be_short ? 0.4 : 0.75) * jumps, climbs(2));
    require(0.67 * jumps,
            [grid = grid_](Jump jump) { return grid.line_of(jump).bounds().width > 0; });
    if (grid_.rows >= 6 && !must_be_short)
      require(std::min(jumps / 3, 1), climbs((grid_.rows + 3) / 3));
  }
}

void JumpPattern::count(Jump jump, int change) {
  const Segment line = grid_.line_of(jump);
  for_each_square_near(line, clearance, [&](Square square) { covers_[square] += change; });
  for_each_square_near(line, neighbourhood_, [&](Square square) {
    bare_squares_ -= neighbours_[square] == 0 ? 1 : 0;
    neighbours_[square] += change;
    bare_squares_ += neighbours_[square] == 0 ? 1 : 0;
  });
  for (Quota& quota : quotas_) quota.missing -= change * quota.count(jump);
  int crossings = 0;
  for (Line& other : placed_) {
    if (!line.crosses(other.line)) continue;
    other.crossings += change;
    ++crossings;
  }
  crossings_left_ -= change * crossings;
  if (change > 0) placed_.push_back({jump, line, crossings});
}

void JumpPattern::keep(Jump jump) {
  const int crossings_left = crossings_left_;
  add(jump);
  crossings_left_ = crossings_left;
}

void JumpPattern::add(Jump jump) { count(jump, 1); }

void JumpPattern::remove(Jump jump) {
  std::erase_if(placed_, [&](const Line& placed) { return placed.jump == jump; });
  count(jump, -1);
}

bool JumpPattern::has_good_shape(Jump jump, const Segment& line) const {
  const Box extent = line.bounds();
  const int span = std::abs(jump.to - jump.from);
  if (are_arrows_) return !is_varied() || span >= 2;
  if (has_rows() ? extent.height < least_slope * extent.width : follows_the_road(jump, extent))
    return false;
  if (!is_varied()) return true;
  // A jump to the next square is hardly one.
  return span >= 3 && line.length() <= (grid_.shape == BoardShape::ring ? 1.0 : 0.75) * grid_.rows;
}

bool JumpPattern::admits(Jump jump) const {
  const Segment line = grid_.line_of(jump);
  if (!is_clear(jump.from) || !is_clear(jump.to) || !has_good_shape(jump, line)) return false;
  const Box around = line.bounds().grown(clearance);
  const auto hides = [&](Point place) { return line.distance_to(place) < clearance; };
  int crossings_left = std::min(crossings_left_, 1);
  for (const Line& other : placed_) {
    // Snakes in a row are a wall, and ladders in a row cannot be missed.
    if (is_varied() && other.jump.is_ladder() == jump.is_ladder() &&
        (std::abs(other.jump.from - jump.from) == 1 ||
         (!are_arrows_ && lie_side_by_side(line, other.line))))
      return false;
    if (!around.overlaps(other.line.bounds())) continue;
    if (hides(other.line.from) || hides(other.line.to)) return false;
    if (standard_ == Standard::legible || !line.crosses(other.line)) continue;
    const bool is_tangle = is_varied() && (other.jump.is_ladder() == jump.is_ladder() ||
                                           run_together(line, other.line));
    if (--crossings_left < 0 || other.crossings > 0 || is_tangle) return false;
  }
  // Words and icons are drawn over the jumps, and so can be read with less room.
  const double room = is_varied() ? clearance : standard_ == Standard::tidy ? 0.4 : 0;
  return std::ranges::none_of(marks_, [&](Point mark) { return line.distance_to(mark) < room; });
}

int JumpPattern::gaps() const {
  int gaps = bare_squares_;
  for (const Quota& quota : quotas_) gaps += std::max(quota.missing, 0);
  return gaps;
}

int JumpPattern::gaps_with(Jump jump) const {
  int gaps = bare_squares_;
  if (bare_squares_ > 0) {
    for_each_square_near(grid_.line_of(jump), neighbourhood_,
                         [&](Square square) { gaps -= neighbours_[square] == 0 ? 1 : 0; });
  }
  for (const Quota& quota : quotas_) {
    if (quota.missing > 0) gaps += std::max(quota.missing - quota.count(jump), 0);
  }
  return gaps;
}

bool is_tidy(const Board& board, Placed placed) {
  if (board.last() > limits::numbered_squares) return false;
  JumpPattern pattern(board.game(), arrows_of(board), count_jumps(board.game().jumps),
                      Standard::tidy, placed);
  for (const Jump jump : board.game().jumps) {
    if (!pattern.admits(jump)) return false;
    pattern.add(jump);
  }
  return pattern.gaps() == 0;
}

std::int64_t count_crossings(const Board& board) {
  const Grid grid(board.game());
  std::vector<Segment> lines;
  const auto add_downwards = [&](Square from, Square to) {
    Segment& line = lines.emplace_back(grid.line_of({from, to}));
    if (line.from.y > line.to.y) std::swap(line.from, line.to);
  };
  for (const auto [from, to] : board.game().jumps) add_downwards(from, to);
  for (const auto [from, to] : arrows_of(board)) add_downwards(from, to);
  // From the top down, so that the look for others stops at the row where a line ends.
  std::ranges::sort(lines, {}, [](const Segment& line) { return line.from.y; });
  std::int64_t crossings = 0;
  for (auto line = lines.begin(); line != lines.end(); ++line) {
    for (auto other = line + 1; other != lines.end() && other->from.y < line->to.y; ++other)
      crossings += line->crosses(*other) ? 1 : 0;
  }
  return crossings;
}

}  // namespace ladders

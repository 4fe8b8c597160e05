#include "ladders/solving/race/tensor_reach.hpp"

#include <algorithm>

namespace ladders {
namespace {

/// Spreads marks from positions to those that lead to them, by reading the recipes backwards. The
/// marks have a slab for each place, in mid-turn too.
class MarkSpreader {
 public:
  MarkSpreader(const RaceMoves& moves, const TensorShape& shape, const RowRecipes& recipes,
               Work& work)
      : moves_(moves), shape_(shape), recipes_(recipes), work_(work), row_(shape.row_stride) {}

  /// Marks the positions that have a step that wins.
  Flags near_wins() {
    Flags marks = large_vector<std::uint8_t>(moves_.places() * shape_.slab_stride);
    for (std::size_t plane = 0; plane < shape_.planes; ++plane) {
      shape_.read_middle(plane, middle_);
      std::fill_n(row_.begin(), shape_.places, 1);
      mark_sources(moves_.won(), plane, marks);
    }
    return marks;
  }

  /// Goes on until no mark is added, and says whether every position then has one.
  bool spread(Flags& marks) {
    const std::size_t positions = moves_.places() * shape_.planes * shape_.places;
    for (std::size_t before = 0, marked = count(marks); marked < positions; marked = count(marks)) {
      if (std::exchange(before, marked) == marked) return false;
      // Later positions first, as most steps lead forward.
      for (std::size_t plane = shape_.planes; plane-- > 0;) sweep(plane, marks);
    }
    return true;
  }

  /// Marks the positions that have no mark, and no others.
  Flags others_than(Flags marks) const {
    for (std::size_t slab = 0; slab < moves_.places(); ++slab) {
      for (std::size_t plane = 0; plane < shape_.planes; ++plane) {
        for (std::uint8_t& mark : std::span(row_of(marks, slab, plane), shape_.places)) mark ^= 1;
      }
    }
    return marks;
  }

 private:
  static std::size_t count(const Flags& marks) { return std::ranges::count(marks, 1); }
  std::uint8_t* row_of(Flags& marks, std::size_t slab, std::size_t plane) const {
    return marks.data() + slab * shape_.slab_stride + plane * shape_.row_stride;
  }

  void sweep(std::size_t plane, Flags& marks) {
    work_.progress("Looking for draws", -1);
    shape_.read_middle(plane, middle_);
    const std::uint8_t* const turned = marks.data() + shape_.turned_plane(plane);
    const std::size_t stride = shape_.turned_lane_stride();
    const std::size_t lanes = shape_.places;
    std::uint8_t* const row = row_.data();
    for (Place end = 0; end < lanes; ++end) {
      for (std::size_t lane = 0; lane < lanes; ++lane) row[lane] = turned[lane * stride + end];
      mark_sources(end, plane, marks);
    }
    for (Place end = moves_.places(); end-- > lanes;) {
      std::copy_n(row_of(marks, end, plane), lanes, row);
      mark_sources(end, plane, marks);
    }
  }

  /// Marks all that leads to a marked lane of `row_`, which it spoils.
  void mark_sources(Place end, std::size_t plane, Flags& marks) {
    const RowRecipe& recipe = recipes_.of(end, middle_, spare_);
    for (const auto& [source, from_lane, to_lane] : recipe.entries)
      (row_of(marks, source.slab, plane) + source.shift)[from_lane] |= row_[to_lane];
    std::fill(row_.begin() + recipe.cleared.first, row_.begin() + recipe.cleared.end, 0);
    for (const RowRecipe::Source& source : recipe.rows) {
      std::uint8_t* const row = row_of(marks, source.slab, plane) + source.shift;
      std::transform(row_.begin(), row_.end(), row, row, std::bit_or());
    }
  }

  const RaceMoves& moves_;
  const TensorShape& shape_;
  const RowRecipes& recipes_;
  Work& work_;
  Flags row_;
  std::vector<Place> middle_;
  RowRecipe spare_;
};

}  // namespace

TensorReach::TensorReach(const RaceMoves& moves, const TensorShape& shape,
                         const RowRecipes& recipes, std::size_t start, Work& work) {
  MarkSpreader spreader(moves, shape, recipes, work);
  Flags live = spreader.near_wins();
  if (spreader.spread(live)) return;
  Flags can_be_drawn = spreader.others_than(live);
  spreader.spread(can_be_drawn);
  is_possible = live[start] != 0;
  is_certain = can_be_drawn[start] == 0;
  if (!is_certain) can_be_won = std::move(live);
}

}  // namespace ladders

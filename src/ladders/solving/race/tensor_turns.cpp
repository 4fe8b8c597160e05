#include "ladders/solving/race/tensor_turns.hpp"

#include <algorithm>
#include <atomic>
#include <numeric>

#include "ladders/base/words/message.hpp"
#include "ladders/base/work/limits.hpp"
#include "ladders/markov/chain/graph.hpp"
#include "ladders/solving/race/row_kernels.hpp"

namespace ladders {
namespace {

/// Cuts some rows or strips into blocks for the threads. Their size depends on the race alone, so
/// that sums are rounded the same however many threads there are.
struct TensorBlocks {
  std::size_t items;
  std::size_t per_block;

  TensorBlocks(std::size_t item_count, std::size_t entries_in_item) : items(item_count) {
    constexpr std::size_t fewest_entries = 1 << 15;
    constexpr std::size_t most_blocks = 512;
    per_block = std::max(fewest_entries / entries_in_item, items / most_blocks) + 1;
  }
  std::size_t count() const { return (items + per_block - 1) / per_block; }
  std::size_t first(std::size_t block) const { return block * per_block; }
  std::size_t end(std::size_t block) const { return std::min(items, first(block + 1)); }
};

}  // namespace

TensorTurns::TensorTurns(const RaceMoves& moves, const TensorShape& shape,
                         const RowRecipes& recipes, bool counts_rolls, Work& work)
    : moves_(moves),
      shape_(shape),
      recipes_(recipes),
      counts_rolls_(counts_rolls),
      work_(work),
      slabs_(moves.places()),
      scratch_(work.workers()) {
  for (Scratch& scratch : scratch_)
    scratch.rows = allocate_tensor(TensorShape::line * shape.row_stride);
  if (moves.places() == shape.places) return;
  while (mid_turn_.size() <= moves.places() - shape.places)
    mid_turn_.push_back(allocate_tensor(shape.slab_stride));
  find_loops();
}

void TensorTurns::find_loops() {
  const Place first = moves_.places_between_turns();
  Chain came_from;
  for (Place end = first; end < moves_.places(); ++end) {
    for (const RaceMove& move : moves_.into(end)) {
      if (move.from >= first) came_from.edges.push_back({move.from - first, 0});
    }
    came_from.end_row();
  }
  const Classes classes(came_from);
  for (std::uint32_t index = 0; index < classes.count(); ++index) {
    Loop& loop = loops_.emplace_back();
    for (const State member : classes.members(index)) loop.places.push_back(first + member);
    // A recipe solves for a step from a place to itself, unless that moves other pieces.
    const auto displaces_in_place = [&](const RaceMove& move) {
      return move.from == loop.places.front() && move.displaces_to;
    };
    loop.needs_sweeps = loop.places.size() > 1 ||
                        std::ranges::any_of(moves_.into(loop.places.front()), displaces_in_place);
  }
}

void TensorTurns::make(Place end, std::size_t plane, double* row, Scratch& scratch) const {
  const RowRecipe& recipe = recipes_.of(end, scratch.middle, scratch.recipe);
  scratch.most_roundings = std::max(scratch.most_roundings, recipe.roundings);
  make_row(recipe, slabs_.data(), plane * shape_.row_stride, shape_.row_stride, row);
}

bool TensorTurns::remake_slab(Place place, bool compares) {
  double* const slab = mid_turn_.back().get();
  const TensorBlocks blocks(shape_.planes, shape_.row_stride);
  std::atomic<bool> has_changed = false;
  work_.for_blocks(blocks.count(), [&](std::size_t block, std::size_t worker) {
    work_.poll();
    for (std::size_t plane = blocks.first(block); plane < blocks.end(block); ++plane) {
      shape_.read_middle(plane, scratch_[worker].middle);
      make(place, plane, slab + plane * shape_.row_stride, scratch_[worker]);
    }
    const std::size_t first = blocks.first(block) * shape_.row_stride;
    const std::size_t end = blocks.end(block) * shape_.row_stride;
    if (compares && !std::equal(slab + first, slab + end, slabs_[place] + first))
      has_changed = true;
  });
  std::swap(mid_turn_[place - shape_.places], mid_turn_.back());
  slabs_[place] = slab;
  return has_changed;
}

void TensorTurns::play_bonus_rolls() {
  constexpr double most_sweeps = 10'000;
  // By place, the most steps that its slab has been through.
  std::vector<double> steps(moves_.places());
  for (const Loop& loop : loops_) {
    double steps_before = 0;
    for (const Place place : loop.places) {
      for (const RaceMove& move : moves_.into(place))
        steps_before = std::max(steps_before, steps[move.from]);
      double* const slab = mid_turn_[place - shape_.places].get();
      if (loop.needs_sweeps) std::fill_n(slab, shape_.slab_stride, 0);
      slabs_[place] = slab;
    }
    // From zero the chances only rise, until a sweep adds less than a rounding to each.
    double sweeps = 0;
    for (bool has_changed = true; has_changed;) {
      if (++sweeps > most_sweeps)
        fail<TooLarge>(
            "the turns of this race have too many rolls to follow; sample it with `games`");
      has_changed = false;
      for (const Place place : loop.places) has_changed |= remake_slab(place, loop.needs_sweeps);
    }
    const double steps_after = steps_before + sweeps * static_cast<double>(loop.places.size());
    for (const Place place : loop.places) steps[place] = steps_after;
    most_steps_ = std::max(most_steps_, steps_after + 1);
  }
}

TurnFigures TensorTurns::end_turn_in(std::size_t first_strip, std::size_t end_strip, double* after,
                                     Scratch& scratch) const {
  constexpr std::size_t line = TensorShape::line;
  constexpr std::size_t largest_cached_tensor = 1 << 21;
  const bool bypasses_cache = shape_.size() > largest_cached_tensor;
  const std::size_t length = shape_.row_stride;
  const std::size_t strips_in_plane = length / line;
  double* const rows = scratch.rows.get();
  const auto total_into = [&](Place end, std::size_t plane) {
    make(end, plane, rows, scratch);
    return std::accumulate(rows, rows + shape_.places, Extended{0});
  };

  TurnFigures figures;
  for (std::size_t strip = first_strip; strip < end_strip; ++strip) {
    const std::size_t plane = strip / strips_in_plane;
    const std::size_t first_place = strip % strips_in_plane * line;
    if (first_place == 0 || strip == first_strip) shape_.read_middle(plane, scratch.middle);
    if (first_place == 0) figures.won += total_into(moves_.won(), plane);
    if (first_place == 0 && counts_rolls_) figures.rolls += total_into(moves_.rolled(), plane);
    for (std::size_t place = first_place; place < first_place + line; ++place) {
      double* const row = rows + (place - first_place) * length;
      if (place >= shape_.places) {
        std::fill_n(row, length, 0);
        continue;
      }
      // A plane has more rows than the processor can follow by itself.
      for (std::size_t lane = 0; lane < length && plane + 1 < shape_.planes; lane += line)
        __builtin_prefetch(slabs_[place] + (plane + 1) * length + lane, 0, 2);
      make(static_cast<Place>(place), plane, row, scratch);
    }
    write_lanes(rows, shape_, bypasses_cache, after + shape_.turned_plane(plane) + first_place);
  }
  flush_lanes();
  return figures;
}

TurnFigures TensorTurns::play(const double* before, double* after) {
  for (std::size_t place = 0; place < shape_.places; ++place)
    slabs_[place] = before + place * shape_.slab_stride;
  play_bonus_rolls();
  const TensorBlocks blocks(shape_.planes * shape_.row_stride / TensorShape::line,
                            shape_.row_stride * TensorShape::line);
  std::vector<TurnFigures> parts(blocks.count());
  work_.for_blocks(blocks.count(), [&](std::size_t block, std::size_t worker) {
    work_.poll();
    parts[block] = end_turn_in(blocks.first(block), blocks.end(block), after, scratch_[worker]);
  });
  TurnFigures total;
  for (const TurnFigures& part : parts) {
    total.won += part.won;
    total.rolls += part.rolls;
  }
  return total;
}

double TensorTurns::error_of_a_turn() const {
  double roundings = 0;
  for (const Scratch& scratch : scratch_) roundings = std::max(roundings, scratch.most_roundings);
  // All terms are positive, so relative errors only add. The totals of a turn are long sums.
  const std::size_t most_planes_in_block = shape_.planes / 256;
  const auto terms_of_a_total = static_cast<double>(shape_.places + most_planes_in_block + 1024);
  return 1.01 * (most_steps_ * roundings * roundoff + terms_of_a_total * roundoff_of<Extended>);
}

}  // namespace ladders

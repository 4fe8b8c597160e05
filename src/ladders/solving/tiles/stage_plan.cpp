#include "ladders/solving/tiles/stage_plan.hpp"

#include "ladders/base/values/sorting.hpp"

#include <unordered_map>

namespace ladders {
namespace {

constexpr RowSource closed_rows{0};
constexpr RowSource won_rows{most_lanes};
/// By side. They also stand for positions that cannot arise, to which only others like them lead.
constexpr std::array<RowSource, 2> drawn_rows{{{2 * most_lanes}, {3 * most_lanes}}};

using Stretch = StagePlan::Stretch;

/// In order, with those that overlap made one.
std::vector<Stretch> joined(std::vector<Stretch> stretches) {
  std::ranges::sort(stretches);
  std::vector<Stretch> found;
  for (const Stretch stretch : stretches) {
    if (found.empty() || found.back().array != stretch.array || found.back().end < stretch.first)
      found.push_back(stretch);
    found.back().end = std::max(found.back().end, stretch.end);
  }
  return found;
}

}  // namespace

template <class T>
std::vector<T> StagePlan::constant_rows(double draw) {
  std::vector<T> rows;
  for (const double figure : {closed_figure, 1.0, draw, -draw})
    rows.insert(rows.end(), most_lanes, static_cast<T>(figure));
  return rows;
}
template std::vector<float> StagePlan::constant_rows(double);
template std::vector<double> StagePlan::constant_rows(double);

StagePlan::StagePlan(const TileLayout& layout, std::span<const SideMoves> moves, std::size_t stage,
                     Work& work)
    : layout_(layout), moves_(moves), stage_(stage) {
  constexpr int blocks_in_a_strip = 8;
  std::map<std::pair<int, int>, std::vector<Tile>, std::greater<>> by_batch;
  for (const Tile tile : layout.stages()[stage].tiles)
    by_batch[{tile.mover / blocks_in_a_strip, tile.other}].push_back(tile);
  std::vector<std::vector<std::uint32_t>> offsets_read;
  int strip = -1;
  for (const auto& [blocks, tiles] : by_batch) {
    work.poll();
    if (std::exchange(strip, blocks.first) != blocks.first) strips_.push_back(batches_.size());
    Batch& batch = batches_.emplace_back();
    for (const Tile tile : tiles) batch.pairs.push_back(pair_of(tile));
    sort_uniquely(read_);
    offsets_read.emplace_back(read_.begin(), read_.end());
    read_.clear();
  }
  strips_.push_back(batches_.size());
  link_batches(offsets_read);
}

void StagePlan::link_batches(const std::vector<std::vector<std::uint32_t>>& offsets_read) {
  std::unordered_map<std::uint32_t, std::uint32_t> batch_at_offset;
  for (std::uint32_t batch = 0; batch < batches_.size(); ++batch) {
    for (const Pair& pair : batches_[batch].pairs) {
      for (const Tile tile : pair.tiles) batch_at_offset[layout_.offset_of(tile)] = batch;
    }
  }
  for (std::uint32_t reader = 0; reader < batches_.size(); ++reader) {
    for (const std::uint32_t offset : offsets_read[reader]) {
      const std::uint32_t owner = batch_at_offset.at(offset);
      if (owner != reader)
        batches_[std::max(owner, reader)].waits_for.push_back(std::min(owner, reader));
    }
  }
  for (Batch& batch : batches_) sort_uniquely(batch.waits_for);
}

StagePlan::Pair StagePlan::pair_of(Tile tile) {
  Pair pair{{layout_.mirror(tile)}};
  if (pair.tiles.front() != tile) pair.tiles.push_back(tile);
  // A move within the first tile reads the second as the last sweep left it, and the fewer rows it
  // has, the fewer such moves there are. Where there are many, going over the pair again while it
  // is in the cache spares whole sweeps.
  const auto rows = [&](Tile each) { return layout_.rows(each).teams.size(); };
  std::ranges::stable_sort(pair.tiles, {}, rows);
  constexpr std::size_t many_rows = 24;
  const std::size_t fewer = rows(pair.tiles.front());
  pair.passes = fewer == 1 ? 1 : fewer < many_rows ? 2 : 3;
  // The same holds where both players mostly wait for a roll that they can play.
  constexpr double most_passes = 20;
  const auto idle = [&](Tile each) { return moves_[each.side].of(each.mover, 0).idle_chance; };
  const double waiting = idle(tile) * idle(layout_.mirror(tile));
  pair.passes = std::max(pair.passes, static_cast<int>(1 / std::max(1 - waiting, 1 / most_passes)));
  for (const Tile each : pair.tiles) {
    for (int streak = layout_.board().streaks(); streak-- > 0;) add_sources(each, streak, pair);
  }
  pair.stretches = joined(std::move(pair.stretches));
  return pair;
}

RowSource StagePlan::rows_of(Tile tile, BlockMoves::Layer layer) {
  if (tile.mover + 1U == layout_.blocks(tile.side).size()) return won_rows;
  const std::uint32_t offset = layout_.offset_of(tile);
  if (offset == TileLayout::no_tile) return drawn_rows.at(tile.side);
  const std::size_t stage = layout_.stage_of(tile);
  const bool is_after = layer == BlockMoves::turn_is_over;
  std::size_t array = is_after ? after_array : before_array;
  if (stage == stage_) {
    read_.push_back(offset);
  } else {
    const LaterArray later{
        stage, is_after, layout_.stages()[stage].size * (is_after ? 1 : layout_.board().streaks())};
    if (std::ranges::count(later_arrays_, later) == 0) later_arrays_.push_back(later);
    array = first_later_array + (std::ranges::find(later_arrays_, later) - later_arrays_.begin());
  }
  const std::size_t earlier_streaks = is_after ? 0 : layer * layout_.stages()[stage].size;
  return {static_cast<std::uint32_t>(earlier_streaks + offset), static_cast<std::uint8_t>(array),
          static_cast<std::uint8_t>(layout_.lanes(tile).width)};
}

void StagePlan::add_sources(Tile tile, int streak, Pair& pair) {
  const SideMoves& side = moves_[tile.side];
  const BlockMoves& moves = side.of(tile.mover, streak);
  const TeamBlock& lanes = layout_.lanes(tile);
  const auto fetch = [&](RowSource rows, std::uint32_t first, std::uint32_t last) {
    if (rows.stride > 0)
      pair.stretches.push_back({rows.array, rows.offset + first * rows.stride,
                                rows.offset + last * rows.stride + lanes.width});
  };
  fetch(rows_of(tile, static_cast<BlockMoves::Layer>(streak)), 0,
        layout_.rows(tile).teams.size() - 1);
  for (std::size_t index = 0; index < moves.ways.size(); ++index) {
    const BlockMoves::Way& way = moves.ways[index];
    WaySource found{closed_rows, static_cast<std::uint32_t>(pair.patches.size())};
    bool reads_plain_rows = !way.must_bump;
    for (const auto [first, count, after] : side.meetings(tile.other, way.crossing)) {
      RowSource rows = after.block == MeetingRun::closed
                           ? closed_rows
                           : rows_of({tile.side, way.block, after.block}, way.layer_if_bumps);
      rows.offset += rows.stride > 0 ? after.lane : 0;
      if (count == lanes.teams.size() &&
          (rows.stride == 0 || after.lane + lanes.width <= rows.stride)) {
        found.source = rows;
        reads_plain_rows = false;
        break;
      }
      pair.patches.push_back({rows, first, count});
      ++found.patches;
      for (int lane = first; lane < first + count; ++lane)
        found.patched_lines |= 1U << lane / lanes_in_a_line;
    }
    if (reads_plain_rows) found.source = rows_of({tile.side, way.block, tile.other}, way.layer);
    fetch(found.source, moves.rows_read[index].first, moves.rows_read[index].second);
    pair.sources.push_back(found);
  }
}

}  // namespace ladders

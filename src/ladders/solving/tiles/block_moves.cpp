#include "ladders/solving/tiles/block_moves.hpp"

#include <numeric>

namespace ladders {

/// Writes the moves of one block at one streak.
class SideMoves::Writer {
 public:
  Writer(const SideMoves& side, const MeritChooser* chooser, std::uint16_t block, int streak)
      : side_(side),
        board_(side.layout_.board()),
        blocks_(side.layout_.blocks(side.side_)),
        chooser_(chooser),
        block_(block),
        phase_{true, streak} {}

  BlockMoves moves() && {
    const std::vector<Team>& teams = blocks_[block_].teams;
    std::vector<std::uint8_t> rows(teams.size());
    std::iota(rows.begin(), rows.end(), 0);
    std::ranges::sort(rows, std::greater(), [&](std::size_t row) { return teams[row]; });
    for (std::size_t first = 0; first < rows.size(); first += rows_in_a_group)
      add_group(std::span(rows).subspan(first, std::min(rows_in_a_group, rows.size() - first)));
    return std::move(moves_);
  }

 private:
  struct Option {
    std::int64_t merit;
    BlockMoves::Way way;
    std::uint8_t row;
  };

  BlockMoves::Layer layer_after(Face face, const TeamMove* move) const {
    const TurnPhase after = board_.phase_after(phase_, face, move);
    return after.has_rolled ? static_cast<BlockMoves::Layer>(after.streak)
                            : BlockMoves::turn_is_over;
  }

  /// From the least merit to the most, and of equals the furthest piece last.
  std::vector<Option> options_of(const TeamPosition& position, Face face) const {
    const Seat seat = position.mover;
    std::vector<Option> options;
    for (const TeamMove& move : board_.moves(position, face)) {
      const Route& route = *move.route;
      Team moved = position.moving_team();
      moved.move(route.from, route.to);
      const auto [block, row] = blocks_.place_of(moved);
      const TeamMove bump{&route, true};
      BlockMoves::Way way{block, side_.crossing_of(route), layer_after(face, &move),
                          layer_after(face, &bump), false};
      MeritChooser::Prospect prospect{seat, position.moving_team(), phase_, face, route};
      const std::int64_t merit = merit_of(prospect);
      options.push_back({merit, way, row});
      // A move that has more merit where it bumps is listed again, for just those lanes.
      prospect.bumped = board_.square_on_same_cell(seat, route.to, 1 - seat);
      way.must_bump = true;
      if (way.crossing != no_crossing && merit_of(prospect) > merit)
        options.push_back({merit_of(prospect), way, row});
    }
    std::ranges::stable_sort(options, std::greater(), &Option::merit);
    std::ranges::reverse(options);
    return options;
  }

  std::int64_t merit_of(const MeritChooser::Prospect& prospect) const {
    return chooser_ != nullptr ? chooser_->merit(prospect) : 0;
  }

  BlockMoves::Read read_of(const BlockMoves::Way& way, std::uint8_t row) {
    const auto [known, is_new] = numbers_.try_emplace(way, moves_.ways.size());
    if (is_new) {
      moves_.ways.push_back(way);
      moves_.rows_read.emplace_back(row, row);
    }
    auto& [first, last] = moves_.rows_read[known->second];
    first = std::min(first, row);
    last = std::max(last, row);
    return {known->second, row};
  }

  void add_group(std::span<const std::uint8_t> rows) {
    const auto may_be_closed = [&](const Option& option) {
      return option.way.must_bump || side_.can_be_closed_[option.way.crossing];
    };
    BlockMoves::Group group{{rows.begin(), rows.end()}};
    std::vector<BlockMoves::Slot> slots;
    std::vector<std::vector<BlockMoves::Read>> reads;
    for (const std::uint8_t row : rows) {
      const Team& team = blocks_[block_].teams[row];
      // A team that has finished is in nobody's way.
      TeamPosition position = side_.position_with(team, {team.size(), board_.last()});
      position.phase = phase_;
      double idle_chance = 0;
      for (std::size_t face = 0; face < board_.faces().size(); ++face) {
        std::vector<Option> options = options_of(position, face);
        const bool may_not_move = !options.empty() && std::ranges::all_of(options, may_be_closed);
        if (options.empty())
          idle_chance += board_.board().lotteries().probabilities()[face].to_double();
        moves_.idle_chance = std::max(moves_.idle_chance, idle_chance);
        const auto layer = layer_after(face, nullptr);
        if (options.empty() || may_not_move)
          options.push_back({0, {block_, no_crossing, layer, layer, false}, row});
        slots.push_back(
            {static_cast<std::uint8_t>(options.size() - (may_not_move ? 1 : 0)), may_not_move});
        reads.emplace_back();
        for (const Option& option : options)
          reads.back().push_back(read_of(option.way, option.row));
      }
    }
    std::vector<std::size_t> order(slots.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t slot) {
      return std::pair(slots[slot].moves, slots[slot].may_not_move);
    });
    group.places.resize(slots.size());
    for (const std::size_t slot : order) {
      group.places[slot] = group.slots.size();
      group.slots.push_back(slots[slot]);
      group.reads.insert(group.reads.end(), reads[slot].begin(), reads[slot].end());
    }
    moves_.groups.push_back(std::move(group));
  }

  const SideMoves& side_;
  const TeamBoard& board_;
  const TeamBlocks& blocks_;
  const MeritChooser* chooser_;
  std::uint16_t block_;
  TurnPhase phase_;
  BlockMoves moves_;
  std::map<BlockMoves::Way, std::uint32_t> numbers_;
};

SideMoves::SideMoves(const TileLayout& layout, Seat side, const TeamSeat& seat, Work& work)
    : layout_(layout),
      side_(side),
      pick_(seat.chooser     ? Pick::last
            : seat.is_random ? Pick::mean
                             : Pick::best) {
  list_crossings();
  for (std::size_t block = 0; block + 1 < layout.blocks(1 - side).size(); ++block) {
    work.poll();
    add_meetings(layout.blocks(1 - side)[block]);
  }
  const auto* const chooser = dynamic_cast<const MeritChooser*>(seat.chooser.get());
  for (std::size_t block = 0; block + 1 < layout.blocks(side).size(); ++block) {
    work.poll();
    for (int streak = 0; streak < layout.board().streaks(); ++streak)
      moves_.push_back(Writer(*this, chooser, block, streak).moves());
  }
}

TeamPosition SideMoves::position_with(const Team& mover, const Team& other) const {
  TeamPosition position =
      layout_.board().position_of(side_ == 0 ? std::array{mover, other} : std::array{other, mover});
  position.mover = side_;
  return position;
}

std::optional<std::array<Square, 3>> SideMoves::crossing_key(const Route& route) const {
  if (layout_.board().game().rules.blockades) return std::array{route.from, route.landed, route.to};
  if (layout_.board().is_contested(side_, route.to)) return std::array{0, 0, route.to};
  return std::nullopt;
}

std::uint32_t SideMoves::crossing_of(const Route& route) const {
  const auto key = crossing_key(route);
  return key ? crossing_numbers_.at(*key) : no_crossing;
}

void SideMoves::list_crossings() {
  const TeamBoard& board = layout_.board();
  for (const Square from : layout_.numbering().squares()) {
    for (std::size_t face = 0; face < board.faces().size(); ++face) {
      const Route& route = board.route(from, face);
      const auto key = route.moves ? crossing_key(route) : std::nullopt;
      if (key && crossing_numbers_.try_emplace(*key, crossings_.size()).second)
        crossings_.push_back({&route, static_cast<Face>(face)});
    }
  }
  can_be_closed_.resize(crossings_.size());
}

void SideMoves::add_meetings(const TeamBlock& others) {
  const TeamBoard& board = layout_.board();
  std::vector<TeamPosition> positions;
  positions.reserve(others.teams.size());
  for (const Team& other : others.teams)
    positions.push_back(position_with(board.team_at_home(), other));
  const auto after_bump = [&](const Team& other, const Crossing& crossing, const TeamMove& move) {
    Team mover = board.team_at_home();
    mover.move(board.home(), crossing.route->from);
    TeamPosition position = position_with(mover, other);
    board.play(position, crossing.face, &move);
    return layout_.blocks(1 - side_).place_of(position.teams()[1 - side_]);
  };
  for (const Crossing& crossing : crossings_) {
    for (std::size_t lane = 0; lane < positions.size() && crossing.route != nullptr; ++lane) {
      TeamMove move{};
      const bool is_open = board.is_open(positions[lane], *crossing.route, move);
      if (is_open && !move.bumps) continue;
      if (!is_open) can_be_closed_[&crossing - crossings_.data()] = 1;
      const TeamBlocks::Place after = is_open ? after_bump(others.teams[lane], crossing, move)
                                              : TeamBlocks::Place{MeetingRun::closed, 0};
      MeetingRun* const run = runs_.size() > first_run_.back() ? &runs_.back() : nullptr;
      if (run != nullptr && std::size_t{run->first_lane} + run->lanes == lane &&
          run->after.block == after.block &&
          (!is_open || run->after.lane + run->lanes == after.lane)) {
        ++run->lanes;
      } else {
        runs_.push_back({static_cast<std::uint8_t>(lane), 1, after});
      }
    }
    first_run_.push_back(runs_.size());
  }
}

}  // namespace ladders

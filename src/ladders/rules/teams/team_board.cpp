#include "ladders/rules/teams/team_board.hpp"

#include <map>

#include "ladders/base/words/names.hpp"
#include "ladders/rules/settings/paths.hpp"

namespace ladders {

TeamBoard::TeamBoard(Board board, std::size_t players)
    : board_(std::move(board)),
      players_(players),
      home_(board_.home()),
      face_count_(board_.usual_outcomes()),
      spots_of_a_seat_(last() - waiting_square + 1),
      has_blockades_(game().rules.blockades),
      again_after_bump_(std::ranges::count(game().rules.again_after, AgainAfter::bump) > 0),
      again_after_finish_(std::ranges::count(game().rules.again_after, AgainAfter::finish) > 0) {
  if (const std::size_t paths = game().paths.size(); paths > 1 && players > paths)
    fail("`players` is {}, and this board has {} paths; use fewer players, or add `paths`", players,
         paths);
  list_routes();
  lay_out_cells();
}

Step TeamBoard::step_of(Square from, Face face) const {
  // A streak belongs to the player and not to the piece, so the board is not told of it.
  Outcome roll = faces()[face];
  roll.rolls_again = false;
  return board_.apply(Piece::on(from), roll);
}

void TeamBoard::list_routes() {
  routes_.resize(spots_of_a_seat_ * face_count_);
  for (Square from = std::min(home(), 0); from < last(); ++from) {
    for (std::size_t face = 0; face < face_count_; ++face) {
      const Step step = step_of(from, face);
      const bool enters = from == waiting_square && step.event != RollEvent::waited;
      if (!enters && !step.has_moved()) continue;
      const Square first = enters ? game().start : from;
      const bool goes_back = step.landed < first;
      routes_[(from - waiting_square) * face_count_ + face] = {
          .from = from,
          .landed = step.landed,
          .to = step.after.square(),
          .passes_above = goes_back ? step.landed - 1 : first,
          .passes_up_to = goes_back ? first - 1 : step.landed,
          .moves = true,
          .ends_on_again = !step.after.begins_turn()};
    }
  }
}

void TeamBoard::lay_out_cells() {
  const bool shares_path = game().paths.size() <= 1;
  std::vector<std::vector<Cell>> paths;
  if (!shares_path) std::ranges::transform(game().paths, std::back_inserter(paths), cells_of_path);
  const auto cell_of = [&](std::size_t path, Square square) {
    if (square == waiting_square || square == last() || (square == 0 && !shares_path))
      return std::optional<Cell>();
    return std::optional(shares_path ? Cell{square, 0} : paths[path][square - 1]);
  };
  const auto cells_of = [&](const std::vector<Square>& squares) {
    std::set<std::optional<Cell>> cells;
    for (std::size_t path = 0; path < std::max<std::size_t>(paths.size(), 1); ++path) {
      for (const Square square : squares) cells.insert(cell_of(path, square));
    }
    cells.erase(std::nullopt);
    return cells;
  };
  const auto starts = cells_of({game().start});
  const auto safe = cells_of(game().safe);
  const auto guarded = cells_of(game().guarded);

  std::map<Cell, std::uint32_t> numbers;
  std::uint32_t cell_count = 0;
  for (Seat seat = 0; seat < players_; ++seat) {
    for (Square square = waiting_square; square <= last(); ++square) {
      const auto cell = cell_of(path_of_seat(game(), seat, players_), square);
      Spot& added = spots_.emplace_back();
      added.cell = cell ? numbers.try_emplace(*cell, cell_count).first->second : cell_count;
      added.is_safe = safe.contains(cell) || starts.contains(cell);
      added.is_guarded = guarded.contains(cell);
      added.bumps = game().rules.occupied == Occupied::bump && !added.is_safe;
      added.is_exclusive = added.bumps || (added.is_guarded && !starts.contains(cell));
      added.keeps_out = added.is_guarded && !is_always_open(square);
      added.takes_stack = takes_stack(square);
      added.can_blockade = has_blockades_ && cell && !added.is_safe;
      cell_count += added.cell == cell_count ? 1 : 0;
      square_of_cell_.resize(cell_count * players_, no_square);
      square_of_cell_[added.cell * players_ + seat] = square;
    }
  }
}

bool TeamBoard::is_contested(Seat seat, Square square) const {
  const Spot& there = spot(seat, square);
  const auto sharers = std::span(square_of_cell_).subspan(there.cell * players_, players_);
  return std::ssize(sharers) - std::ranges::count(sharers, no_square) > 1 &&
         (there.bumps || there.is_guarded || there.can_blockade);
}

std::set<Square> TeamBoard::doomed_squares(Seat seat) const {
  std::set<Square> doomed;
  for (Square square = std::min(home(), 0); square < last(); ++square) {
    const Spot& there = spot(seat, square);
    if (!is_contested(seat, square) || !there.bumps || there.is_guarded) doomed.insert(square);
  }
  const auto can_leave = [&](Square square) {
    return std::ranges::any_of(std::span(&route(square, 0), face_count_), [&](const Route& way) {
      return way.moves && !doomed.contains(way.to);
    });
  };
  for (std::size_t earlier = 0; std::exchange(earlier, doomed.size()) != doomed.size();) {
    for (Square square = last(); square-- > waiting_square;) {
      if (doomed.contains(square) && can_leave(square)) doomed.erase(square);
    }
  }
  return doomed;
}

bool TeamBoard::are_seats_alike() const {
  for (Square square = 0; square < last(); ++square) {
    if (square_on_same_cell(0, square, 1) != square_on_same_cell(1, square, 0) ||
        spot(0, square).is_safe != spot(1, square).is_safe ||
        spot(0, square).is_guarded != spot(1, square).is_guarded)
      return false;
  }
  return true;
}

void TeamBoard::count_blockade(TeamPosition& position, Seat owner, Square square,
                               int change) const {
  for (Seat seat = 0; seat < players_; ++seat) {
    const auto barred = square_on_same_cell(owner, square, seat);
    if (seat == owner || !barred) continue;
    const auto counts = std::span(position.blockades_up_to_);
    for (auto& count : counts.subspan(index(seat, *barred), last() - *barred + 1)) count += change;
  }
}

void TeamBoard::count(TeamPosition& position, Seat seat, Square square, int change) const {
  const Spot& there = spot(seat, square);
  std::uint16_t& own = position.on_square_[index(seat, square)];
  // A blockade is made or broken as the count goes between one and two.
  if (there.can_blockade & (2 * own + change == 3)) count_blockade(position, seat, square, change);
  position.on_cell_[there.cell] += change;
  own += change;
}

void TeamBoard::move_piece(TeamPosition& position, Seat seat, Square from, Square to) const {
  position.teams_[seat].move(from, to);
  count(position, seat, from, -1);
  count(position, seat, to, 1);
}

void TeamBoard::play(TeamPosition& position, Face face, const TeamMove* move) const {
  position.rolled.reset();
  position.phase = phase_after(position.phase, face, move);
  if (move != nullptr) {
    const auto send_home = [&](Seat seat, Square square) {
      while (position.on_square_[index(seat, square)] > 0)
        move_piece(position, seat, square, home());
    };
    if (move->bumps) for_each_met(position, *move->route, send_home);
    move_piece(position, position.mover, move->route->from, move->route->to);
  }
  if (has_finished(position.moving_team())) {
    position.phase = {};
  } else if (!position.phase.has_rolled) {
    position.mover = position.mover + 1 == players_ ? 0 : position.mover + 1;
  }
}

TeamPosition TeamBoard::position_of(std::span<const Team> teams) const {
  TeamPosition position;
  position.teams_ = std::vector(teams.begin(), teams.end());
  position.on_square_.resize(spots_.size());
  position.on_cell_.resize(square_of_cell_.size() / players_);
  if (has_blockades_) position.blockades_up_to_.resize(spots_.size());
  for (Seat seat = 0; seat < players_; ++seat) {
    for (const Square square : teams[seat]) count(position, seat, square, 1);
  }
  return position;
}

TeamPosition TeamBoard::first_position() const {
  std::vector teams(players_, team_at_home());
  const auto& listed = game().pieces_at;
  if (listed.size() > players_)
    fail(
        "`at` lists the pieces of {}, and this is about {}; join one player's pieces with +, as in "
        "`at=3+7`",
        counted(std::ssize(listed), "player"), players_);
  for (Seat seat = 0; seat < listed.size(); ++seat) {
    Team& team = teams[seat];
    for (const Square square : listed[seat]) {
      if (!takes_stack(square) && team.count_on(square) > 0)
        fail("`at` has two pieces of one player on square {}, which `stacking=false` rules out",
             square);
      team.move(home(), square);
    }
  }
  TeamPosition position = position_of(teams);
  for (Seat seat = 0; seat < players_; ++seat) {
    if (has_finished(teams[seat]))
      fail("{}: player {} has already finished, so there is nothing left to play",
           mention(listed.empty() ? "start" : "at"), seat + 1);
    for (const Square square : teams[seat]) {
      if (is_exclusive(seat, square) &&
          position.on_cell_[spot(seat, square).cell] > position.on_square_[index(seat, square)])
        fail("`at` has two players on one cell, at square {} of player {}, where only one can be",
             square, seat + 1);
    }
  }
  return position;
}

}  // namespace ladders

#include "ladders/solving/live/team_table.hpp"

#include "ladders/base/work/memory.hpp"
#include "ladders/solving/simulation/playthrough.hpp"
#include "ladders/solving/tiles/tile_table.hpp"

namespace ladders {
namespace {

/// Whether its solve is within the limits, and leaves memory for all else.
bool has_room_to_solve(const TeamBoard& board) {
  const TeamNumbering numbering(board);
  if (board.players() == 1) return numbering.count() <= limits::quickly_solved_teams;
  if (board.players() > 2) return false;
  const auto bytes =
      unless_too_large([&] { return TileTable(board, numbering, true).bytes_to_solve(); });
  return bytes && *bytes <= 0.6 * physical_memory();
}

std::optional<int> fewer_pieces_to_solve(Game game, std::size_t players) {
  while (--game.rules.pieces > 1) {
    if (has_room_to_solve(TeamBoard(Board(game), players))) return game.rules.pieces;
  }
  return std::nullopt;
}

}  // namespace

TeamTable::TeamTable(Board board, int players, Work& work)
    : match_(std::move(board), players, false, work),
      race_(match_.board(), std::vector<TeamSeat>(players)),
      greedy_(match_.seat_for(Strategy::greedy)) {}

Odds<TeamPosition> TeamTable::solved_odds(Work& work) {
  if (race_.seats() == 1) {
    return {{},
            [turns = match_.fastest()->turns_left(work)](
                const Position& position, double /*share*/) { return Outlook{turns(position)}; }};
  }
  return {{}, [duel = match_.duel()](const Position& position, double /*share*/) {
            const auto wins = duel->wins(position);
            return Outlook{wins[0].value(), wins[1].value()};
          }};
}

Odds<TeamPosition> TeamTable::odds(bool may_solve, Work& work) {
  if (may_solve && has_room_to_solve(match_.board())) {
    if (auto solved = unless_too_large([&] { return solved_odds(work); }))
      return std::move(*solved);
  }
  const TeamRace greedy(match_.board(), std::vector(race_.seats(), greedy_));
  Odds<Position> sampled = sampled_odds(greedy, greedy, first(), work);
  sampled.basis.fewer_pieces = fewer_pieces_to_solve(match_.game(), race_.seats());
  return sampled;
}

std::vector<std::vector<Square>> TeamTable::pieces(const Position& position) {
  std::vector<std::vector<Square>> squares;
  squares.reserve(position.teams().size());
  for (const Team& team : position.teams()) squares.emplace_back(team.begin(), team.end());
  return squares;
}

LiveMoment::Option TeamTable::option_at(const Position& position, std::size_t option) const {
  const Route& route = *moves_of(position)[option].route;
  return {square_name(route.from), route.from, route.to};
}

std::size_t TeamTable::simple_option(const Position& position) const {
  return greedy_.chooser->choose(position, position.rolled.value(), moves_of(position));
}

std::optional<Playthrough::Move> TeamTable::play(Position& position, OutcomeId outcome) const {
  const Position before = position;
  const TeamStep step = race_.apply(position, outcome);
  if (position.rolled) return std::nullopt;
  return move_of(match_.board(), before, step);
}

}  // namespace ladders

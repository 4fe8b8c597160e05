#pragma once

// The rules for players who have several pieces, or paths of their own. A player's pieces are a
// team. What a roll does to one piece is asked of `Board`; this adds which pieces can play it, and
// what happens where they meet.

#include <set>
#include <utility>

#include "ladders/process/process.hpp"
#include "ladders/rules/board/board.hpp"
#include "ladders/rules/teams/team.hpp"

namespace ladders {

/// What a roll would do to a piece if nothing were in its way.
struct Route {
  Square from = 0;
  /// Where the dice take it, and where it ends after jumps and effects.
  Square landed = 0;
  Square to = 0;
  /// The dice take it over the squares above the one, up to the other.
  Square passes_above = 0;
  Square passes_up_to = 0;
  /// Whether the roll enters or moves it.
  bool moves = false;
  /// Whether it ends on `again`.
  bool ends_on_again = false;
};

/// A way to play a roll.
struct TeamMove {
  const Route* route;
  /// Whether it sends other pieces home.
  bool bumps;
};

/// The ways to play one roll, that of the furthest piece first.
class TeamMoves {
 public:
  std::size_t size() const { return size_; }
  const TeamMove* begin() const { return moves_.data(); }
  const TeamMove* end() const { return begin() + size_; }
  const TeamMove& operator[](std::size_t option) const { return moves_[option]; }

 private:
  friend class TeamBoard;

  std::array<TeamMove, limits::pieces> moves_;
  std::size_t size_ = 0;
};

/// How far a turn has come.
struct TurnPhase {
  bool has_rolled = false;
  /// The `roll_again` values so far, if there is a `streak_limit`.
  int streak = 0;

  /// From 0, for a turn that is yet to begin.
  int number() const { return has_rolled ? 1 + streak : 0; }
  auto operator<=>(const TurnPhase&) const = default;  // NOLINT(modernize-use-nullptr)
};

/// A race of teams at one moment. `TeamBoard` makes and changes it.
class TeamPosition {
 public:
  /// Whose turn it is, or who has won.
  Seat mover = 0;
  TurnPhase phase;
  /// What the mover has rolled, and is yet to play.
  std::optional<Face> rolled;

  /// By seat.
  const std::vector<Team>& teams() const { return teams_; }
  const Team& moving_team() const { return teams_[mover]; }

  auto operator<=>(const TeamPosition&) const = default;  // NOLINT(modernize-use-nullptr)

 private:
  friend class TeamBoard;

  std::vector<Team> teams_;
  /// These follow from the teams, and spare searching them. They count the pieces on each square
  /// of each seat, and on each cell; and for each seat, the others' blockades up to each square.
  std::vector<std::uint16_t> on_square_;
  std::vector<std::uint16_t> on_cell_;
  std::vector<std::uint16_t> blockades_up_to_;
};

class TeamBoard {
 public:
  /// Throws `InputError` if there are more players than paths.
  TeamBoard(Board board, std::size_t players);

  const Board& board() const { return board_; }
  const Game& game() const { return board_.game(); }
  std::size_t players() const { return players_; }
  Square home() const { return home_; }
  Square last() const { return board_.last(); }
  /// The values of the dice, by `Face`.
  std::span<const Outcome> faces() const { return board_.outcomes().first(face_count_); }
  /// A turn's streak is below this.
  int streaks() const { return game().rules.streak_limit.value_or(1); }
  Team team_at_home() const { return {game().rules.pieces, home()}; }
  bool has_finished(const Team& team) const { return team.rearmost() == last(); }

  /// The first seat is about to begin a turn.
  TeamPosition position_of(std::span<const Team> teams) const;
  /// That of `Game::pieces_at`, or else of a new game. Throws `InputError` if it breaks a rule,
  /// or is won.
  TeamPosition first_position() const;

  // One team.

  std::span<const Route> routes() const { return routes_; }
  const Route& route(Square from, Face face) const {
    return routes_[(from - waiting_square) * face_count_ + face];
  }
  /// The same as `Board` tells it, for its events.
  Step step_of(Square from, Face face) const;
  /// Whether any number of a player's own pieces may be on a square.
  bool takes_stack(Square square) const { return game().rules.stacking || is_always_open(square); }
  /// Whether a roll reaches the streak limit, and so is not played.
  bool is_penalised(TurnPhase phase, Face face) const {
    const bool rolls_again = faces()[face].rolls_again;
    return (phase.streak + 1 == game().rules.streak_limit) & rolls_again;
  }
  /// After a roll that was played so, or by no piece. It is that of a new turn if this one is over.
  TurnPhase phase_after(TurnPhase phase, Face face, const TeamMove* move) const {
    if (faces()[face].rolls_again) {
      if (is_penalised(phase, face)) return {};
      return {true, game().rules.streak_limit ? phase.streak + 1 : 0};
    }
    const bool is_earned =
        move != nullptr && (move->route->ends_on_again || (move->bumps && again_after_bump_) ||
                            (move->route->to == last() && again_after_finish_));
    return is_earned ? TurnPhase{true, phase.streak} : TurnPhase{};
  }

  // Several teams.

  /// The square of the `other` seat that lies on the same cell, if it has one.
  std::optional<Square> square_on_same_cell(Seat seat, Square square, Seat other) const {
    const Square found = square_of_cell_[spot(seat, square).cell * players_ + other];
    return found == no_square ? std::nullopt : std::optional(found);
  }
  /// Whether a square's cell is safe or guarded. Square 0 is off the board.
  bool is_refuge(Seat seat, Square square) const {
    return square > 0 && (spot(seat, square).is_safe || spot(seat, square).is_guarded);
  }
  /// Whether pieces of two players are never on a square's cell together.
  bool is_exclusive(Seat seat, Square square) const { return spot(seat, square).is_exclusive; }
  /// Whether a piece on it can change what another player may do.
  bool is_contested(Seat seat, Square square) const;
  /// The squares from which a seat's piece can never finish, nor be sent home by another.
  std::set<Square> doomed_squares(Seat seat) const;
  /// Whether two players would play just as they do if they changed seats.
  bool are_seats_alike() const;

  // These two have no branch on the dice, which no processor could guess.

  /// Whether the other players' pieces leave a route open to the mover. `move` is set in any case.
  bool is_open(const TeamPosition& position, const Route& route, TeamMove& move) const {
    const std::size_t to = index(position.mover, route.to);
    const Spot& end = spots_[to];
    const bool meets = position.on_cell_[end.cell] > position.on_square_[to];
    move = {&route, static_cast<bool>(meets & end.bumps)};
    bool is_closed = meets & end.keeps_out;
    if (has_blockades_) {
      const std::uint16_t* const up_to = &position.blockades_up_to_[index(position.mover, 0)];
      is_closed |= (up_to[route.passes_above] != up_to[route.passes_up_to]) |
                   (up_to[route.to - 1] != up_to[route.to]);
    }
    return !is_closed;
  }
  TeamMoves moves(const TeamPosition& position, Face face) const {
    TeamMoves found;
    if (is_penalised(position.phase, face)) return found;
    const Team& team = position.moving_team();
    const Route* const routes = &route(0, face);
    const auto route_of = [&](int piece) {
      return routes + team[piece] * static_cast<std::ptrdiff_t>(face_count_);
    };
    // They are listed only once all are known, as a load may have to wait for the place of a store.
    unsigned open = 0;
    unsigned bumps = 0;
    Square previous = last();
    for (int piece = 0; piece < team.size(); ++piece) {
      const Route& way = *route_of(piece);
      const std::size_t to = index(position.mover, way.to);
      const bool is_empty = position.on_square_[to] == 0;
      const bool has_room = spots_[to].takes_stack | (way.to == way.from) | is_empty;
      TeamMove move{};
      const bool is_new = std::exchange(previous, team[piece]) != team[piece];
      open |= static_cast<unsigned>(is_open(position, way, move) & way.moves & has_room & is_new)
              << piece;
      bumps |= static_cast<unsigned>(move.bumps) << piece;
    }
    std::size_t count = 0;
    for (int piece = 0; piece < team.size(); count += open >> piece++ & 1U)
      found.moves_[count] = {route_of(piece), (bumps >> piece & 1U) != 0};
    found.size_ = count;
    return found;
  }

  /// Calls `visit(seat, square)` for each other player who has pieces where a route ends.
  template <class Visit>
  void for_each_met(const TeamPosition& position, const Route& route, const Visit& visit) const {
    for (Seat other = 0; other < players_; ++other) {
      const auto square = square_on_same_cell(position.mover, route.to, other);
      if (other != position.mover && square && position.on_square_[index(other, *square)] > 0)
        visit(other, *square);
    }
  }
  /// Plays a roll by one of those moves, or by none if there are none.
  void play(TeamPosition& position, Face face, const TeamMove* move) const;

 private:
  static constexpr Square no_square = waiting_square - 1;

  /// A square of one seat. Those that are off the board have cells of their own.
  struct Spot {
    std::uint32_t cell = 0;
    bool is_safe = false;
    bool is_guarded = false;
    bool bumps = false;
    bool is_exclusive = false;
    /// Whether another player's piece closes it, and whether one of its own leaves it open.
    bool keeps_out = false;
    bool takes_stack = false;
    bool can_blockade = false;
  };

  std::size_t index(Seat seat, Square square) const {
    return seat * spots_of_a_seat_ + (square - waiting_square);
  }
  const Spot& spot(Seat seat, Square square) const { return spots_[index(seat, square)]; }
  bool is_always_open(Square square) const {
    return square == game().start || square == last() || square == waiting_square;
  }
  void count_blockade(TeamPosition& position, Seat owner, Square square, int change) const;
  void count(TeamPosition& position, Seat seat, Square square, int change) const;
  void move_piece(TeamPosition& position, Seat seat, Square from, Square to) const;
  void list_routes();
  void lay_out_cells();

  Board board_;
  std::size_t players_;
  Square home_;
  std::size_t face_count_;
  std::size_t spots_of_a_seat_;
  bool has_blockades_;
  bool again_after_bump_;
  bool again_after_finish_;
  /// By square, from the waiting one, and by face.
  std::vector<Route> routes_;
  std::vector<Spot> spots_;
  /// By cell and by seat.
  std::vector<Square> square_of_cell_;
};

}  // namespace ladders

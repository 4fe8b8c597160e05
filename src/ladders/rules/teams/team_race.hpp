#pragma once

// A race of teams as a `Process`. A step is a roll, which is played at once unless the mover is
// left to choose among several pieces. That choice is then a step of its own.

#include "ladders/rules/teams/team_numbering.hpp"

namespace ladders {

/// A strategy that takes one of several moves. Threads may share it.
class TeamChooser {
 public:
  TeamChooser() = default;
  TeamChooser(const TeamChooser&) = delete;
  TeamChooser& operator=(const TeamChooser&) = delete;
  virtual ~TeamChooser() = default;

  virtual std::size_t choose(const TeamPosition& position, Face face,
                             const TeamMoves& moves) const = 0;
};

/// One that takes the move with the most merit, and the first of equals.
class MeritChooser : public TeamChooser {
 public:
  /// All that a move's merit may depend on.
  struct Prospect {
    Seat seat;
    const Team& team;
    TurnPhase phase;
    Face face;
    const Route& route;
    /// The furthest square of a piece that it bumps, along that piece's own path.
    std::optional<Square> bumped;
  };

  virtual std::int64_t merit(const Prospect& move) const = 0;
};

/// How one seat of a `TeamRace` chooses.
struct TeamSeat {
  /// Null if the choice is a step: one among legal actions, or else one by chance.
  std::shared_ptr<const TeamChooser> chooser;
  bool is_random = false;
};

/// What a step did.
struct TeamStep {
  Face face = 0;
  bool is_roll = false;
  /// The ways in which that roll could be played.
  std::size_t options = 0;
  /// Without a route if no piece moved.
  TeamMove move{};
};

/// It is also the policy that takes the first legal action. The board must outlive it.
class TeamRace {
 public:
  using Position = TeamPosition;

  TeamRace(const TeamBoard& board, std::vector<TeamSeat> seats);

  const TeamBoard& board() const { return board_; }
  const Lotteries& lotteries() const { return lotteries_; }
  std::size_t seats() const { return seats_.size(); }
  const TeamSeat& seat(Seat seat) const { return seats_[seat]; }
  static Seat mover(const Position& position) { return position.mover; }
  std::optional<Seat> winner(const Position& position) const {
    return board_.has_finished(position.moving_team()) ? std::optional(position.mover)
                                                       : std::nullopt;
  }
  static bool begins_turn(const Position& position) {
    return !position.phase.has_rolled && !position.rolled;
  }
  /// Option n of a choice is the nth of the `TeamMoves`.
  std::span<const Action> legal_actions(const Position& position) const {
    return lotteries_.options_from(position.rolled ? first_action_of_choice(position) : 0);
  }
  const Action& action(const Position& position) const { return legal_actions(position).front(); }
  TeamStep apply(Position& position, OutcomeId outcome) const;
  /// The outcome of a roll is its face.
  Position after(Position position, OutcomeId outcome) const {
    apply(position, outcome);
    return position;
  }

  /// The same race, with chance in place of each seat that is left to choose. As a policy of this
  /// one, it reaches every position that any does.
  TeamRace at_random() const {
    TeamRace race = *this;
    for (TeamSeat& seat : race.seats_) seat.is_random = true;
    return race;
  }

 private:
  std::uint32_t first_action_of_choice(const Position& position) const;

  const TeamBoard& board_;
  std::vector<TeamSeat> seats_;
  Lotteries lotteries_;
  /// By the number of moves, the first action of choosing one, and the action of drawing one.
  std::vector<std::uint32_t> choices_;
  std::vector<std::uint32_t> draws_;
  /// By outcome, its face, or the move that it takes.
  std::vector<Face> meanings_;
};

/// The same with ranks, most of which are out of reach. From the top, a rank has a digit for the
/// mover, for each team from the mover's on, for what has been rolled, and for the phase.
class RankedTeamRace : public TeamRace {
 public:
  /// The numbering must outlive it.
  RankedTeamRace(const TeamRace& race, const TeamNumbering& numbering)
      : TeamRace(race), numbering_(numbering), phases_(phase_count(race.board())) {}

  /// How many positions there are before a roll if all are within reach. There must be few enough
  /// for the ranks to fit.
  static double most_states(const TeamBoard& board, const TeamNumbering& numbering);

  std::uint64_t size() const;
  std::uint64_t rank(const Position& position) const;
  Position unrank(std::uint64_t rank) const;

 private:
  static std::uint64_t phase_count(const TeamBoard& board);
  /// Turns the one into the other, either way. A player alone who cannot move begins a new turn
  /// with the same team, so that phase then comes last.
  std::uint64_t phase_digit(std::uint64_t phase) const {
    return seats() == 1 ? phases_ - 1 - phase : phase;
  }

  const TeamNumbering& numbering_;
  std::uint64_t phases_;
};

}  // namespace ladders

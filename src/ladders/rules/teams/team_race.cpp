#include "ladders/rules/teams/team_race.hpp"

#include <cmath>

namespace ladders {

TeamRace::TeamRace(const TeamBoard& board, std::vector<TeamSeat> seats)
    : board_(board), seats_(std::move(seats)), choices_(2), draws_(2) {
  const auto add = [&](std::span<const Rational> chances, int first_meaning) {
    std::vector<Lotteries::Entry> entries;
    for (const Rational& chance : chances) {
      entries.push_back({static_cast<int>(meanings_.size()), chance});
      meanings_.push_back(first_meaning++);
    }
    return lotteries_.add(entries);
  };
  add(board.board().lotteries().probabilities(board.board().usual_roll()), 0);
  for (int moves = 2; moves <= board.game().rules.pieces; ++moves) {
    draws_.push_back(add(std::vector(moves, Rational(1, moves)), 0));
    choices_.push_back(lotteries_.action_count());
    for (int option = 0; option < moves; ++option) add(std::array{Rational(1)}, option);
    lotteries_.group_from(choices_.back());
  }
}

std::uint32_t TeamRace::first_action_of_choice(const Position& position) const {
  const auto& actions = seats_[position.mover].is_random ? draws_ : choices_;
  return actions[board_.moves(position, *position.rolled).size()];
}

[[gnu::flatten]] TeamStep TeamRace::apply(Position& position, OutcomeId outcome) const {
  TeamStep step{position.rolled.value_or(meanings_[outcome]), !position.rolled};
  const TeamMoves moves = board_.moves(position, step.face);
  step.options = moves.size();
  std::size_t option = step.is_roll ? 0 : meanings_[outcome];
  if (step.is_roll && moves.size() > 1) {
    const TeamChooser* const chooser = seats_[position.mover].chooser.get();
    if (chooser == nullptr) {
      position.rolled = step.face;
      // Phases that this roll cannot tell apart are made one, which leaves fewer positions.
      const auto may_roll_on = [&](const TeamMove& move) {
        return board_.phase_after(position.phase, step.face, &move).has_rolled;
      };
      position.phase = {true, std::ranges::any_of(moves, may_roll_on) ? position.phase.streak : 0};
      return step;
    }
    option = chooser->choose(position, step.face, moves);
  }
  if (moves.size() > 0) step.move = moves[option];
  board_.play(position, step.face, moves.size() > 0 ? &step.move : nullptr);
  return step;
}

std::uint64_t RankedTeamRace::phase_count(const TeamBoard& board) { return 1 + board.streaks(); }

double RankedTeamRace::most_states(const TeamBoard& board, const TeamNumbering& numbering) {
  const auto players = static_cast<double>(board.players());
  const auto phases = static_cast<double>(has_bonus_rolls(board.game()) ? phase_count(board) : 1);
  return players * std::pow(numbering.count(), players) * phases;
}

std::uint64_t RankedTeamRace::size() const {
  std::uint64_t size = seats() * phases_ * (board().faces().size() + 1);
  for (Seat seat = 0; seat < seats(); ++seat) size *= numbering_.size();
  return size;
}

std::uint64_t RankedTeamRace::rank(const Position& position) const {
  std::uint64_t rank = position.mover;
  for (Seat later = 0; later < seats(); ++later)
    rank = rank * numbering_.size() +
           numbering_.rank(position.teams()[(position.mover + later) % seats()]);
  rank = rank * (board().faces().size() + 1) + (position.rolled ? *position.rolled + 1 : 0);
  return rank * phases_ + phase_digit(position.phase.number());
}

TeamPosition RankedTeamRace::unrank(std::uint64_t rank) const {
  const auto take_digit = [&](std::uint64_t base) {
    return std::exchange(rank, rank / base) % base;
  };
  const auto phase = static_cast<int>(phase_digit(take_digit(phases_)));
  const auto rolled = take_digit(board().faces().size() + 1);
  std::vector teams(seats(), board().team_at_home());
  for (Seat later = seats(); later-- > 0;)
    teams[later] = numbering_.unrank(take_digit(numbering_.size()));
  const Seat mover = rank;
  std::rotate(teams.begin(), teams.end() - static_cast<std::ptrdiff_t>(mover), teams.end());
  TeamPosition position = board().position_of(teams);
  position.mover = mover;
  position.phase = {phase > 0, std::max(phase - 1, 0)};
  if (rolled > 0) position.rolled = rolled - 1;
  return position;
}

}  // namespace ladders

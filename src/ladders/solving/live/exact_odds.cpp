#include "ladders/solving/live/exact_odds.hpp"

#include <map>

#include "ladders/markov/evolution/evolution.hpp"
#include "ladders/solving/analysis/solved_game.hpp"
#include "ladders/solving/strategy/advice.hpp"

namespace ladders {
namespace {

Odds<RacePosition> odds_of_one(const PlayedBoard& board, Work& work) {
  const auto game = std::make_shared<SolvedGame>(board, work);
  const Flags& must_finish = game->model().reach.must_finish;
  auto turns = game->solve_in_floating_point([&](auto& equations) {
    std::vector<double> means(must_finish.size(), infinity);
    for (State state = 0; state < means.size(); ++state) {
      if (must_finish[state]) means[state] = to_double(equations.turns_left()[state]);
    }
    return means;
  });
  return {{}, [game, turns = std::move(turns)](const RacePosition& race, double /*share*/) {
            return Outlook{turns[game->model().state_of(race.pieces.front())]};
          }};
}

Odds<RacePosition> odds_of_two(const PlayedBoard& board, Work& work) {
  const auto race = std::make_shared<const RaceOfTwo>(board, std::span<const Square>(), work);
  const auto solved =
      std::make_shared<const SolvedDuel<double>>(solve_race_of_two<double>(*race, work));
  return {{}, [race, solved](const RacePosition& position, double /*share*/) {
            const auto wins =
                reported_wins(*solved, solved->wins()[race->rank(race->position_of(position))]);
            return Outlook{wins.at(position.mover).value(), wins.at(1 - position.mover).value()};
          }};
}

/// Pieces that never meet are followed one by one, from where they are.
class SeparatePieces {
 public:
  SeparatePieces(const PlayedBoard& board, Work& work) : game_(board, work) {}

  /// Whether following a piece to the end of nearly all its games takes only a moment.
  bool are_quick_to_follow() {
    constexpr double most_multiplications = 1e8;
    return !game_.model().has_traps &&
           game_.horizon(-std::log(negligible)) *
                   static_cast<double>(game_.model().chain().edges.size()) <
               most_multiplications;
  }

  Outlook outlook(const RacePosition& race) {
    std::vector<const std::vector<double>*> by_seat;
    by_seat.reserve(race.pieces.size());
    for (const Piece piece : race.pieces)
      by_seat.push_back(&survivals_from(game_.model().state_of(piece)));
    Outlook wins(by_seat.size());
    double open = 1;
    for (std::size_t turn = 0; open > 0; ++turn) {
      const Seat seat = (race.mover + turn) % wins.size();
      const double survives = (*by_seat[seat])[turn / wins.size()];
      wins[seat] += open * (1 - survives);
      open *= survives;
    }
    return wins;
  }

 private:
  static constexpr double negligible = 1e-13;

  /// By turn, the chance that a piece which begins it does not finish in it. The last is 0.
  const std::vector<double>& survivals_from(State state) {
    std::vector<double>& survivals = known_[state];
    if (!survivals.empty()) return survivals;
    Evolution<double> walk(game_.chain(), state, {game_.model().finish()});
    while (walk.unfinished() > negligible) {
      const double before = walk.unfinished();
      walk.advance();
      survivals.push_back(std::min(walk.unfinished() / before, 1.0));
    }
    survivals.back() = 0;
    return survivals;
  }

  SolvedGame game_;
  std::map<State, std::vector<double>> known_;
};

std::optional<Odds<RacePosition>> odds_of_separate_pieces(const PlayedBoard& board, Work& work) {
  if (pieces_interact(board) || !GameChain::is_quick_to_build(board)) return std::nullopt;
  const auto pieces = std::make_shared<SeparatePieces>(board, work);
  if (!pieces->are_quick_to_follow()) return std::nullopt;
  return Odds<RacePosition>{
      {board.offers_choices() ? OutlookBasis::Method::assumed : OutlookBasis::Method::solved},
      [pieces](const RacePosition& race, double /*share*/) { return pieces->outlook(race); }};
}

}  // namespace

std::optional<Odds<RacePosition>> exact_odds(const PlayedBoard& board, std::size_t players,
                                             Work& work) {
  if (players == 1) return unless_too_large([&] { return odds_of_one(board, work); });
  if (players == 2) {
    if (auto odds = unless_too_large([&] { return odds_of_two(board, work); })) return odds;
  }
  return odds_of_separate_pieces(board, work);
}

}  // namespace ladders

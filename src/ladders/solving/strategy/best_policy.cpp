#include "ladders/solving/strategy/best_policy.hpp"

#include "ladders/base/words/words.hpp"
#include "ladders/base/work/limits.hpp"

namespace ladders {
namespace {

/// A piece that is alone on `hold` goes nowhere, but needs a choice for when a race frees it. So
/// the freed pieces are further positions, to which no step leads.
struct WithFreedPieces : NumberedPiece<> {
  std::vector<Square> holds;

  State size() const { return NumberedPiece::size() + static_cast<State>(holds.size()); }
  Piece unrank(std::uint64_t rank) const {
    return rank < NumberedPiece::size()
               ? NumberedPiece::unrank(rank)
               : Board::freed(Piece::on(holds[rank - NumberedPiece::size()]));
  }
};

}  // namespace

std::pair<BestPolicy, Proof> find_best_policy(const Board& board, bool fractions, Work& work,
                                              Ties ties) {
  if (PieceNumbering::estimated_transitions(board) > limits::transitions)
    fail<TooLarge>(
        "finding the best strategy would take a chain of over {} transitions; use fewer squares or "
        "faces, or simulate the game with `strategy=first`",
        grouped(limits::transitions));
  PieceNumbering numbering(board, every_square(board));
  WithFreedPieces process{{{board}, numbering}};
  for (const auto& entry : board.effects().entries()) {
    if (board.is_hold(entry.square)) process.holds.push_back(entry.square);
  }
  auto [table, proof] = find_best_play(ChoiceGraph(process), fractions, work, ties);
  State freed = process.NumberedPiece::size();
  for (const Square hold : process.holds)
    table.actions[numbering.first_on(hold)] = table.actions[freed++];
  return {{std::move(numbering), std::move(table)}, proof};
}

void check_strategy_count(const Game& game, std::size_t players) {
  const std::size_t listed = game.strategies.size();
  if (listed > 1 && listed != players)
    fail("`strategy` lists {} for {}; give one for all{}", listed, counted(players, "player"),
         players > 1 ? ", or one for each player" : "");
}

void require_lone_pieces(const Game& game, std::size_t players) {
  if (has_several_pieces(game))
    fail(
        "`pieces` is {}, and this follows a single piece; give `pieces=1`, or use race, strategy, "
        "play, analyze, distribution, simulate or report",
        game.rules.pieces);
  if (players > 1 && has_team_rules(game))
    fail("with {}, several players are only for race, strategy, play and report; use one of those",
         mention(setting_of_team_rules(game)));
  if (!game.pieces_at.empty()) fail("`pieces_at` is for several pieces; use `at`");
}

PlayedBoard ready_to_play(Board board, bool fractions, Work& work, std::size_t players, Ties ties) {
  require_lone_pieces(board.game(), players);
  check_strategy_count(board.game(), players);
  std::optional<BestPolicy> best;
  if (is_played_best(board)) best = find_best_policy(board, fractions, work, ties).first;
  return PlayedBoard(std::move(board), std::move(best));
}

std::optional<PlayedBoard> board_if_sound(const Game& game, bool fractions, Work& work, Ties ties) {
  auto board = Board::if_sound(game);
  return board ? std::optional(ready_to_play(std::move(*board), fractions, work, 1, ties))
               : std::nullopt;
}

}  // namespace ladders

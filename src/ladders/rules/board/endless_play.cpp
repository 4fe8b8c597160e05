#include "ladders/rules/board/endless_play.hpp"

#include <map>
#include <set>

#include "ladders/base/words/words.hpp"
#include "ladders/base/work/limits.hpp"
#include "ladders/rules/settings/check.hpp"

namespace ladders {
namespace {

/// Calls `visit(square, last_move)` for each landing that could play out in a way of its own.
void for_each_distinct_landing(const Board& board, const std::function<void(Square, int)>& visit) {
  if (board.effects().can(EffectAction::Verb::repeat)) {
    const double rolls =
        static_cast<double>(board.last()) * static_cast<double>(board.usual_outcomes());
    if (rolls > limits::transitions)
      fail<TooLarge>(
          "`effects`: with 'repeat', every roll from every square is checked for a loop, and "
          "that is {:.3g} where the limit is {}; use fewer squares or faces",
          rolls, grouped(limits::transitions));
    board.for_each_landing(visit);
  } else {
    for (const Jump jump : board.game().jumps) visit(jump.from, 0);
  }
  for (const auto& entry : board.effects().entries()) visit(entry.square, 0);
}

/// Follows a landing down every draw, depth first.
class RollFollower {
 public:
  explicit RollFollower(const Board& board) : board_(board) {}

  void follow_landing(Square square, int last_move) {
    first_square_ = square;
    follow(Board::landing_on(square, last_move));
  }

 private:
  /// Returns the most passages that can follow.
  std::size_t follow(const Step& landing) {
    const std::size_t before = path_.size();
    board_.for_each_passage(landing, [&](const Passage& passage) {
      path_.push_back(passage);
      if (std::ssize(path_) > limits::set_off_in_a_roll) refuse();
    });
    std::size_t most = path_.size() - before;
    // Resting at the foot of a ladder is no passage.
    if (most > 0 && path_.back().awaits_draw()) {
      const Passage last = path_.back();
      // The passage of the drawn action takes its place.
      path_.pop_back();
      most += follow_draws(last.from, last.last_move) - 1;
    }
    if (before + most > limits::set_off_in_a_roll) refuse();
    path_.resize(before);
    return most;
  }

  std::size_t follow_draws(Square square, int last_move) {
    if (const auto known = most_after_draw_.find({square, last_move});
        known != most_after_draw_.end())
      return known->second;
    std::size_t most = 0;
    for (const Outcome& draw : board_.possible_draws(square))
      most = std::max(most, follow(Board::landing_on(square, last_move, &draw.drawn)));
    most_after_draw_[{square, last_move}] = most;
    return most;
  }

  /// The squares of the first loop in the path; none if it is only long.
  std::set<Square> looping_squares() const {
    std::map<std::pair<Square, int>, std::size_t> first_seen;
    for (std::size_t i = 0; i < path_.size(); ++i) {
      const auto [seen, is_new] = first_seen.insert({{path_[i].from, path_[i].last_move}, i});
      if (is_new) continue;
      std::set<Square> squares;
      for (std::size_t in_loop = seen->second; in_loop < i; ++in_loop)
        squares.insert(path_[in_loop].from);
      return squares;
    }
    return {};
  }

  [[noreturn]] void refuse() const {
    const std::set<Square> loop = looping_squares();
    const auto has_effect = [&](Square square) { return board_.has_effect_on(square); };
    if (const auto blamed = std::ranges::find_if(loop, has_effect); blamed != loop.end())
      throw SquareError(
          "effects", *blamed,
          message("one roll could go round {} for ever; change {}, or use `chain_jumps=false`",
                  listed_squares(loop), loop.size() == 1 ? "it" : "one"));
    fail(
        "`effects`: one roll could set off over {} jumps and effects, beginning on square {}; "
        "break the chain, or use `chain_jumps=false`",
        grouped(limits::set_off_in_a_roll), first_square_);
  }

  const Board& board_;
  Square first_square_ = 0;
  std::vector<Passage> path_;
  /// By the square of a draw and the move before it.
  std::map<std::pair<Square, int>, std::size_t> most_after_draw_;
};

/// Finds, for one square after another, whether a turn from it can end however the player chooses.
class TurnEndFinder {
 public:
  explicit TurnEndFinder(const Board& board)
      : board_(board), can_end_(board.last() + 1 - waiting_square) {}

  /// The squares among which a turn from this one could go on for ever; none if it must end.
  std::set<Square> endless_from(Square square) {
    const Piece first = Board::freed(Piece::on(square));
    if (can_end(first, {})) {
      mark(first);
      return {};
    }
    // Finds the pieces that are in doubt, and then strikes out those that lead to one that is not.
    std::set<Piece> in_doubt{first};
    std::vector<Piece> found{first};
    for (std::size_t next = 0; next < found.size(); ++next) {
      for (const Outcome& outcome : board_.possible_outcomes(found[next])) {
        const Piece after = board_.apply(found[next], outcome).after;
        if (is_known_to_end(after) || in_doubt.contains(after)) continue;
        if (can_end(after, {})) {
          mark(after);
        } else {
          in_doubt.insert(after);
          found.push_back(after);
        }
      }
    }
    for (std::size_t size = 0; size != in_doubt.size(); std::ranges::reverse(found)) {
      size = in_doubt.size();
      for (const Piece piece : found) {
        if (!in_doubt.contains(piece) || !can_end(piece, &in_doubt)) continue;
        in_doubt.erase(piece);
        mark(piece);
      }
    }
    in_doubt.erase(first);
    std::set<Square> squares;
    for (const Piece piece : in_doubt) squares.insert(piece.square());
    return squares;
  }

 private:
  bool is_known_to_end(Piece piece) const {
    return piece.begins_turn() ||
           (!piece.is_drawing() && can_end_[piece.square() - waiting_square]);
  }
  void mark(Piece piece) {
    if (!piece.is_drawing()) can_end_[piece.square() - waiting_square] = 1;
  }

  /// Whether each action has an outcome that is known to lead to an end. If `in_doubt` is given,
  /// so do all pieces but those.
  bool can_end(Piece piece, const std::set<Piece>* in_doubt) const {
    return std::ranges::all_of(board_.legal_actions(piece), [&](const Action& action) {
      return std::ranges::any_of(board_.chance_outcomes(action), [&](const Outcome& outcome) {
        const Piece after = board_.apply(piece, outcome).after;
        return is_known_to_end(after) || (in_doubt != nullptr && !in_doubt->contains(after));
      });
    });
  }

  const Board& board_;
  /// By square, from the waiting one.
  std::vector<std::uint8_t> can_end_;
};

}  // namespace

std::string listed_squares(const std::set<Square>& squares) {
  std::vector<std::string> names;
  names.reserve(squares.size());
  for (const Square square : squares)
    names.push_back(square == waiting_square ? "waiting" : std::to_string(square));
  return (squares.size() == 1 ? "square " : "squares ") + listed(names);
}

void refuse_endless_rolls(const Board& board) {
  if (board.game().effects.empty() || board.game().rules.chain_jumps == false) return;
  RollFollower follower(board);
  for_each_distinct_landing(
      board, [&](Square square, int last_move) { follower.follow_landing(square, last_move); });
}

void refuse_endless_turns(const Board& board) {
  if (board.game().rules.roll_again.empty() && !board.effects().can(EffectAction::Verb::again))
    return;
  TurnEndFinder finder(board);
  for (Square square = board.last() - 1; square >= std::min(board.home(), 0); --square) {
    const std::set<Square> squares = finder.endless_from(square);
    if (squares.empty()) continue;
    fail(
        "a turn could never end, as a piece would roll again for ever on {}; change the effects or "
        "the dice there{}",
        listed_squares(squares),
        board.game().rules.roll_again.empty() ? "" : message(", or set `streak_limit`"));
  }
}

std::optional<Jump> first_link_with_an_effect(const Board& board) {
  if (board.game().effects.empty()) return std::nullopt;
  std::optional<Jump> link;
  // Arriving on `hold` is the same whether or not it acts.
  const auto acts = [&](Square square) {
    return board.jumps().at(square) != no_jump ||
           (board.has_effect_on(square) && !board.is_hold(square));
  };
  const Board::VisitPassage look = [&](const Passage& passage) {
    if (passage.action != nullptr && passage.action->verb == EffectAction::Verb::jail) return;
    if (!link && passage.to != passage.from && acts(passage.to)) link = {passage.from, passage.to};
  };
  for_each_distinct_landing(board, [&](Square square, int last_move) {
    if (link) return;
    board.for_each_passage(Board::landing_on(square, last_move), look);
    for (const Outcome& draw : board.possible_draws(square))
      board.for_each_passage(Board::landing_on(square, last_move, &draw.drawn), look);
  });
  return link;
}

}  // namespace ladders

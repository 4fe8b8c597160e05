#include "ladders/rules/race/draw_detector.hpp"

#include <algorithm>

#include "ladders/rules/race/winning_policy.hpp"

namespace ladders {
namespace {

/// Limits on what is remembered.
constexpr std::size_t most_traps = 16;
constexpr std::int64_t most_pieces_in_memory = 2'000'000;

template <class Test>
bool holds_for_every_seat(const RacePosition& race, const Test& test) {
  for (std::size_t seat = 0; seat < race.pieces.size(); ++seat) {
    if (!test(race.pieces[seat], seat)) return false;
  }
  return true;
}

}  // namespace

DrawDetector::DrawDetector(const PlayedBoard& board, const Model* model, std::size_t players,
                           Work& work)
    : board_(board),
      model_(model),
      work_(work),
      has_traps_(board.winning() != nullptr ? !board.winning()->is_drawn.empty()
                                            : model != nullptr && model->has_traps),
      pieces_interact_(players > 1 && pieces_interact(board)),
      search_({board, players}, {board}, most_pieces_in_memory / static_cast<std::int64_t>(players),
              work) {
  for (Seat seat = 0; seat < players; ++seat) roll_ends_.emplace_back(board, seat);
}

bool DrawDetector::is_drawn(const RacePosition& race, std::int64_t more_steps) {
  if (is_plainly_drawn(race)) return true;
  if (board_.winning() != nullptr || (model_ != nullptr && !pieces_interact_)) return false;
  steps_left_ = std::min(steps_left_ + more_steps, most_pieces_in_memory / std::ssize(race.pieces));
  return (model_ == nullptr && are_all_trapped(race)) || search_.proves_draw(race, steps_left_);
}

bool DrawDetector::is_drawn_by_winning_policy(const RacePosition& race) const {
  const WinningPolicy& policy = *board_.winning();
  return !board_.has_finished(race.pieces[race.mover]) && policy.is_drawn[policy.rank_of(race)];
}

bool DrawDetector::are_all_stuck_alone(const RacePosition& race) const {
  return holds_for_every_seat(
      race, [&](Piece piece, std::size_t seat) { return model_->is_stuck(piece, seat); });
}

bool DrawDetector::are_all_trapped(const RacePosition& race) {
  const auto holds_all = [&](const Prospects& trap) {
    return holds_for_every_seat(
        race, [&](Piece piece, std::size_t seat) { return trap[seat].contains(piece); });
  };
  if (std::ranges::any_of(traps_, holds_all)) return true;
  auto found = prospects_of_trapped(race);
  if (!found) return false;
  if (traps_.size() == most_traps) traps_.pop_back();
  traps_.push_front(std::move(*found));
  return true;
}

// Each piece is followed by itself, and may meet another on any square that both can reach,
// whenever that is. This allows all that can happen and more, at a cost that does not multiply with
// the players.
std::optional<DrawDetector::Prospects> DrawDetector::prospects_of_trapped(
    const RacePosition& race) {
  Prospects prospects(race.pieces.size());
  std::vector<std::pair<Piece, std::size_t>> found;
  std::map<Square, std::set<std::size_t>> visitors;
  bool may_finish = false;
  const auto reach = [&](Piece piece, std::size_t seat) {
    if (!prospects[seat].insert(piece).second) return;
    found.emplace_back(piece, seat);
    visitors[piece.square()].insert(seat);
    may_finish |= model_ != nullptr ? !model_->is_stuck(piece, seat) : board_.has_finished(piece);
  };
  const auto play = [&](Piece mover, std::size_t seat) {
    for (const auto& [outcome, chance, end, meeting] : roll_ends_[seat].of(mover)) {
      reach(end, seat);
      if (!meeting) continue;
      for (const std::size_t other : visitors[end.square()]) {
        if (other == seat) continue;
        reach(meeting->mover, seat);
        if (meeting->others) reach(*meeting->others, other);
      }
    }
  };

  for (std::size_t seat = 0; seat < prospects.size(); ++seat) reach(race.pieces[seat], seat);
  // A piece that is found late may be met by one that has been played already.
  for (std::size_t known = 0; std::exchange(known, found.size()) != found.size();) {
    for (std::size_t next = 0; next < found.size(); ++next) {
      if (may_finish || (model_ == nullptr && --steps_left_ < 0)) return std::nullopt;
      if (next % 4096 == 4095) work_.poll();
      const auto [piece, seat] = found[next];
      play(piece, seat);
      if (board_.is_hold(piece.square()) && visitors[piece.square()].size() > 1)
        play(Board::freed(piece), seat);
    }
  }
  return prospects;
}

}  // namespace ladders

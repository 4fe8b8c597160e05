#include "ladders/rules/race/draw_detector.hpp"

#include <algorithm>

namespace ladders {
namespace {

/// Limits on what is remembered.
constexpr std::size_t most_traps = 16;
constexpr std::int64_t most_pieces_in_memory = 2'000'000;

template <class Test>
bool holds_for_every_seat(const RaceState& race, const Test& test) {
  for (std::size_t seat = 0; seat < race.pieces().size(); ++seat) {
    if (!test(race.pieces()[seat], seat)) return false;
  }
  return true;
}

}  // namespace

DrawDetector::DrawDetector(const Board& board, const Model* model, std::size_t players, Work& work)
    : board_(board),
      model_(model),
      work_(work),
      has_traps_(model != nullptr && model->has_traps),
      pieces_interact_(players > 1 && pieces_interact(board)),
      stepper_(board, players) {}

bool DrawDetector::is_drawn(const RaceState& race, std::int64_t more_steps) {
  if (is_plainly_drawn(race)) return true;
  if (model_ != nullptr && !pieces_interact_) return false;
  steps_left_ =
      std::min(steps_left_ + more_steps, most_pieces_in_memory / std::ssize(race.pieces()));
  return (model_ == nullptr && are_all_trapped(race)) || finds_no_win(race);
}

bool DrawDetector::are_all_stuck_alone(const RaceState& race) const {
  return holds_for_every_seat(
      race, [&](Piece piece, std::size_t seat) { return model_->is_stuck(piece, seat); });
}

bool DrawDetector::are_all_trapped(const RaceState& race) {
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
std::optional<DrawDetector::Prospects> DrawDetector::prospects_of_trapped(const RaceState& race) {
  Prospects prospects(race.pieces().size());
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
    stepper_.for_each_end(mover, seat, [&](const Outcome& outcome, const Rational*, Piece end) {
      reach(end, seat);
      const auto meeting = meeting_after(board_, mover, outcome, end);
      if (!meeting) return;
      for (const std::size_t other : visitors[end.square()]) {
        if (other == seat) continue;
        reach(meeting->mover, seat);
        if (meeting->others) reach(*meeting->others, other);
      }
    });
  };

  for (std::size_t seat = 0; seat < prospects.size(); ++seat) reach(race.pieces()[seat], seat);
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

bool DrawDetector::finds_no_win(const RaceState& race) {
  if (const auto known = verdicts_.find(race); known != verdicts_.end()) return known->second;
  if (steps_left_ <= 0) return false;
  if (std::ssize(verdicts_) * std::ssize(race.pieces()) > most_pieces_in_memory) verdicts_.clear();
  std::set<RaceState> found{race};
  // Depth first, with the highest roll on top, as that soon comes to a win in most races.
  std::vector<const RaceState*> unplayed{&race};
  bool is_won = false;
  for (std::size_t played = 1; !unplayed.empty() && !is_won; ++played) {
    if (steps_left_ <= 0) return false;
    if (played % 4096 == 0) work_.poll();
    const RaceState& present = *unplayed.back();
    unplayed.pop_back();
    stepper_.for_each_step(present, [&](const Outcome&, const Rational*, const RaceState* next) {
      --steps_left_;
      if (next == nullptr) {
        is_won = true;
      } else if (const auto [place, is_new] = found.insert(*next); is_new) {
        unplayed.push_back(&*place);
      }
    });
  }
  if (is_won) return verdicts_[race] = false;
  for (const RaceState& drawn : found) {
    if (drawn.begins_round()) verdicts_[drawn] = true;
  }
  return true;
}

}  // namespace ladders

#include "ladders/simulate/roll_table.hpp"

namespace ladders {
namespace {

/// Fixed, and not read from the machine, so that a seed gives the same games everywhere.
constexpr double cached_entries = 64'000;
constexpr double most_entries = 1'000'000;
constexpr double most_sequences = 8'192;

}  // namespace

std::optional<RollTable> RollTable::build(const Model& model) {
  const auto weights = scaled_weights<Rational>(model.chain());
  const double ticket_count = weights.scale.to_double();
  const double states = model.chain().size();
  if (states >= stuck || ticket_count > most_sequences || states * ticket_count > most_entries)
    return std::nullopt;

  std::vector<std::uint32_t> tickets;
  for (std::uint32_t face = 0; face < model.board().face_count(); ++face) {
    tickets.insert(tickets.end(), static_cast<std::size_t>(weights.parts[face].to_double()), face);
  }
  int rolls = 1;
  for (double next = ticket_count * ticket_count;
       rolls + 1 < 1 << turn_bits && next <= most_sequences && next * states <= cached_entries;
       next *= ticket_count)
    ++rolls;
  return RollTable(model, std::move(tickets), rolls);
}

bool RollTable::stops_at(State state) const {
  return state == model_.game.finish() || dead_ends_[state];
}

template <class Visit>
State RollTable::replay(std::size_t entry, const Visit& visit) const {
  auto state = static_cast<State>(entry / (sequences_ + 1));
  auto sequence = static_cast<std::uint32_t>(entry % (sequences_ + 1));
  if (sequence == sequences_) return state;
  for (int roll = 0; roll < rolls_ && !stops_at(state); ++roll, sequence /= tickets_.size()) {
    const auto face = tickets_[sequence % tickets_.size()];
    visit(state, face);
    state = model_.chain().row(state)[face].to;
  }
  return state;
}

RollTable::RollTable(const Model& model, std::vector<std::uint32_t> tickets, int rolls)
    : model_(model), dead_ends_(model.dead_ends()), tickets_(std::move(tickets)), rolls_(rolls) {
  for (int roll = 0; roll < rolls; ++roll) sequences_ *= tickets_.size();
  const Chain& chain = model.chain();
  entries_.resize(std::size_t{chain.size()} * (sequences_ + 1));
  for (std::size_t entry = 0; entry < entries_.size(); ++entry) {
    std::uint32_t turns = 0;
    const State end = replay(entry, [&](State state, std::uint32_t face) {
      turns += chain.begins_turn[chain.row(state)[face].to];
    });
    entries_[entry] = turns << state_bits | (!stops_at(end)               ? end
                                             : end == model.game.finish() ? finished
                                                                          : stuck);
  }
}

void RollTable::count_landings(std::size_t entry, std::int64_t uses,
                               std::vector<std::int64_t>& landings) const {
  const Board& board = model_.board();
  replay(entry, [&](State state, std::uint32_t face) {
    const Roll roll = board.play_roll(model_.game.piece(state), face);
    if (roll.jumped) landings[board.jump_at(roll.landed)] += uses;
  });
}

}  // namespace ladders

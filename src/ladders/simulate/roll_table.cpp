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

  int rolls = 1;
  for (double next = ticket_count * ticket_count;
       rolls + 1 < 1 << turn_bits && next <= most_sequences && next * states <= cached_entries;
       next *= ticket_count)
    ++rolls;
  return RollTable(model, weights, rolls);
}

bool RollTable::stops_at(State state) const {
  return state == model_.finish() || dead_ends_[state];
}

template <class Visit>
State RollTable::replay(std::size_t entry, const Visit& visit) const {
  auto state = static_cast<State>(entry / (sequences_ + 1));
  auto sequence = static_cast<std::uint32_t>(entry % (sequences_ + 1));
  if (sequence == sequences_) return state;
  for (int roll = 0; roll < rolls_ && !stops_at(state); ++roll, sequence /= tickets_) {
    const Transition transition{state, edges_[state * tickets_ + sequence % tickets_]};
    visit(transition);
    state = model_.target_of(transition);
  }
  return state;
}

RollTable::RollTable(const Model& model, const Vector<Rational>& weights, int rolls)
    : model_(model),
      dead_ends_(model.dead_ends()),
      tickets_(static_cast<std::uint32_t>(weights.scale.to_double())),
      rolls_(rolls) {
  const Chain& chain = model.chain();
  std::vector<std::size_t> shares;
  for (const Rational& part : weights.parts)
    shares.push_back(static_cast<std::size_t>(part.to_double()));
  for (std::uint32_t edge = 0; edge < chain.edges.size(); ++edge)
    edges_.insert(edges_.end(), shares[chain.edges[edge].weight], edge);

  for (int roll = 0; roll < rolls; ++roll) sequences_ *= tickets_;
  entries_.resize(std::size_t{chain.size()} * (sequences_ + 1));
  for (std::size_t entry = 0; entry < entries_.size(); ++entry) {
    std::uint32_t turns = 0;
    State end =
        replay(entry, [&](Transition step) { turns += chain.begins_turn[model.target_of(step)]; });
    if (stops_at(end)) end = end == model.finish() ? finished : stuck;
    entries_[entry] = turns << state_bits | end;
  }
}

void RollTable::count_events(std::size_t entry, std::int64_t uses,
                             std::vector<std::int64_t>& events) const {
  replay(entry, [&](Transition step) {
    model_.board().for_each_event(model_.step_of(step), [&](int event) { events[event] += uses; });
  });
}

}  // namespace ladders

#include "ladders/solving/simulation/roll_table.hpp"

#include <cmath>
#include <numeric>
#include <utility>

namespace ladders {
namespace {

constexpr double cached_entries = 64'000;
constexpr int most_turns_in_entry = (1 << RollTable::turn_bits) - 1;

}  // namespace

std::optional<RollTable::Lottery> RollTable::lottery_of_picks(const Lottery& one_throw,
                                                              const Plan& plan, int throws) {
  const std::size_t base = one_throw.outcomes.size();
  const double tickets = std::pow(base, throws);
  if (plan.ranks.empty() || tickets > most_sequences) return std::nullopt;
  Lottery lottery;
  std::vector<Face> thrown(throws);
  while (static_cast<double>(lottery.outcomes.size()) < tickets) {
    std::size_t digits = lottery.outcomes.size();
    for (Face& face : thrown)
      face = one_throw.outcomes[std::exchange(digits, digits / base) % base];
    lottery.outcomes.push_back(plan.picked(thrown));
  }
  return lottery;
}

std::optional<std::vector<RollTable::Lottery>> RollTable::lotteries_of(const Lotteries& played) {
  std::vector<Lottery> lotteries;
  double all_tickets = 0;
  for (const Action& action : played.actions()) {
    const Plan* const plan = played.plan_of(action);
    if (const int throws = plan != nullptr ? played.actions()[plan->first_action].throws : 1;
        throws > 1) {
      auto picks = lottery_of_picks(lotteries[plan->first_action], *plan, throws);
      all_tickets += picks ? static_cast<double>(picks->outcomes.size()) : infinity;
      if (all_tickets > most_entries) return std::nullopt;
      lotteries.push_back(std::move(*picks));
      continue;
    }
    Vector<Rational> shares;
    for (const Rational& chance : played.probabilities(action)) shares.parts.push_back(chance);
    clear_denominators(shares.parts, shares.scale);
    if (shares.scale.to_double() > most_sequences) return std::nullopt;
    auto& outcomes = lotteries.emplace_back().outcomes;
    for (std::uint32_t place = 0; place < shares.parts.size(); ++place)
      outcomes.insert(outcomes.end(), static_cast<std::size_t>(shares.parts[place].to_double()),
                      place);
  }
  return lotteries;
}

std::optional<RollTable> RollTable::build(const Model& model) {
  const double states = model.chain().size();
  auto lotteries = states < stuck ? lotteries_of(model.board().played_lotteries()) : std::nullopt;
  if (!lotteries) return std::nullopt;
  // Any first step must fit, so the sequences are a multiple of every action's tickets.
  std::uint64_t common = 1;
  for (const Lottery& lottery : *lotteries) {
    common = std::lcm(common, lottery.outcomes.size());
    if (common > most_sequences || states * static_cast<double>(common) > most_entries)
      return std::nullopt;
  }

  const std::uint64_t tickets =
      model.board().offers_choices() ? common : lotteries->front().outcomes.size();
  std::uint64_t sequences = common;
  int rolls = 1;
  for (std::uint64_t needed = tickets * tickets; rolls < most_turns_in_entry; needed *= tickets) {
    const std::uint64_t next = std::lcm(needed, common);
    // A second roll is worth a slower cache, if it is only the special squares that fill this one.
    const bool is_worth_more = rolls == 1 && states * static_cast<double>(needed) <= cached_entries;
    if (next > most_sequences ||
        states * static_cast<double>(next) > (is_worth_more ? most_entries / 4.0 : cached_entries))
      break;
    sequences = next;
    ++rolls;
  }
  return RollTable(model, std::move(*lotteries), static_cast<std::uint32_t>(sequences), rolls);
}

bool RollTable::stops_at(State state) const {
  return state == model_.finish() || dead_ends_[state];
}

template <class Visit>
State RollTable::replay(std::size_t entry, const Visit& visit) const {
  auto state = static_cast<State>(entry / (sequences_ + 1));
  auto sequence = static_cast<std::uint32_t>(entry % (sequences_ + 1));
  if (sequence == sequences_) return state;
  const Chain& chain = model_.chain();
  std::uint32_t choices_left = sequences_;
  for (int turns = 0; turns < most_turns_in_entry && !stops_at(state);
       turns += chain.begins_turn[state]) {
    const auto& outcomes = lotteries_[action_of_state_[state]].outcomes;
    const auto tickets = static_cast<std::uint32_t>(outcomes.size());
    if (choices_left % tickets != 0) break;
    const Transition transition{state, chain.row_begin[state] + outcomes[sequence % tickets]};
    visit(transition);
    state = model_.target_of(transition);
    sequence /= tickets;
    choices_left /= tickets;
  }
  return state;
}

RollTable::RollTable(const Model& model, std::vector<Lottery> lotteries, std::uint32_t sequences,
                     int rolls)
    : model_(model),
      dead_ends_(model.dead_ends()),
      lotteries_(std::move(lotteries)),
      sequences_(sequences),
      rolls_(rolls) {
  const Chain& chain = model.chain();
  for (State state = 0; state < model.finish(); ++state)
    action_of_state_.push_back(model.board().played_action(model.piece(state)).id);
  entries_.resize(std::size_t{chain.size()} * (sequences_ + 1));
  for (std::size_t entry = 0; entry < entries_.size(); ++entry) {
    std::uint32_t turns = 0;
    State end =
        replay(entry, [&](Transition step) { turns += chain.begins_turn[model.target_of(step)]; });
    if (stops_at(end)) end = end == model.finish() ? finished : stuck;
    most_turns_ = std::max(most_turns_, static_cast<int>(turns));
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

#include "ladders/solving/simulation/roll_table.hpp"

#include <cmath>
#include <numeric>
#include <utility>

namespace ladders {
namespace {

constexpr double cached_entries = 64'000;
constexpr int most_turns_in_entry = (1 << RollTable::turn_bits) - 1;

}  // namespace

std::optional<RollTable::FairDie> RollTable::die_of_picks(const FairDie& one_throw,
                                                          const Plan& plan, int throws) {
  const std::size_t base = one_throw.outcomes.size();
  const double sides = std::pow(base, throws);
  if (plan.ranks.empty() || sides > most_sequences) return std::nullopt;
  FairDie die;
  std::vector<Face> thrown(throws);
  while (static_cast<double>(die.outcomes.size()) < sides) {
    std::size_t digits = die.outcomes.size();
    for (Face& face : thrown)
      face = one_throw.outcomes[std::exchange(digits, digits / base) % base];
    die.outcomes.push_back(plan.picked(thrown));
  }
  return die;
}

std::optional<std::vector<RollTable::FairDie>> RollTable::fair_dice_of(const Lotteries& played) {
  std::vector<FairDie> dice;
  double all_sides = 0;
  for (const Action& action : played.actions()) {
    const Plan* const plan = played.plan_of(action);
    if (const int throws = plan != nullptr ? played.actions()[plan->first_action].throws : 1;
        throws > 1) {
      auto picks = die_of_picks(dice[plan->first_action], *plan, throws);
      all_sides += picks ? static_cast<double>(picks->outcomes.size()) : infinity;
      if (all_sides > most_entries) return std::nullopt;
      dice.push_back(std::move(*picks));
      continue;
    }
    Vector<Rational> shares;
    for (const Rational& chance : played.probabilities(action)) shares.parts.push_back(chance);
    clear_denominators(shares.parts, shares.scale);
    if (shares.scale.to_double() > most_sequences) return std::nullopt;
    auto& outcomes = dice.emplace_back().outcomes;
    for (std::uint32_t place = 0; place < shares.parts.size(); ++place)
      outcomes.insert(outcomes.end(), static_cast<std::size_t>(shares.parts[place].to_double()),
                      place);
  }
  return dice;
}

std::optional<RollTable> RollTable::build(const Model& model) {
  const double states = model.chain().size();
  auto dice = states < stuck ? fair_dice_of(model.board().played_lotteries()) : std::nullopt;
  if (!dice) return std::nullopt;
  // Any first step must fit, so the sequences are a multiple of every action's sides.
  std::uint64_t common = 1;
  for (const FairDie& die : *dice) {
    common = std::lcm(common, die.outcomes.size());
    if (common > most_sequences || states * static_cast<double>(common) > most_entries)
      return std::nullopt;
  }

  const std::uint64_t sides =
      model.board().offers_choices() ? common : dice->front().outcomes.size();
  std::uint64_t sequences = common;
  int rolls = 1;
  for (std::uint64_t needed = sides * sides; rolls < most_turns_in_entry; needed *= sides) {
    const std::uint64_t next = std::lcm(needed, common);
    // A second roll is worth a slower cache, if it is only the special squares that fill this one.
    const bool is_worth_more = rolls == 1 && states * static_cast<double>(needed) <= cached_entries;
    if (next > most_sequences ||
        states * static_cast<double>(next) > (is_worth_more ? most_entries / 4.0 : cached_entries))
      break;
    sequences = next;
    ++rolls;
  }
  return RollTable(model, std::move(*dice), static_cast<std::uint32_t>(sequences), rolls);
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
    const auto& outcomes = dice_[action_of_state_[state]].outcomes;
    const auto sides = static_cast<std::uint32_t>(outcomes.size());
    if (choices_left % sides != 0) break;
    const Transition transition{state, chain.row_begin[state] + outcomes[sequence % sides]};
    visit(transition);
    state = model_.target_of(transition);
    sequence /= sides;
    choices_left /= sides;
  }
  return state;
}

RollTable::RollTable(const Model& model, std::vector<FairDie> dice, std::uint32_t sequences,
                     int rolls)
    : model_(model),
      dead_ends_(model.dead_ends()),
      dice_(std::move(dice)),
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

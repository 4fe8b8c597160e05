// What a player may choose, and the action that each strategy plays.

#include <map>
#include <numeric>

#include "ladders/base/words/names.hpp"
#include "ladders/rules/board/board.hpp"
#include "ladders/rules/chains/piece_numbering.hpp"
#include "ladders/rules/settings/weights.hpp"

namespace ladders {

bool has_choices(const Game& game) {
  const auto has_options = [](const auto& entry) { return !entry.second.options().empty(); };
  const auto offers_choice = [](const auto& entry) {
    return split_options(entry.second).size() > 1;
  };
  return game.rules.pick > 1 || game.rules.optional_ladders || !game.rules.dice.options().empty() ||
         std::ranges::any_of(game.dice_on, has_options) ||
         std::ranges::any_of(game.effects, offers_choice);
}

std::vector<std::size_t> seat_of_each_strategy(const Game& game) {
  std::vector<std::size_t> seats{0};
  const auto& listed = game.strategies;
  for (std::size_t seat = 1; seat < listed.size(); ++seat) {
    if (&*std::ranges::find(listed, listed[seat]) == &listed[seat]) seats.push_back(seat);
  }
  if (seats.size() > 1 && !has_choices(game)) seats.resize(1);
  return seats;
}

std::uint32_t Board::group_options(std::uint32_t first, std::vector<std::string> names) {
  actions_[first].options = static_cast<std::uint32_t>(names.size());
  option_names_.resize(first);
  std::ranges::move(names, std::back_inserter(option_names_));
  return first;
}

void Board::add_ladder_options() {
  // Any action that moves stands for climbing.
  const EffectAction climb{EffectAction::Verb::go};
  ladder_action_ = add_action({{.kind = Outcome::Kind::draw, .drawn = climb}}, {1});
  add_action({{.kind = Outcome::Kind::draw, .drawn = {EffectAction::Verb::stay}}}, {1});
  group_options(ladder_action_, {"climb", "stay"});
}

bool Board::picks_after(const Action& action) const {
  return picks() > 1 && chance_outcomes(action).front().kind == Outcome::Kind::roll;
}

std::uint32_t Board::add_action_for(Plan plan) {
  // By value for rolls, which are then in order; draws are all kept.
  std::map<int, std::pair<Outcome, Rational>> merged;
  for (const Action& option : actions().subspan(plan.first_action, plan.actions)) {
    const auto own = probabilities(option);
    const auto chances = picks_after(option) ? chances_after_picking(own, picks(), plan.ranks)
                                             : std::vector(own.begin(), own.end());
    for (const Outcome& outcome : chance_outcomes(option)) {
      const bool is_roll = outcome.kind == Outcome::Kind::roll;
      auto& entry = merged[is_roll ? outcome.value : static_cast<int>(outcome.id)];
      entry.first = outcome;
      entry.second += chances[outcome.id - option.first_outcome] / plan.actions;
    }
  }
  std::vector<Outcome> outcomes;
  std::vector<Rational> chances;
  for (auto& [key, entry] : merged) {
    outcomes.push_back(entry.first);
    chances.push_back(std::move(entry.second));
  }
  plans_.push_back(std::move(plan));
  return add_action(std::move(outcomes), chances);
}

Plan Board::plan_for_highest(const Action& roll) {
  Plan plan{roll.id, 1, std::vector<Face>(roll.outcome_count)};
  std::iota(plan.ranks.rbegin(), plan.ranks.rend(), 0);
  return plan;
}

void Board::add_simple_strategies() {
  const auto is_played = [&](Strategy strategy) {
    return std::ranges::count(game_.strategies, strategy) > 0;
  };
  first_actions_.resize(first_plan_action_);
  std::iota(first_actions_.begin(), first_actions_.end(), 0);
  random_actions_ = first_actions_;
  for (std::uint32_t id = 0; id < first_plan_action_; id += actions_[id].options) {
    const Action action = actions_[id];
    if (is_played(Strategy::first) && picks_after(action))
      first_actions_[id] = add_action_for(plan_for_highest(action));
    if (is_played(Strategy::random) && (picks_after(action) || action.options > 1))
      random_actions_[id] = add_action_for({id, action.options});
  }
  first_policy_action_ = static_cast<std::uint32_t>(actions_.size());
}

bool Board::needs_policy() const {
  return has_choices_ &&
         (game_.strategies.empty() || std::ranges::count(game_.strategies, Strategy::best) > 0);
}

void Board::follow(Policy policy) {
  const Action last_kept = actions_[first_policy_action_ - 1];
  actions_.resize(first_policy_action_);
  plans_.resize(first_policy_action_ - first_plan_action_);
  outcomes_.resize(last_kept.first_outcome + last_kept.outcome_count);
  probabilities_.resize(outcomes_.size());
  for (const Plan& plan : policy.plans) add_action_for(plan);
  policy_ = std::move(policy);
}

std::uint32_t Board::chosen_action(Piece piece, std::size_t seat) const {
  const std::uint32_t first = special_action(piece);
  const Strategy strategy = strategy_of(game_, seat);
  if (strategy == Strategy::first) return first_actions_[first];
  if (strategy == Strategy::random) return random_actions_[first];
  if (actions_[first].options == 1 && !picks_after(actions_[first])) return first;
  if (!policy_.numbering) throw std::logic_error("the best strategy has not been found yet");
  return policy_.actions[policy_.numbering->state_of(piece.begins_turn() ? Piece::on(piece.square())
                                                                         : piece)];
}

Situation Board::situation_of(Piece piece) const {
  Situation situation;
  if (piece.begins_turn()) return situation;
  situation.has_bonus = piece.stage() == Piece::Stage::draws_with_bonus;
  if (game_.rules.streak_limit) situation.streak = piece.count();
  if (undoes_turns_) situation.began = piece.origin();
  if (has_repeats_ && piece.is_drawing()) situation.last_move = piece.last_move();
  return situation;
}

}  // namespace ladders

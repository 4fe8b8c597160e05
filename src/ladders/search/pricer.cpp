#include "ladders/search/pricer.hpp"

#include <algorithm>

namespace ladders {

bool JumpPricer::suits(const Model& model) {
  return !model.board().undoes_turns() && model.fate.always_finishes() &&
         model.board().bonus_levels() <= Rerouting::most_bundles;
}

JumpPricer::JumpPricer(const SolvedBase& base)
    : model_(base.model()),
      bonus_levels_(model_.board().bonus_levels()),
      rerouting_(base),
      landings_(model_.board().last() + 1) {
  const Board& board = model_.board();
  const auto weights = model_.chain().weights_as<double>();
  for (auto& landings : landings_) landings.reserve(std::min<std::size_t>(board.face_count(), 16));
  for (State state = 0; state < model_.game.finish(); ++state) {
    for (std::size_t face = 0; face < board.face_count(); ++face) {
      const Roll roll = board.play_roll(model_.game.piece(state), face);
      if (roll.event == RollEvent::moved || roll.event == RollEvent::bounced)
        landings_[roll.landed].push_back({state, roll.after.bonus, weights[face]});
    }
  }
}

void JumpPricer::begin_on(Square from) {
  std::vector<Rerouting::Bundle> bundles(bonus_levels_);
  for (int bonus = 0; bonus < bonus_levels_; ++bonus)
    bundles[bonus].target = model_.game.state_of({from, bonus});
  for (const Landing& landing : landings_[from])
    bundles[landing.bonus].rolls.emplace_back(landing.from, landing.probability);
  rerouting_.choose(bundles);
}

std::optional<Price> JumpPricer::end_on(Square to) const {
  const State first = model_.game.state_of({to});
  const bool keeps_bonus = to != model_.board().last();
  const auto at_end = [=](const std::vector<double>& values, Eigen::Index bonus) {
    return values[first + (keeps_bonus ? bonus : 0)];
  };
  return bonus_levels_ == 1 ? rerouting_.price_of_certain<1>(model_.start, at_end)
                            : rerouting_.price_of_certain(model_.start, at_end);
}

}  // namespace ladders

#include "ladders/front/api/step_chooser.hpp"

#include "ladders/base/words/names.hpp"

namespace ladders {

const Outcome& StepChooser::outcome_for(Piece piece, std::size_t seat) {
  const Action& played = board_.played_action(piece, seat);
  const Plan* const plan = board_.plan_of(played);
  const Action& action = plan != nullptr ? chance_.choose_action(*plan, random_) : played;
  const auto outcomes = board_.chance_outcomes(action);
  const bool is_roll = board_.rolls(piece);
  if (is_roll) result_.moves.push_back({result_.turns, static_cast<int>(seat)});
  const auto record = [&](Moment when, std::vector<int> rolled, std::string option) {
    result_.moves.back().incidents.emplace_back(
        Playthrough::Choice{piece.square(), when, std::move(rolled), std::move(option)});
  };
  if (board_.legal_actions(piece).size() > 1)
    record(is_roll ? Moment::before : Moment::landed, {}, board_.option_name(action));

  std::vector<Face> thrown(is_roll ? board_.picks() : 1);
  std::vector<int> values;
  for (Face& face : thrown) {
    face = rolls_ && is_roll ? given_face(piece, action) : chance_.draw_face(action, random_);
    values.push_back(outcomes[face].value);
  }
  if (plan == nullptr || !board_.picks_after(action)) return outcomes[thrown.front()];
  const Outcome& picked = outcomes[chance_.pick_face(*plan, thrown, random_)];
  record(Moment::rolled, std::move(values), std::to_string(picked.value));
  return picked;
}

Face StepChooser::given_face(Piece piece, const Action& roll) {
  const int value = (*rolls_)[next_roll_++];
  const Outcome* const outcome = board_.outcome_showing(roll, value);
  if (outcome == nullptr) {
    const bool was_chosen = board_.legal_actions(piece).size() > 1;
    fail(
        "`rolls`: roll {} is {}, which the dice{} cannot show from square {}; change it{}",
        next_roll_, value,
        was_chosen ? fmt::format(" that are chosen, {},", in_quotes(board_.option_name(roll))) : "",
        square_name(piece.square()), was_chosen ? message(", or `strategy`") : "");
  }
  return static_cast<Face>(outcome->id - roll.first_outcome);
}

}  // namespace ladders

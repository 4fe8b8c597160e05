#pragma once

#include "ladders/base/words/message.hpp"
#include "ladders/rules/board/board.hpp"
#include "ladders/rules/settings/rolls.hpp"
#include "ladders/solving/live/odds.hpp"

namespace ladders {

/// A `LiveGame` of any process. It parts each step of that into a choice of action, a throw and a
/// pick. `Table` has the process and its odds, and tells the steps in a player's terms.
template <class Table>
class SteppedGame final : public LiveGame {
 public:
  SteppedGame(const Game& game, int players, bool may_solve, const Context& context)
      : progress_(context.progress),
        work_({.threads = context.threads,
               .progress = [this](std::string_view task,
                                  double done) { return !progress_ || progress_(task, done); }}),
        table_(Board(game), players, work_),
        sampler_(table_.process().lotteries()),
        odds_(table_.odds(may_solve, work_)) {
    progress_ = nullptr;
  }

  const OutlookBasis& basis() const override { return odds_.basis; }

  std::vector<LiveMoment> replay(std::uint64_t seed, std::span<const int> steps,
                                 std::size_t first) override {
    std::vector<LiveMoment> moments;
    Stage stage{table_.first()};
    LiveMoment::Step made;
    for (std::size_t number = 0;; ++number) {
      const bool is_last = number == steps.size();
      if (number >= first)
        moments.push_back(moment_at(stage, std::move(made), is_last || !is_sampled()));
      if (is_last) return moments;
      const auto option = static_cast<std::size_t>(steps[number]);
      if (winner(stage) || option >= option_count(stage))
        fail("step {} cannot be taken in this game", number + 1);
      made =
          option_count(stage) > 1 ? choose(stage, option) : throw_once(stage, Random(seed, number));
    }
  }

 private:
  using Position = typename Table::Position;
  using Next = LiveMoment::Next;

  struct Stage {
    Position position;
    std::int64_t turns = 0;
    /// The action that has been taken and is yet to be played, and any faces that it has shown.
    const Action* taken = nullptr;
    std::vector<Face> thrown;
  };

  bool is_sampled() const { return odds_.basis.method == OutlookBasis::Method::sampled; }
  std::optional<Seat> winner(const Stage& stage) const {
    return table_.process().winner(stage.position);
  }
  std::span<const Action> actions(const Stage& stage) const {
    return stage.taken != nullptr ? std::span(stage.taken, 1)
                                  : table_.process().legal_actions(stage.position);
  }
  std::size_t option_count(const Stage& stage) const {
    return stage.thrown.empty() ? actions(stage).size() : different_faces(stage.thrown).size();
  }
  int shown(OutcomeId roll) const { return table_.board().outcomes()[roll].shown; }

  Next next_of(const Stage& stage) const {
    if (winner(stage)) return Next::nothing;
    if (!stage.thrown.empty()) return Next::value;
    const Next next = table_.next_of(stage.position);
    if (option_count(stage) == 1 || next == Next::piece) return next;
    return next == Next::roll ? Next::dice : Next::action;
  }

  std::optional<Playthrough::Move> apply(Stage& stage, OutcomeId outcome) const {
    auto move = table_.play(stage.position, outcome);
    stage.turns += table_.process().begins_turn(stage.position) ? 1 : 0;
    stage.taken = nullptr;
    stage.thrown.clear();
    return move;
  }

  LiveMoment::Option option_at(const Stage& stage, std::size_t option) const {
    if (stage.thrown.empty()) return table_.option_at(stage.position, option);
    const OutcomeId outcome = stage.taken->first_outcome + different_faces(stage.thrown)[option];
    Position after = stage.position;
    return {.name = roll_name(table_.board().game().rules, shown(outcome)),
            .to = table_.play(after, outcome).value().to};
  }

  LiveMoment::Step choose(Stage& stage, std::size_t option) const {
    LiveMoment::Step step{.option = option_at(stage, option).name};
    if (!stage.thrown.empty()) {
      step.move = apply(stage, stage.taken->first_outcome + different_faces(stage.thrown)[option]);
    } else if (const Action& action = actions(stage)[option];
               action.outcome_count == 1 && next_of(stage) != Next::dice) {
      step.move = apply(stage, action.first_outcome);
    } else {
      stage.taken = &action;
    }
    return step;
  }

  LiveMoment::Step throw_once(Stage& stage, Random random) const {
    const Action& action = actions(stage).front();
    const bool is_roll = next_of(stage) == Next::roll;
    LiveMoment::Step step;
    stage.taken = &action;
    for (int count = 0; count < action.throws; ++count) {
      stage.thrown.push_back(sampler_.draw_face(action, random));
      if (is_roll) step.thrown.push_back(shown(action.first_outcome + stage.thrown.back()));
    }
    if (option_count(stage) == 1)
      step.move = apply(stage, action.first_outcome + stage.thrown.front());
    return step;
  }

  /// What a seat plays for. Between two, a draw is worth half a win.
  static double merit(const Outlook& outlook, Seat seat) {
    if (outlook.size() == 1) return -outlook.front();
    return outlook.size() == 2 ? (outlook[seat] - outlook[1 - seat]) / 2 : outlook[seat];
  }

  /// The simple option gives way only to one that is surely better. So a sample's noise does no
  /// harm, and a win that is certain is not put off for ever.
  std::size_t best_of(std::span<const Outlook> outlooks, std::size_t simple, Seat seat) const {
    const double scale = table_.process().seats() == 1 ? outlooks[simple].front() / 4 : 1;
    const double doubt = is_sampled() ? 1 / std::sqrt(odds_.basis.games) : 1e-10;
    double most = merit(outlooks[simple], seat) + doubt * scale;
    std::size_t best = simple;
    for (std::size_t option = 0; option < outlooks.size(); ++option) {
      if (!(merit(outlooks[option], seat) > most)) continue;
      most = merit(outlooks[option], seat);
      best = option;
    }
    return best;
  }

  std::size_t simple_option(const Stage& stage) const {
    if (stage.thrown.empty()) return table_.simple_option(stage.position);
    const std::vector<Face> faces = different_faces(stage.thrown);
    return std::ranges::find(faces,
                             table_.simple_pick(stage.position, *stage.taken, stage.thrown)) -
           faces.begin();
  }

  std::vector<Outlook> outlooks_of_options(const Stage& stage, double share) const {
    std::vector<Outlook> outlooks(option_count(stage));
    for (std::size_t option = 0; option < outlooks.size(); ++option) {
      Stage after = stage;
      choose(after, option);
      outlooks[option] = outlook_at(after, share);
    }
    return outlooks;
  }

  /// The mean over the outcomes of the action that has been taken.
  Outlook outlook_of_throw(const Stage& stage, double share) const {
    const Action& action = *stage.taken;
    const auto chances = table_.process().lotteries().probabilities(action);
    std::vector<std::pair<Outlook, double>> faces;
    for (OutcomeId face = 0; face < action.outcome_count; ++face) {
      Stage after = stage;
      apply(after, action.first_outcome + face);
      const double chance = chances[face].to_double();
      faces.emplace_back(outlook_at(after, share * chance), chance);
    }
    std::ranges::sort(faces, {},
                      [&](const auto& face) { return merit(face.first, stage.position.mover); });
    Outlook mean(table_.process().seats());
    double worse = 0;
    for (const auto& [outlook, chance] : faces) {
      const double picked = chance_of_being_picked(chance, worse, action.throws);
      for (Seat seat = 0; seat < mean.size(); ++seat) mean[seat] += picked * outlook[seat];
      worse += chance;
    }
    return mean;
  }

  Outlook outlook_at(const Stage& stage, double share) const {
    const std::size_t seats = table_.process().seats();
    Outlook outlook(seats);
    if (const auto seat = winner(stage)) {
      outlook[*seat] = seats > 1 ? 1 : 0;
    } else if (stage.taken != nullptr && stage.thrown.empty()) {
      return outlook_of_throw(stage, share);
    } else if (stage.taken != nullptr || next_of(stage) == Next::piece) {
      const std::vector<Outlook> outlooks = outlooks_of_options(stage, share);
      return outlooks[best_of(outlooks, simple_option(stage), stage.position.mover)];
    } else {
      outlook = odds_.of(stage.position, share);
    }
    if (seats == 1)
      outlook.front() +=
          static_cast<double>(stage.turns + (table_.process().begins_turn(stage.position) ? 0 : 1));
    return outlook;
  }

  LiveMoment moment_at(const Stage& stage, LiveMoment::Step step, bool has_outlook) const {
    LiveMoment moment{std::move(step), table_.pieces(stage.position),
                      static_cast<int>(stage.position.mover), stage.turns, next_of(stage)};
    if (winner(stage) || option_count(stage) == 1) {
      if (has_outlook) moment.outlook = outlook_at(stage, 1);
      return moment;
    }
    for (std::size_t option = 0; option < option_count(stage); ++option)
      moment.options.push_back(option_at(stage, option));
    moment.best = moment.simple = simple_option(stage);
    if (!has_outlook) return moment;
    const std::vector<Outlook> outlooks = outlooks_of_options(stage, 1);
    for (std::size_t option = 0; option < outlooks.size(); ++option)
      moment.options[option].outlook = outlooks[option];
    moment.best = best_of(outlooks, moment.simple, stage.position.mover);
    moment.outlook = outlooks[moment.best];
    return moment;
  }

  decltype(Context::progress) progress_;
  Work work_;
  Table table_;
  OutcomeSampler sampler_;
  Odds<Position> odds_;
};

}  // namespace ladders

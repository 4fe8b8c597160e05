#include "ladders/solving/strategy/advice.hpp"

#include <set>

#include "ladders/base/words/names.hpp"
#include "ladders/rules/settings/rolls.hpp"

namespace ladders {
namespace {

template <class T>
class Adviser {
 public:
  Adviser(const Board& board, const RaceOfTwo& race, SolvedDuel<T>& solved, WinningStrategy& result,
          Work& work)
      : board_(board),
        race_(race),
        solved_(solved),
        play_(race, solved.scores),
        result_(result),
        work_(work) {}

  void advise() {
    const WinningOptions& asked = result_.request;
    const std::vector new_game(2, board_.home());
    position_ = race_.position_of(RacePosition(board_, asked.at.empty() ? new_game : asked.at));
    if (asked.began && asked.began != asked.at.front()) go_into_turn(*asked.began);
    set_chances(solved_.wins()[race_.rank(position_)]);
    if (asked.at.empty()) return;
    result_.advice = WinningStrategy::Advice();
    if (asked.rolled.empty() || play_roll(asked.rolled)) list_actions();
  }

 private:
  T draw_chance(const Sides<T>& wins) const {
    const T draw = T{1} - wins.mover - wins.other;
    return solved_.chances && to_double(draw) > 2 * solved_.error ? draw : T{};
  }

  void set_chances(const Sides<T>& wins) {
    result_.win = reported_wins(solved_, wins);
    result_.finish_probability = to_number(T{1} - draw_chance(wins));
  }

  void add_option(std::string name, const Sides<T>& wins, bool is_best) {
    auto& options = result_.advice->options;
    if (is_best && std::ranges::none_of(options, &WinningStrategy::Option::is_best))
      set_chances(wins);
    options.push_back({std::move(name), reported_wins(solved_, wins).front(),
                       to_number(draw_chance(wins)), is_best});
  }

  void go_into_turn(Square began) {
    const Square square = result_.request.at.front();
    const auto row = race_.find_row(Board::at_risk(square, began), std::nullopt);
    if (!row) fail("`began`: no rolls lead from {} to {} within a turn", began, square);
    position_.row = *row;
    if (!result_.request.rolled.empty())
      race_.apply(position_, race_.legal_actions(position_).back().first_outcome);
  }

  /// The outcomes that show these values, each once and from the highest.
  std::vector<OutcomeId> outcomes_showing(const std::vector<int>& values) const {
    const auto options = race_.legal_actions(position_);
    if (!race_.rolls(position_))
      fail("`rolled`: the mover is held, and does not roll; leave it out");
    if (std::ssize(values) != options.front().throws)
      fail("`rolled`: a roll has {} in this game, and there are {}",
           counted(options.front().throws, "value"), values.size());
    for (const Action& dice : options) {
      std::set<OutcomeId> found;
      const auto is_shown = [&](int value) {
        const auto face = board_.face_showing(dice, value, "rolled");
        if (face) found.insert(dice.first_outcome + *face);
        return face.has_value();
      };
      if (std::ranges::all_of(values, is_shown)) return {found.rbegin(), found.rend()};
    }
    fail("`rolled`: no dice that are rolled from square {} can show {}",
         square_name(result_.request.at.front()), roll_names(board_.game().rules, values, " and "));
  }

  /// Lists the values if there are several to pick from. Otherwise it plays the one, and says
  /// whether the turn goes on.
  bool play_roll(const std::vector<int>& values) {
    const std::vector<OutcomeId> outcomes = outcomes_showing(values);
    const auto after = [&](OutcomeId outcome, const SidesByRank<T>& figures) {
      return sides_after(race_, position_, outcome, figures);
    };
    result_.advice->when = Moment::rolled;
    if (outcomes.size() == 1) {
      set_chances(after(outcomes.front(), solved_.wins()));
      race_.apply(position_, outcomes.front());
      return !race_.begins_turn(position_);
    }
    T best{};
    for (const OutcomeId outcome : outcomes)
      best = std::max(best, after(outcome, solved_.scores).mover);
    for (const OutcomeId outcome : outcomes)
      add_option(roll_name(board_.game().rules, board_.outcomes()[outcome].shown),
                 after(outcome, solved_.wins()), !is_worse(after(outcome, solved_.scores), best));
    return false;
  }

  void list_actions() {
    const auto options = race_.legal_actions(position_);
    result_.advice->when = race_.rolls(position_) ? Moment::before : Moment::landed;
    if (options.size() == 1) return;
    const std::uint32_t best = play_.best_options(position_);
    // One that is passed over is as good only until it is taken again and again.
    const std::uint32_t played = std::has_single_bit(best)
                                     ? 0
                                     : solved_.table(race_, work_)
                                           .plan_at(race_.rank(position_), race_.lotteries())
                                           .first_action;
    for (const Action& option : options)
      add_option(board_.option_name(option), wins_by(option),
                 option.id >= played && (best >> (option.id - options.front().id) & 1) != 0);
  }

  Sides<T> wins_by(const Action& option) const {
    const auto own = race_.lotteries().probabilities(option);
    const auto chances =
        option.throws > 1
            ? chances_after_picking(own, option.throws, play_.plan_for(position_, option).ranks)
            : std::vector(own.begin(), own.end());
    Sides<T> sum;
    for (OutcomeId face = 0; face < chances.size(); ++face) {
      const auto next = sides_after(race_, position_, option.first_outcome + face, solved_.wins());
      add_product(sum.mover, from_rational<T>(chances[face]), next.mover);
      add_product(sum.other, from_rational<T>(chances[face]), next.other);
    }
    return sum;
  }

  const Board& board_;
  const RaceOfTwo& race_;
  SolvedDuel<T>& solved_;
  WinningPlay<RaceOfTwo, T> play_;
  WinningStrategy& result_;
  Work& work_;
  RaceOfTwo::Position position_;
};

}  // namespace

template <class T>
void advise(const Board& board, const RaceOfTwo& race, SolvedDuel<T>& solved,
            WinningStrategy& result, Work& work) {
  Adviser<T>(board, race, solved, result, work).advise();
  // A chance is a sum over the faces of some dice, whose ranking may be off by the same error.
  result.error_bound = is_exact<T> ? 0 : 3 * solved.error + limits::faces * roundoff;
}

template void advise(const Board&, const RaceOfTwo&, SolvedDuel<double>&, WinningStrategy&, Work&);
template void advise(const Board&, const RaceOfTwo&, SolvedDuel<Rational>&, WinningStrategy&,
                     Work&);

}  // namespace ladders

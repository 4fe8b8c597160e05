#include "ladders/solving/search/sweep_rows.hpp"

#include <algorithm>
#include <cmath>

#include "ladders/base/words/duration.hpp"
#include "ladders/base/words/names.hpp"
#include "ladders/base/work/limits.hpp"
#include "ladders/rules/settings/check.hpp"
#include "ladders/solving/search/pricer.hpp"
#include "ladders/solving/search/variant_pricer.hpp"
#include "ladders/solving/strategy/best_policy.hpp"

namespace ladders {
namespace {

using Rows = std::vector<Sweep::Row>;

/// About how many multiplications it takes to build and solve a game like this one.
double fresh_cost(const Model& model, bool fractions) {
  const auto edges = static_cast<double>(model.chain().edges.size());
  // A best strategy takes some rounds of solving.
  return 200 * edges * (is_played_best(model.board()) ? 10 : 1) *
         (fractions ? 10 + std::pow(model.chain().size() / 30.0, 1.5) : 1);
}

void require_affordable_sweep(double rows, double cost, bool fractions, Work& work) {
  if (rows <= limits::rows && cost <= limits::operations) return announce_duration(cost, work);
  fail<TooLarge>(
      "`vary`: {:.3g} variations of a board this large are past the limit of {} rows or about an "
      "hour; use a smaller board{}",
      rows, grouped(limits::rows), fractions ? message(", or leave out `fractions`") : "");
}

Sweep::Row priced_row(std::string label, Price price) {
  return {std::move(label), price.finish_probability, price.mean, price.stddev};
}

/// Of a change that would let a roll, or a turn, go on for ever.
Sweep::Row unsound_row(std::string label) {
  return {std::move(label), undefined, undefined, undefined};
}

Sweep::Row fresh_row(std::string label, const std::optional<PlayedBoard>& variant, bool fractions,
                     Work& work) {
  if (!variant) return unsound_row(std::move(label));
  SolvedGame game(*variant, work, {.goal = sweep_goal});
  return solved_row(std::move(label), game, fractions);
}

/// Warns of jumps or effects that chain in a row, as `analyze` would of that game. One row is
/// enough, and the given game has been warned of.
template <class Change, class Apply>
void warn_of_first_chaining(const Board& given, const std::vector<Change>& changes, Work& work,
                            const Apply& apply) {
  if (given.game().rules.chain_jumps || given.warn_of_chaining(work)) return;
  for (const Change& change : changes) {
    work.poll();
    Game game = given.game();
    apply(game, change);
    if (const auto board = Board::if_sound(game); board && board->warn_of_chaining(work)) return;
  }
}

/// Games that differ from one another in a few rolls.
struct Variants {
  std::size_t count;
  /// Changes the given game into one of them, and gives its label.
  std::function<std::string(std::size_t, Game&)> change;
  /// The rolls of the model that may turn out differently in it; null if more than that changes.
  std::function<const std::vector<Transition>*(std::size_t)> rolls;
  /// Whether those are the same for all, which then share their solves.
  bool share_rolls = false;
};

/// On all threads: by updating the model's solution where that holds, and otherwise afresh.
Rows solve_variants(const Model& model, const Variants& variants, bool fractions, Work& work) {
  const auto count = static_cast<double>(variants.count);
  // A change may alter the choices anywhere.
  const bool is_updated = !fractions && variants.rolls && !model.board().offers_choices();
  const auto base = is_updated ? SolvedBase::create(model, true, work) : nullptr;
  const double fresh = fresh_cost(model, fractions);
  const double solves = variants.share_rolls ? 0 : 2 * Band(model.board()).width();
  const double updated = base ? solves * base->solve_cost() + 20.0 * model.board().last() : 0;
  double cost = 0;
  for (std::size_t index = 0; index < variants.count; ++index)
    cost += base && variants.rolls(index) != nullptr ? updated : fresh;
  require_affordable_sweep(count, cost, fractions, work);
  std::vector<std::optional<VariantPricer>> pricers(work.workers());
  Rows rows(variants.count);
  work.for_blocks(variants.count, [&](std::size_t index, std::size_t worker) {
    work.progress("Sweeping", static_cast<double>(index) / count);
    Game game = model.board().game();
    std::string label = variants.change(index, game);
    if (base && !pricers[worker]) pricers[worker].emplace(*base);
    const auto variant = board_if_sound(game, fractions, work);
    const auto* const rolls = base && variant ? variants.rolls(index) : nullptr;
    const auto price = rolls != nullptr ? pricers[worker]->price(*variant, *rolls) : std::nullopt;
    rows[index] = price ? priced_row(std::move(label), *price)
                        : fresh_row(std::move(label), variant, fractions, work);
  });
  return rows;
}

/// The rolls that put a piece on the start: those that enter, and those that send it back there.
std::vector<Transition> rolls_to_the_start(const Model& model) {
  const Game& game = model.board().game();
  const bool restarts =
      game.rules.streak_penalty == StreakPenalty::restart && !pieces_wait_to_enter(game);
  std::vector<Transition> rolls;
  model.for_each_transition([&](Transition roll) {
    const RollEvent event = model.step_of(roll).event;
    const bool enters = model.square_of(roll.from) == waiting_square && event != RollEvent::waited;
    if (event == RollEvent::penalty ? restarts : enters) rolls.push_back(roll);
  });
  return rolls;
}

Rows vary_start(const PlayedBoard& board, bool fractions, Work& work) {
  const auto count = static_cast<std::size_t>(board.last());
  require_affordable_sweep(static_cast<double>(count), 0, fractions, work);
  SolvedGame everywhere(board, every_square(board), work);
  const Model& model = everywhere.model();
  if (const auto rolls = rolls_to_the_start(model); !rolls.empty()) {
    const auto move_start = [](std::size_t index, Game& game) {
      game.start = static_cast<Square>(index);
      return std::to_string(game.start);
    };
    return solve_variants(model, {count, move_start, [&](std::size_t) { return &rolls; }, true},
                          fractions, work);
  }
  std::vector<State> starts;
  starts.reserve(count);
  // A waiting piece gets this far only if it can never enter, wherever the start is.
  const bool waits = board.home() == waiting_square;
  for (Square square = 0; square < board.last(); ++square)
    starts.push_back(model.state_on(waits ? waiting_square : square));
  Rows rows;
  for (const Summary& from : summarize_from_each(everywhere, starts, fractions))
    rows.push_back({std::to_string(rows.size()), from.finish_probability, from.mean, from.stddev});
  return rows;
}

Rows remove_each_event(const PlayedBoard& board, bool fractions, Work& work) {
  if (board.event_count() == 0) return {};
  const auto& jumps = board.game().jumps;
  const auto square_of = [&](std::size_t event) {
    return event < jumps.size() ? jumps[event].from
                                : board.effects().entries()[event - jumps.size()].square;
  };
  const Model model(board, every_square(board));
  const auto rolls = rolls_by_event(model);
  const auto remove = [&](std::size_t event, Game& game) {
    if (event < jumps.size()) {
      std::erase(game.jumps, jumps[event]);
    } else {
      remove_effect(game, square_of(event));
    }
    return std::to_string(square_of(event));
  };
  // Without `hold`, it is the steps from the square that change, and not those onto it.
  const auto changed_rolls = [&](std::size_t event) {
    return board.is_hold(square_of(event)) ? nullptr : &rolls[event];
  };
  Rows rows = solve_variants(model, {rolls.size(), remove, changed_rolls}, fractions, work);
  for (std::size_t event = 0; event < rows.size(); ++event) {
    if (event < jumps.size()) {
      rows[event].jump = jumps[event];
    } else {
      rows[event].effect = square_of(event);
    }
  }
  return rows;
}

Sweep::Row row_for_dice(Game game, const Dice& dice, bool fractions, Work& work) {
  const bool can_enter = change_dice(game, dice);
  if (!can_enter) return {dice.text(), fractions ? Number(Rational()) : 0, infinity, infinity};
  return fresh_row(dice.text(), board_if_sound(game, fractions, work), fractions, work);
}

Rows vary_dice(const Model& model, const SweepOptions& options, Work& work) {
  const std::vector<Dice> dice = dice_to_try(options);
  // How far `repeat` leads depends on the dice.
  if (model.board().effects().can(EffectAction::Verb::repeat))
    warn_of_first_chaining(model.board(), dice, work, change_dice);
  Rows rows(dice.size());
  work.for_blocks(dice.size(), [&](std::size_t index, std::size_t /*worker*/) {
    work.progress("Sweeping", static_cast<double>(index) / static_cast<double>(dice.size()));
    rows[index] = row_for_dice(model.board().game(), dice[index], options.fractions, work);
  });
  return rows;
}

/// The new jumps to try: from each of `firsts` to each other square of `lasts`.
struct NewJumps {
  std::vector<Square> firsts;
  std::vector<Square> lasts;
  /// By square. A jump from such a square is chained to another, which the pricer does not allow
  /// for.
  Flags is_an_end;
};

bool is_plain(const Board& board, Square square) {
  return square > 0 && board.jumps().at(square) == no_jump && !board.has_effect_on(square);
}

NewJumps jumps_to_try(const Board& board, const SweepOptions& options) {
  NewJumps jumps{.is_an_end = Flags(board.last() + 1)};
  for (const Jump jump : board.game().jumps) jumps.is_an_end[jump.to] = 1;
  for (Square square = 1; square <= board.last(); ++square) {
    if (!is_plain(board, square)) continue;
    jumps.lasts.push_back(square);
    if (square != board.last() && (options.last || !jumps.is_an_end[square]))
      jumps.firsts.push_back(square);
  }
  if (const auto first = options.first) {
    if (*first >= board.last() || !is_plain(board, *first))
      fail(
          "`vary`: no new jump can begin on square {}; name one before the last that has no jump "
          "and no effect",
          *first);
    jumps.firsts = {*first};
  }
  if (const auto last = options.last) {
    require_between(mention("vary") + ": the square on which the jumps end", *last, 0,
                    board.last());
    jumps.lasts = {*last};
    std::erase(jumps.firsts, *last);
  }
  return jumps;
}

/// Those of the rows' jumps that may be chained to a jump or an effect of the game.
std::vector<Jump> jumps_that_may_chain(const Model& model, const Rows& rows) {
  const Board& board = model.board();
  Flags is_led_to(board.last() + 1);
  for (const Jump jump : board.game().jumps) is_led_to[jump.to] = 1;
  model.for_each_transition([&](Transition transition) {
    const Step step = model.step_of(transition);
    if (step.sets_off) is_led_to[step.after.square()] = 1;
  });
  std::vector<Jump> jumps;
  for (const Sweep::Row& row : rows) {
    const Jump jump = *row.jump;
    const bool leads_on = jump.to > 0 && !is_plain(board, jump.to) && !board.is_hold(jump.to);
    if (is_led_to[jump.from] || leads_on) jumps.push_back(jump);
  }
  return jumps;
}

Rows add_each_jump(const Model& model, const SweepOptions& options, Work& work) {
  const Board& board = model.board();
  const bool fractions = options.fractions;
  const NewJumps jumps = jumps_to_try(board, options);
  const std::size_t each = options.last ? 1 : jumps.lasts.size() - 1;
  const auto first_count = static_cast<double>(jumps.firsts.size());
  const double count = first_count * static_cast<double>(each);
  const bool is_updated = !fractions && !board.offers_choices() && JumpPricer::suits(model) &&
                          is_plain(board, jumps.lasts.front());
  const auto base = is_updated ? SolvedBase::create(model, true, work) : nullptr;
  const auto chained = std::ranges::count_if(
      jumps.firsts, [&](Square first) { return jumps.is_an_end[first] != 0; });
  const double fresh = base ? static_cast<double>(chained) * static_cast<double>(each) : count;
  require_affordable_sweep(count, fresh * fresh_cost(model, fractions), fractions, work);
  std::vector<std::optional<JumpPricer>> pricers(work.workers());
  for (auto& pricer : pricers) {
    if (base) pricer.emplace(*base);
  }

  Rows rows(jumps.firsts.size() * each);
  work.for_blocks(jumps.firsts.size(), [&](std::size_t index, std::size_t worker) {
    work.progress("Sweeping", static_cast<double>(index) / first_count);
    const Square first = jumps.firsts[index];
    auto& mine = pricers[worker];
    JumpPricer* const pricer = mine && !jumps.is_an_end[first] ? &*mine : nullptr;
    if (pricer != nullptr) pricer->begin_on(first);
    auto* row = &rows[index * each];
    for (const Square last : jumps.lasts) {
      if (last == first) continue;
      const Jump jump{first, last};
      std::string label = std::to_string(first) + ':' + std::to_string(last);
      if (const auto price = pricer != nullptr ? pricer->end_on(last) : std::nullopt) {
        *row = priced_row(std::move(label), *price);
      } else {
        work.poll();
        Game game = board.game();
        game.jumps.push_back(jump);
        *row = fresh_row(std::move(label), board_if_sound(game, fractions, work), fractions, work);
      }
      row->jump = jump;
      ++row;
    }
  });
  warn_of_first_chaining(board, jumps_that_may_chain(model, rows), work,
                         [](Game& game, Jump jump) { game.jumps.push_back(jump); });
  return rows;
}

}  // namespace

Sweep::Row solved_row(std::string label, SolvedGame& game, bool fractions) {
  const Summary summary = summarize(game, fractions);
  return {std::move(label), summary.finish_probability, summary.mean, summary.stddev};
}

Rows unranked_rows(const Model& model, const SweepOptions& options, Work& work) {
  switch (options.vary) {
    case Vary::dice:
      return vary_dice(model, options, work);
    case Vary::start:
      return vary_start(model.board(), options.fractions, work);
    case Vary::remove:
      return remove_each_event(model.board(), options.fractions, work);
    case Vary::add:
      return add_each_jump(model, options, work);
    case Vary::finish:
      break;
    case Vary::players:
      throw std::logic_error("a row of players is a race, and not a variant of the game");
  }
  // An effect may lead past the last square, and bounce back.
  if (!model.board().game().effects.empty())
    warn_of_first_chaining(model.board(), std::vector{Finish::bounce}, work,
                           [](Game& game, Finish finish) { game.rules.finish = finish; });
  const auto change_finish = [](std::size_t index, Game& game) {
    game.rules.finish = finishes_of_lines.at(index);
    return name_of(game.rules.finish);
  };
  return solve_variants(model, {finishes_of_lines.size(), change_finish}, options.fractions, work);
}

}  // namespace ladders

#include "ladders/front/studio/live_games.hpp"

#include <sstream>

#include "ladders/base/work/limits.hpp"
#include "ladders/presentation/data/describe.hpp"
#include "ladders/presentation/data/writers.hpp"

namespace ladders::studio {
namespace {

/// Without all that only changes its looks.
std::string rules_of(Game game, int players, bool may_solve) {
  game.name.clear();
  game.captions.clear();
  game.columns.reset();
  game.shape.reset();
  return fmt::format("{} {} {}", players, may_solve, game.to_toml());
}

Object describe_option(const LiveMoment::Option& option) {
  Object fields{{"name", option.name}, {"outlook", sequence_of(option.outlook)}};
  if (option.from) fields.push_back({"from", square_value(*option.from)});
  if (option.to) fields.push_back({"to", square_value(*option.to)});
  return fields;
}

Object describe_moment(const Game& game, const LiveMoment& moment) {
  const auto& [thrown, option, move] = moment.step;
  return {{"thrown", rolls_value(game.rules, thrown)},
          {"option", option},
          {"move", move ? Value(move_describer(game, true)(*move)) : Value()},
          {"pieces", sequence_of(moment.pieces,
                                 [](const std::vector<Square>& team) {
                                   return sequence_of(team, square_value);
                                 })},
          {"mover", moment.mover},
          {"turns", moment.turns},
          {"next", name_of(moment.next)},
          {"options", sequence_of(moment.options, describe_option)},
          {"best", moment.best},
          {"simple", moment.simple},
          {"outlook", sequence_of(moment.outlook)}};
}

}  // namespace

const std::vector<std::string_view> LiveGames::option_names{"players", "seed", "steps", "first",
                                                            "may_solve"};

std::shared_ptr<LiveGames::Kept> LiveGames::kept_for(const Game& game, int players, bool may_solve,
                                                     const Context& context) {
  std::string rules = rules_of(game, players, may_solve);
  const bool may_be_slow = may_solve && players == 2 && has_choices(game);
  {
    const std::lock_guard lock(mutex_);
    for (const auto& kept : {slow_, quick_}) {
      if (kept && kept->rules == rules) return kept;
    }
    // There may be room for only one large table.
    if (may_be_slow) slow_.reset();
  }
  auto made = std::make_shared<Kept>();
  made->rules = std::move(rules);
  made->game = make_live_game(game, players, may_solve, context);
  const std::lock_guard lock(mutex_);
  return (may_be_slow ? slow_ : quick_) = made;
}

std::string LiveGames::answer(const Game& game, const Arguments& options, const Context& context) {
  const int players = options.get<int>("players").value_or(2);
  const auto steps = options.get<std::vector<int>>("steps").value_or(std::vector<int>());
  const auto first = options.get<std::int64_t>("first").value_or(0);
  require_between(mention("players"), players, 1, limits::live_players);
  require_between("the steps of a game", std::ssize(steps), 0, limits::live_steps);
  require_between(mention("first"), first, 0, std::ssize(steps));
  const auto kept = kept_for(game, players, options.get<bool>("may_solve").value_or(true), context);
  const std::lock_guard lock(kept->in_use);
  const auto moments =
      kept->game->replay(options.get<std::uint64_t>("seed").value_or(0), steps, first);
  const OutlookBasis& basis = kept->game->basis();
  const Object result{{"method", name_of(basis.method)},
                      {"games", basis.games},
                      {"fewer_pieces", basis.fewer_pieces},
                      {"moments", sequence_of(moments, [&](const LiveMoment& moment) {
                         return describe_moment(game, moment);
                       })}};
  std::ostringstream out;
  write_json(out, Object{{"result", result}, {"warnings", List()}});
  return std::move(out).str();
}

}  // namespace ladders::studio

#include "ladders/front/api/plot.hpp"
#include "ladders/base/numbers/exact_algebra.hpp"

#include <algorithm>

#include "ladders/base/words/names.hpp"
#include "ladders/base/work/limits.hpp"
#include "ladders/front/api/chart_data.hpp"
#include "ladders/front/api/on_solved_game.hpp"
#include "ladders/front/api/plot_kinds.hpp"
#include "ladders/front/api/strategy.hpp"
#include "ladders/front/api/teams.hpp"
#include "ladders/presentation/pictures/boards/board_picture.hpp"
#include "ladders/presentation/pictures/boards/sheet.hpp"
#include "ladders/presentation/pictures/boards/strategy_picture.hpp"
#include "ladders/presentation/pictures/charts/charts.hpp"
#include "ladders/presentation/pictures/charts/winning_charts.hpp"
#include "ladders/presentation/pictures/raster.hpp"
#include "ladders/presentation/pictures/svg.hpp"
#include "ladders/presentation/wording/wording.hpp"
#include "ladders/solving/strategy/best_policy.hpp"
#include "ladders/solving/strategy/playing_to_win.hpp"

namespace ladders {
namespace {

void refuse_stray_options(const PlotOptions& options) {
  const auto only_for = [&](bool is_given, const std::string& option, std::vector<PlotKind> kinds) {
    if (!is_given || std::ranges::count(kinds, options.kind) > 0) return;
    std::vector<std::string> users(kinds.size());
    std::ranges::transform(kinds, users.begin(), name_of<PlotKind>);
    fail("{} is for {}, and has no meaning for {}; leave it out", option, listed(users),
         name_of(options.kind));
  };
  only_for(!options.turns.empty(), mention("frames"), {PlotKind::heatmap});
  only_for(!options.values.empty(), mention("values"), {PlotKind::heatmap});
  only_for(options.scale.has_value(), mention("scale"),
           {PlotKind::heatmap, PlotKind::visits, PlotKind::remaining, PlotKind::length,
            PlotKind::cumulative, PlotKind::convergence});
  only_for(options.range.has_value(), mention("range"),
           {PlotKind::heatmap, PlotKind::visits, PlotKind::remaining, PlotKind::length,
            PlotKind::cumulative});
  only_for(options.image.has_value(), mention("image"),
           {PlotKind::heatmap, PlotKind::visits, PlotKind::remaining});
  only_for(options.games.has_value(), mention("games"),
           {PlotKind::length, PlotKind::cumulative, PlotKind::jumps, PlotKind::race,
            PlotKind::convergence});
  only_for(options.players.has_value(), mention("players"), {PlotKind::race, PlotKind::strategy});
  only_for(options.paper || options.theme, mention(options.paper ? "paper" : "theme"),
           {PlotKind::board});
  only_for(options.vary.has_value(), mention("vary"), {PlotKind::length, PlotKind::cumulative});
  only_for(!options.others.empty(), "a second game", {PlotKind::length, PlotKind::cumulative});
}

void check_options(const PlotOptions& options) {
  refuse_stray_options(options);
  if (!options.values.empty() && (!options.turns.empty() || options.at))
    fail("`values` are drawn in place of a piece's chances; leave out {}",
         mention(options.at ? "at" : "frames"));
  const bool needs_turns = options.kind == PlotKind::heatmap && options.values.empty();
  if (options.title && std::ssize(*options.title) > limits::name_bytes)
    fail("`title` is over {} bytes long; shorten it", grouped(limits::name_bytes));
  require_between(mention("page"), options.page.value_or(1), 1, 2);
  if (options.page && !options.paper)
    fail("`page` is for a board on paper; give its size, as in `paper=a4`");
  if (options.extent && !options.image)
    fail("`extent` says where the grid is in a picture; name that picture with `image`");
  if (needs_turns && options.turns.empty())
    fail("`frames` is missing; say after how many turns, such as 7, or 0..60 for a GIF");
  if (options.turns.size() > 1 && options.format != PictureFormat::gif)
    fail("`frames`: several turns make an animation; write it to a .gif file, or give one turn");
  require_between(message("`frames`: the number of frames"), std::ssize(options.turns),
                  needs_turns ? 1 : 0, limits::frames);
  for (const auto turn : options.turns) require_between(mention("frames"), turn, 0, limits::turn);
}

Picture draw_jumps_of(SolvedGame& game, const PlotOptions& options) {
  // A chart needs the chain, so a game that is too large is refused before it is played.
  game.model();
  std::optional<Simulation> played;
  if (options.games) played = simulate(game, {.games = *options.games, .seed = seed_of(options)});
  return draw_jumps(analyze(game, {.parts = {Part::jumps}, .jump_detail = JumpDetail::uses}),
                    played ? &*played : nullptr);
}

Picture draw_strategy_of(const Game& game, const PlotOptions& options, Work& work) {
  const bool is_of_two = is_strategy_of_two(options.players.value_or(1));
  require_lone_pieces(game, is_of_two ? 2 : 1);
  const bool is_best = strategy_of(game, 0) == Strategy::best ||
                       (!is_of_two && strategy_of(game, 0) == Strategy::fastest);
  if (!is_best || game.strategies.size() > 1)
    fail("`strategy`: this picture is of the best one; leave it out");
  const auto with_choices = [](auto strategy) {
    if (strategy.runs.empty())
      fail(
          "this game leaves a player nothing to choose; try `dice=d6 or d3`, `pick=2` or "
          "`optional_ladders=true`");
    return strategy;
  };
  if (!is_of_two)
    return draw_strategy(with_choices(best_strategy(
        game, {.at = options.at}, {.has_baselines = false, .most_options = 0}, work)));
  if (options.at) fail("`at`: this picture shows every position of two players; leave it out");
  return draw_winning_strategy(with_choices(winning_strategy(game, {}, false, work)));
}

std::size_t players_in(const Game& game, const PlotOptions& options) {
  const auto players =
      options.players.value_or(std::max(static_cast<int>(game.strategies.size()), 2));
  require_between(mention("players"), players, 1, limits::players);
  return players;
}

Picture draw_team_race(const Game& game, std::size_t players, const PlotOptions& options,
                       Work& work) {
  TeamMatch match = team_match(game, options.at, players, false, work);
  std::optional<Race> played;
  if (options.games) played = race(match, {.games = options.games, .seed = seed_of(options)});
  if (played && match.most_states() > limits::team_joint_states)
    return draw_race(nullptr, &*played);
  const Race found = race_somehow(match, options.games, seed_of(options));
  return found.sample ? draw_race(nullptr, &found) : draw_race(&found, played ? &*played : nullptr);
}

Picture draw_race_of(Board rules, const PlotOptions& options, Work& work) {
  const std::size_t players = players_in(rules.game(), options);
  require_between(mention("games"), options.games.value_or(1), 1, limits::games);
  if (needs_teams(rules.game(), players))
    return draw_team_race(rules.game(), players, options, work);
  std::vector seats(players, rules.home());
  seats.front() = rules.placed(options.at);
  const PlayedBoard board = ready_to_race(std::move(rules), seats, false, work);
  SolvedGame game(board, seats, work);
  std::optional<Race> solved =
      options.games ? race_within(game, seats, {.budget = brief_budget}) : race(game, seats, {});
  std::optional<Race> played;
  if (options.games) played = race(game, seats, {.games = options.games, .seed = seed_of(options)});
  if (options.at) (solved ? solved : played)->at = seats;
  return draw_race(solved ? &*solved : nullptr, played ? &*played : nullptr);
}

Picture draw_eigenvalues(const PlayedBoard& board, Work& work) {
  if (!has_exact_algebra()) refuse_without_algebra("a chart of eigenvalues");
  SolvedGame game(board, work);
  if (const auto states = UserNumbering(game.model()).states.size();
      states > limits::spectrum_states) {
    fail<TooLarge>("this game has {}, and eigenvalues are found for up to {}; use a smaller board",
                   counted(states, "state"), limits::spectrum_states);
  }
  return draw_spectrum(spectrum_to_show(game));
}

/// Of the user's own words, in a format whose letters are drawn here.
void warn_of_missing_letters(const Game& game, const PlotOptions& options, Work& work) {
  std::string words = options.title.value_or("") + game.name;
  for (const Game& other : options.others) words += other.name;
  const bool has_captions =
      options.kind == PlotKind::board && game.squares <= limits::numbered_squares;
  for (const auto& [square, caption] : game.captions) words += has_captions ? caption : "";
  const bool is_ascii = std::ranges::none_of(words, [](char byte) { return (byte & 0x80) != 0; });
  if (options.format != PictureFormat::svg && !is_ascii && !fonts_can_show(words))
    work.warn(
        "no installed font has some letters of the title or the captions, so they are drawn as "
        "boxes; install a font that has them, such as Noto, or write SVG");
}

Picture draw_untitled(const Game& game, const PlotOptions& options, Work& work) {
  constexpr std::array kinds_for_rings{PlotKind::heatmap, PlotKind::visits, PlotKind::matrix,
                                       PlotKind::spectrum};
  if (std::ranges::count(kinds_for_rings, options.kind) == 0) {
    const std::string subject = "plot " + name_of(options.kind);
    require_finish(game, subject);
    for (const Game& other : options.others) require_finish(other, subject);
  }
  if (options.kind == PlotKind::strategy) return draw_strategy_of(game, options, work);
  if (options.vary || !options.others.empty()) return plot_compared_lengths(game, options, work);
  if (options.kind == PlotKind::race) return draw_race_of(Board(game, work), options, work);
  if (has_several_pieces(game) &&
      (options.kind == PlotKind::length || options.kind == PlotKind::cumulative))
    return plot_team_length(game, options, work);
  const PlayedBoard board = board_to_play(game, false, work);
  SolvedGame solved(board, options.at, work);
  switch (options.kind) {
    case PlotKind::heatmap:
      return heatmap_frames(solved, options).front()();
    case PlotKind::matrix:
      return draw_matrix(matrix(GameChain(board), {}, work));
    case PlotKind::spectrum:
      return draw_eigenvalues(board, work);
    case PlotKind::jumps:
      return draw_jumps_of(solved, options);
    case PlotKind::visits:
    case PlotKind::remaining:
      return plot_square_figures(solved, options);
    case PlotKind::convergence:
      return plot_convergence(solved, options);
    default:
      return plot_length(solved, options);
  }
}

std::string picture_file(const Picture& picture, PictureFormat format) {
  return format == PictureFormat::svg ? svg_file(picture) : raster_file(picture, format);
}

}  // namespace

Picture draw_plot(const Game& game, const PlotOptions& options, Work& work) {
  check_options(options);
  if (!options.values.empty()) return plot_own_values(Board(game, work).game(), options);
  if (options.kind != PlotKind::board)
    return draw_untitled(game, options, work).retitled(options.title);
  const Board board(game, work);
  board.placed(options.at);
  const BoardStyle style{options.theme.value_or(Theme::classic),
                         options.title ? std::optional(printable(*options.title)) : std::nullopt};
  if (!options.paper) return draw_board(board.game(), Medium::file, style);
  Picture sheet = draw_sheet(board.game(), *options.paper, style);
  if (options.page == 2) return *sheet.second_page;
  if (options.page) sheet.second_page.reset();
  return sheet;
}

std::string plot(const Game& game, const PlotOptions& options, const Context& context) {
  Work work(context);
  warn_of_missing_letters(game, options, work);
  if (options.turns.size() <= 1)
    return picture_file(draw_plot(game, options, work), options.format);
  check_options(options);
  const PlayedBoard board = board_to_play(game, false, work);
  SolvedGame solved(board, options.at, work);
  const auto frames = heatmap_frames(solved, options);
  return animation_file(
      frames.size(), [&](std::size_t frame) { return frames[frame]().retitled(options.title); },
      work);
}

std::string plot(const Sweep& sweep, PictureFormat format) {
  return picture_file(draw_sweep(sweep), format);
}

}  // namespace ladders

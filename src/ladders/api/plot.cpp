#include "ladders/api/plot.hpp"

#include <array>
#include <cmath>
#include <memory>
#include <set>

#include "ladders/analysis/over_time.hpp"
#include "ladders/api/chart_data.hpp"
#include "ladders/api/on_solved_game.hpp"
#include "ladders/api/strategy.hpp"
#include "ladders/base/limits.hpp"
#include "ladders/base/names.hpp"
#include "ladders/draw/bitmap.hpp"
#include "ladders/draw/board_picture.hpp"
#include "ladders/draw/charts.hpp"
#include "ladders/draw/heatmap.hpp"
#include "ladders/draw/render.hpp"
#include "ladders/draw/sheet.hpp"
#include "ladders/draw/strategy_picture.hpp"
#include "ladders/io/text_file.hpp"
#include "ladders/strategy/policy_iteration.hpp"
#include "ladders/text/wording.hpp"

namespace ladders {
namespace {

void refuse_stray_options(const PlotOptions& options) {
  const bool is_heatmap = options.kind == PlotKind::heatmap;
  const bool is_chart = options.kind == PlotKind::length || options.kind == PlotKind::cumulative ||
                        options.kind == PlotKind::jumps || options.kind == PlotKind::race;
  const auto refuse_if = [&](bool is_stray, std::string_view option, std::string_view users) {
    if (is_stray)
      fail("{} is for {}, and has no meaning for {}; leave it out", option, users,
           name_of(options.kind));
  };
  refuse_if(!is_heatmap && !options.turns.empty(), mention("frames"), "heatmap");
  refuse_if(!is_heatmap && (options.scale || options.range),
            options.scale ? mention("scale") : mention("range"), "heatmap");
  refuse_if(!is_heatmap && options.image, mention("image"), "heatmap");
  refuse_if(!is_chart && options.games, mention("games"), "length, cumulative, jumps and race");
  refuse_if(options.kind != PlotKind::race && options.players, mention("players"), "race");
  refuse_if(options.kind != PlotKind::board && (options.paper || options.theme),
            mention(options.paper ? "paper" : "theme"), "board");
  if (options.title && std::ssize(*options.title) > limits::name_bytes)
    fail("`title` is over {} bytes long; shorten it", grouped(limits::name_bytes));
  if (options.extent && !options.image)
    fail("`extent` says where the grid is in a picture; name that picture with `image`");
  if (is_heatmap && options.turns.empty())
    fail("`frames` is missing; say after how many turns, such as 7, or 0..60 for a GIF");
  if (options.turns.size() > 1 && options.format != PictureFormat::gif)
    fail("`frames`: several turns make an animation; write it to a .gif file, or give one turn");
  require_between(message("`frames`: the number of frames"), std::ssize(options.turns),
                  is_heatmap ? 1 : 0, limits::frames);
  for (const auto turn : options.turns) require_between(mention("frames"), turn, 0, limits::turn);
}

ColorBar color_bar_for(const PlotOptions& options) {
  ColorBar bar{.scale = options.scale.value_or(ColorScale::log),
               .is_overlay = options.image.has_value()};
  std::tie(bar.low, bar.high) =
      options.range.value_or(std::pair(bar.scale == ColorScale::log ? bar.low : 0, 1.0));
  if (!(bar.low >= 0 && bar.low * (1 + 1e-3) + 1e-300 < bar.high && bar.high <= 1) ||
      (bar.scale == ColorScale::log && !std::isnormal(bar.low))) {
    fail(
        "`range`: give two probabilities, the lower first and, on a log scale, above 0, as in "
        "`range=1e-3,1`");
  }
  return bar;
}

std::optional<Backdrop> backdrop_for(const PlotOptions& options) {
  if (!options.image) return std::nullopt;
  const auto bitmap = std::make_shared<const Bitmap>(at_place(mention("image"), [&] {
    return decode_bitmap(read_bytes(*options.image), printable(options.image->string()));
  }));
  const double width = bitmap->width;
  const double height = bitmap->height;
  const auto [left, right, bottom, top] =
      options.extent.value_or(std::array{0.0, width, height, 0.0});
  if (!(left < right && top < bottom))
    fail(
        "`extent`: give LEFT,RIGHT,BOTTOM,TOP in pixels from the picture's top left, so that LEFT "
        "< RIGHT and TOP < BOTTOM");
  constexpr double slack = 0.03;
  if (left < -slack * width || right > (1 + slack) * width || top < -slack * height ||
      bottom > (1 + slack) * height) {
    fail(
        "`extent`: that reaches outside the picture, which is {} by {} pixels; give the edges of "
        "the grid within it",
        width, height);
  }
  return Backdrop{bitmap, {left, top, right - left, bottom - top}};
}

/// The frames of a heatmap, all computed at once and drawn on demand.
class HeatmapFrames {
 public:
  HeatmapFrames(SolvedGame& game, const PlotOptions& options)
      : caption_(game_caption(game.game(), options.at)),
        layout_(game.game()),
        cells_(layout_.cells()),
        bar_(color_bar_for(options)),
        backdrop_(backdrop_for(options)) {
    const std::set turns(options.turns.begin(), options.turns.end());
    for_each_position(game, {turns.begin(), turns.end()}, false,
                      [&](const Position& position) { frames_.emplace_back(layout_, position); });
  }

  std::size_t count() const { return frames_.size(); }
  Picture draw(std::size_t frame) const {
    return draw_heatmap(caption_, layout_, cells_, frames_[frame], bar_, backdrop_);
  }

 private:
  std::string caption_;
  BoardLayout layout_;
  std::vector<BoardLayout::Cell> cells_;
  ColorBar bar_;
  std::optional<Backdrop> backdrop_;
  std::vector<HeatFrame> frames_;
};

Picture draw_chart(SolvedGame& game, const PlotOptions& options) {
  // A chart needs the chain, so a game that is too large is refused before it is played.
  game.model();
  std::optional<Simulation> played;
  // A picture is the same each time unless a seed says otherwise, as it has nowhere to print one.
  if (options.games)
    played = simulate(game, {.games = *options.games, .seed = options.seed.value_or(1)});
  const Simulation* sample = played ? &*played : nullptr;
  if (options.kind == PlotKind::jumps)
    return draw_jumps(analyze(game, {.parts = {Part::jumps}, .jump_detail = JumpDetail::uses}),
                      sample);

  const Analysis exact =
      analyze(game, {.parts = {Part::moments, Part::shape}, .budget = default_budget});
  const LengthCurve curve = curve_for_chart(game, exact, default_budget);
  if (curve.empty() && !played)
    fail<TooLarge>(
        "this game lasts too many turns to draw its exact curve; draw a sample with `games=1000`");
  const LengthData data{exact, curve, sample};
  return options.kind == PlotKind::length ? draw_length(data) : draw_cumulative(data);
}

Picture draw_strategy_of(const Game& game, const PlotOptions& options, Work& work) {
  if (strategy_of(game, 0) != Strategy::best || game.strategies.size() > 1)
    fail("`strategy`: this picture is of the best one; leave it out");
  const BestStrategy best =
      best_strategy(game, {.at = options.at}, {.has_baselines = false, .most_options = 0}, work);
  if (best.runs.empty())
    fail(
        "this game leaves a player nothing to choose; try `dice=d6 or d3`, `pick=2` or "
        "`optional_ladders=true`");
  return draw_strategy(best);
}

std::size_t players_in(const Game& game, const PlotOptions& options) {
  const auto players =
      options.players.value_or(std::max(static_cast<int>(game.strategies.size()), 2));
  require_between(mention("players"), players, 1, limits::players);
  return players;
}

Picture draw_race_of(const Board& board, const PlotOptions& options, Work& work) {
  const std::size_t players = players_in(board.game(), options);
  require_between(mention("games"), options.games.value_or(1), 1, limits::games);
  std::vector seats(players, board.home());
  seats.front() = board.placed(options.at);
  SolvedGame game(board, seats, work);
  std::optional<Race> solved =
      options.games ? race_within(game, seats, {.budget = brief_budget}) : race(game, seats, {});
  std::optional<Race> played;
  if (options.games)
    played = race(game, seats, {.games = options.games, .seed = options.seed.value_or(1)});
  if (options.at) (solved ? solved : played)->at = seats;
  return draw_race(solved ? &*solved : nullptr, played ? &*played : nullptr);
}

Picture draw_eigenvalues(const Board& board, Work& work) {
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
  if (options.kind == PlotKind::strategy) return draw_strategy_of(game, options, work);
  const Board board = board_to_play(game, false, work,
                                    options.kind == PlotKind::race ? players_in(game, options) : 1);
  SolvedGame solved(board, options.at, work);
  switch (options.kind) {
    case PlotKind::heatmap:
      return HeatmapFrames(solved, options).draw(0);
    case PlotKind::matrix:
      return draw_matrix(matrix(GameChain(board), {}, work));
    case PlotKind::spectrum:
      return draw_eigenvalues(board, work);
    case PlotKind::race:
      return draw_race_of(board, options, work);
    default:
      return draw_chart(solved, options);
  }
}

}  // namespace

Picture draw_plot(const Game& game, const PlotOptions& options, Work& work) {
  refuse_stray_options(options);
  if (options.kind != PlotKind::board)
    return draw_untitled(game, options, work).retitled(options.title);
  const Board board(game, work);
  board.placed(options.at);
  const BoardStyle style{options.theme.value_or(Theme::classic),
                         options.title ? std::optional(printable(*options.title)) : std::nullopt};
  return options.paper ? draw_sheet(board.game(), *options.paper, style)
                       : draw_board(board.game(), Medium::file, style);
}

std::string plot(const Game& game, const PlotOptions& options, const Context& context) {
  Work work(context);
  warn_of_missing_letters(game, options, work);
  if (options.turns.size() <= 1)
    return picture_file(draw_plot(game, options, work), options.format);
  refuse_stray_options(options);
  const Board board = board_to_play(game, false, work);
  SolvedGame solved(board, options.at, work);
  const HeatmapFrames frames(solved, options);
  return animation_file(
      frames.count(), [&](std::size_t frame) { return frames.draw(frame).retitled(options.title); },
      work);
}

std::string plot(const Sweep& sweep, PictureFormat format) {
  return picture_file(draw_sweep(sweep), format);
}

}  // namespace ladders

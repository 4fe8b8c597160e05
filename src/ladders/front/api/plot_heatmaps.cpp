// The pictures that colour the squares of the board.

#include <array>
#include <cmath>
#include <memory>
#include <set>

#include "ladders/base/words/words.hpp"
#include "ladders/base/work/limits.hpp"
#include "ladders/files/text/text_file.hpp"
#include "ladders/front/api/analyze.hpp"
#include "ladders/front/api/chart_data.hpp"
#include "ladders/front/api/plot_kinds.hpp"
#include "ladders/front/api/ring.hpp"
#include "ladders/presentation/pictures/raster.hpp"
#include "ladders/presentation/wording/wording.hpp"
#include "ladders/solving/analysis/over_time.hpp"

namespace ladders {
namespace {

std::optional<Backdrop> backdrop_for(const PlotOptions& options) {
  if (!options.image) return std::nullopt;
  const auto bitmap = std::make_shared<const Bitmap>(at_place(mention("image"), [&] {
    return decode_bitmap(read_bytes(*options.image), printable(options.image->string()),
                         /*as_stored=*/options.extent.has_value());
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

HeatStyle heat_style_for(const PlotOptions& options) {
  return {options.scale.value_or(ColorScale::linear), options.range, backdrop_for(options)};
}

double drawable_value(const Number& figure) {
  if (figure.log10_beyond_range().value_or(0) > 0)
    fail<TooLarge>(
        "some figures of this game are past the range of a double, and cannot be drawn; use "
        "analyze");
  return figure.log10_beyond_range() ? 0 : figure.value();
}

SquareValues visits_to_draw(const Analysis& exact) {
  SquareValues squares{{"The turns begun on each square"}, "Mean visits in a game", {}, true};
  if (!must_finish(exact)) squares.heading.note = "A trapped piece has infinite visits. ";
  for (const SquareFigures& row : *exact.squares)
    squares.values.emplace_back(row.square, drawable_value(row.visits));
  return squares;
}

SquareValues turns_left_to_draw(SolvedGame& game, const Analysis& exact) {
  SquareValues squares{{"The turns left from each square"}, "Mean turns left"};
  const auto& rows = *exact.squares;
  const std::vector<Number> turns = turns_left_if_finished(game, exact);
  bool may_never_end = false;
  bool has_way_to_finish = false;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    squares.values.emplace_back(rows[i].square, drawable_value(turns[i]));
    may_never_end = may_never_end || std::isinf(rows[i].remaining.value());
    has_way_to_finish =
        has_way_to_finish || (std::isfinite(turns[i].value()) && turns[i].value() > 0);
  }
  if (may_never_end) {
    squares.unit += " if the game finishes";
    squares.heading.note =
        "A game may never end, so the means are of those that finish. From a square marked ∞, none "
        "does. ";
  }
  // The finish's 0 alone would give a scale that means nothing.
  if (may_never_end && !has_way_to_finish)
    std::erase(squares.values, std::pair(exact.game.squares, 0.0));
  return squares;
}

}  // namespace

std::vector<std::function<Picture()>> heatmap_frames(SolvedGame& game, const PlotOptions& options) {
  const ColorScale scale =
      options.scale.value_or(is_ring(game.game()) ? ColorScale::linear : ColorScale::log);
  const auto map = std::make_shared<Heatmap>(
      Heatmap{game.game(), BoardLayout(game.game()),
              ColorBar::for_probabilities(scale, options.range), backdrop_for(options)});
  const std::string caption = game_caption(game.game(), options.at);
  const std::set turns(options.turns.begin(), options.turns.end());
  std::vector<std::function<Picture()>> frames;
  for_each_position(game, {turns.begin(), turns.end()}, false, [&](const Position& position) {
    HeatFrame frame(map->layout, position);
    if (is_ring(game.game()) && !options.range && scale == ColorScale::linear &&
        position.turn == *turns.rbegin())
      map->bar = frame.fitting_bar();
    frames.emplace_back([=, frame = std::move(frame)] { return map->draw(frame, caption); });
  });
  return frames;
}

Picture plot_square_figures(SolvedGame& game, const PlotOptions& options) {
  const HeatStyle style = heat_style_for(options);
  if (is_ring(game.game())) return draw_long_run(analyze_ring(game, {}), style);
  const Analysis exact = analyze(game, {.parts = {Part::squares}});
  SquareValues squares =
      options.kind == PlotKind::visits ? visits_to_draw(exact) : turns_left_to_draw(game, exact);
  squares.heading.caption = game_caption(exact.game, exact.at);
  squares.heading.note += "No piece rests on a grey square.";
  return draw_square_values(exact.game, std::move(squares), style);
}

Picture plot_own_values(const Game& game, const PlotOptions& options) {
  SquareValues squares{
      {options.title ? printable(*options.title) : "Values by square", game_caption(game)},
      "Value"};
  for (const auto& [square, value] : options.values) {
    require_between(message("`values`: a square"), square, waiting_square, last_square(game));
    if (value == -infinity)
      fail("`values`: that of square {} is minus infinity, which has no colour", square);
    if (!std::isnan(value)) squares.values.emplace_back(square, value);
  }
  return draw_square_values(game, std::move(squares), heat_style_for(options));
}

}  // namespace ladders

#include "ladders/api/plot.hpp"

#include <array>
#include <cmath>
#include <memory>
#include <set>

#include "ladders/analysis/moments.hpp"
#include "ladders/analysis/over_time.hpp"
#include "ladders/api/analyze.hpp"
#include "ladders/base/limits.hpp"
#include "ladders/base/names.hpp"
#include "ladders/chain/sparse_matrix.hpp"
#include "ladders/draw/bitmap.hpp"
#include "ladders/draw/board_picture.hpp"
#include "ladders/draw/charts.hpp"
#include "ladders/draw/heatmap.hpp"
#include "ladders/draw/render.hpp"
#include "ladders/io/text_file.hpp"
#include "ladders/text/wording.hpp"

namespace ladders {
namespace {

void refuse_stray_options(const PlotOptions& options) {
  const bool is_heatmap = options.kind == PlotKind::heatmap;
  const bool is_chart = options.kind == PlotKind::length || options.kind == PlotKind::cumulative ||
                        options.kind == PlotKind::jumps;
  const auto refuse_if = [&](bool is_stray, std::string_view option, std::string_view users) {
    if (is_stray)
      fail("{} is for {}, and has no meaning for {}; leave it out", option, users,
           name_of(options.kind));
  };
  refuse_if(!is_heatmap && !options.turns.empty(), "--turn", "heatmap");
  refuse_if(!is_heatmap && (options.scale || options.range), options.scale ? "--scale" : "--range",
            "heatmap");
  refuse_if(!is_heatmap && options.image, "--image", "heatmap");
  refuse_if(!is_chart && options.games, "--games", "length, cumulative and jumps");
  if (options.extent && !options.image)
    fail("--extent says where the grid is in a picture; name that picture with --image");
  if (is_heatmap && options.turns.empty())
    fail("--turn is missing; say after how many turns, as in --turn 7, or --turn 0..60 for a GIF");
  if (options.turns.size() > 1 && options.format != PictureFormat::gif)
    fail("--turn: several turns make an animation; write it to a .gif file, or give one turn");
  require_between("--turn: the number of frames", std::ssize(options.turns), is_heatmap ? 1 : 0,
                  limits::frames);
  for (const auto turn : options.turns) require_between("--turn", turn, 0, limits::turn);
}

ColorBar color_bar_for(const PlotOptions& options) {
  ColorBar bar{.scale = options.scale.value_or(ColorScale::log),
               .is_overlay = options.image.has_value()};
  std::tie(bar.low, bar.high) =
      options.range.value_or(std::pair(bar.scale == ColorScale::log ? bar.low : 0, 1.0));
  if (!(bar.low >= 0 && bar.low * (1 + 1e-3) + 1e-300 < bar.high && bar.high <= 1) ||
      (bar.scale == ColorScale::log && !std::isnormal(bar.low))) {
    fail(
        "--range: give two probabilities, the lower first and, on a log scale, above 0, as in "
        "--range 1e-3,1");
  }
  return bar;
}

std::optional<Backdrop> backdrop_for(const PlotOptions& options) {
  if (!options.image) return std::nullopt;
  const auto bitmap = std::make_shared<const Bitmap>(at_place("--image", [&] {
    return decode_bitmap(read_bytes(*options.image), printable(options.image->string()));
  }));
  const double width = bitmap->width;
  const double height = bitmap->height;
  const auto [left, right, bottom, top] =
      options.extent.value_or(std::array{0.0, width, height, 0.0});
  if (!(left < right && top < bottom))
    fail(
        "--extent: give LEFT,RIGHT,BOTTOM,TOP in pixels from the picture's top left, so that LEFT "
        "< RIGHT and TOP < BOTTOM");
  constexpr double slack = 0.03;
  if (left < -slack * width || right > (1 + slack) * width || top < -slack * height ||
      bottom > (1 + slack) * height) {
    fail(
        "--extent: that reaches outside the picture, which is {} by {} pixels; give the edges of "
        "the grid within it",
        width, height);
  }
  return Backdrop{bitmap, {left, top, right - left, bottom - top}};
}

/// The frames of a heatmap, all computed at once and drawn on demand.
class HeatmapFrames {
 public:
  HeatmapFrames(const Board& board, const PlotOptions& options, Work& work)
      : caption_(game_caption(board.game(), options.at)),
        layout_(board.game()),
        cells_(layout_.cells()),
        bar_(color_bar_for(options)),
        backdrop_(backdrop_for(options)) {
    const std::set turns(options.turns.begin(), options.turns.end());
    for_each_position(Model(board, options.at), {turns.begin(), turns.end()}, false, work,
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

Picture draw_chart(const Board& board, const PlotOptions& options, Work& work) {
  const Model model(board, options.at);
  std::optional<Simulation> played;
  // A picture is the same each time unless a seed says otherwise, as it has nowhere to print one.
  if (options.games)
    played = simulate(board.game(),
                      {.at = options.at, .games = *options.games, .seed = options.seed.value_or(1)},
                      work.nested());
  const Simulation* sample = played ? &*played : nullptr;
  const bool is_of_jumps = options.kind == PlotKind::jumps;
  Analysis exact =
      analyze_model(model,
                    is_of_jumps ? AnalysisPlan{{Part::jumps}}
                                : AnalysisPlan{{Part::moments, Part::shape}, false, default_budget},
                    work);
  exact.game = board.game();
  exact.at = options.at;
  if (is_of_jumps) return draw_jumps(exact, sample);

  const LengthCurve curve = curve_for_chart(model, exact, default_budget, work);
  if (curve.empty() && !played)
    fail<TooLarge>(
        "this game lasts too many turns to draw its exact curve; draw a sample with --games 1000");
  const LengthData data{exact, curve, sample};
  return options.kind == PlotKind::length ? draw_length(data) : draw_cumulative(data);
}

}  // namespace

double turns_to_show(const Model& model, const Analysis& exact, double tail, Work& work) {
  // The games that finish may last far longer than those that are trapped.
  const double turns =
      std::fmax(horizon(model, tail, work),
                must_finish(exact) ? 0 : 2 * exact.moments->mean_if_finished.value());
  const TurnCount nearly_all = exact.shape ? exact.shape->quantiles.back().turns : std::nullopt;
  return nearly_all ? std::fmin(turns, tail * static_cast<double>(*nearly_all)) : turns;
}

double affordable_stops(const Model& model, const Analysis& exact, double last, double wanted,
                        double budget) {
  constexpr double fewest = 20;
  if (!(last <= static_cast<double>(limits::turn) / 2)) return 0;
  const Chain& chain = model.chain();
  if (last * static_cast<double>(chain.edges.size()) <= budget) return wanted;
  const double leaps =
      budget / squaring_cost(chain.size(), static_cast<std::int64_t>(last / fewest));
  if (!exact.shape && leaps < fewest) return 0;
  // Quantiles that were found without one such leap came from a walk that is cheap to follow.
  return leaps < 1 ? wanted : std::min(std::max(leaps, fewest), wanted);
}

LengthCurve curve_for_chart(const Model& model, const Analysis& exact, double budget, Work& work) {
  constexpr double tail = 7;
  if (!can_finish(exact)) return {.shares = {0}};
  const double last = turns_to_show(model, exact, tail, work) + 10;
  if (last <= limits::rows) {
    auto shares = cumulative_up_to(model, static_cast<std::int64_t>(last), budget, work);
    if (!shares.empty() && shares.back() > 0) return {.shares = std::move(shares)};
  }
  const double stops = affordable_stops(model, exact, last, 200, budget);
  if (stops == 0) return {};
  LengthCurve curve{static_cast<std::int64_t>(std::ceil(last / stops))};
  std::vector<std::int64_t> turns{curve.stride - 1};
  while (static_cast<double>(turns.back()) < last) turns.push_back(turns.back() + curve.stride);
  for (const auto& row : distribution_rows(model, turns, false, work))
    curve.shares.push_back(row.cumulative.value());
  return curve;
}

Spectrum spectrum_to_show(const Model& model, Work& work) {
  constexpr int most_digits = 2000;
  constexpr int spare_digits = 4;
  // The rate is about 1 - 1 / mean, unless a rare few games last far longer.
  const double zeros = std::fmin(std::log10(horizon(model, 0, work)), 300);
  // What the spectrum leaves out, the picture or the page says in its own words.
  Context quiet = work.nested();
  quiet.warn = nullptr;
  for (int digits = 12 + static_cast<int>(zeros);; digits *= 3) {
    Spectrum found = spectrum(model.board().game(), {.digits = digits}, quiet);
    const Rational rate = Rational::parse(found.decay_rate.value_or("0")).value_or(0);
    if (!found.complete || magnitude(1 - rate) > spare_digits - digits || digits > most_digits)
      return found;
  }
}

Picture draw_plot(const Game& game, const PlotOptions& options, Work& work) {
  refuse_stray_options(options);
  const Board board(game, work);
  board.placed(options.at);
  switch (options.kind) {
    case PlotKind::board:
      return draw_board(board.game());
    case PlotKind::heatmap:
      return HeatmapFrames(board, options, work).draw(0);
    case PlotKind::matrix:
      return draw_matrix(matrix(game, {}, work.nested()));
    case PlotKind::spectrum:
      if (const auto states = UserNumbering(GameChain(board)).states.size();
          states > limits::spectrum_states) {
        fail<TooLarge>(
            "this game has {}, and eigenvalues are found for up to {}; use a smaller board",
            counted(states, "state"), limits::spectrum_states);
      }
      return draw_spectrum(spectrum_to_show(Model(board), work));
    default:
      return draw_chart(board, options, work);
  }
}

std::string plot(const Game& game, const PlotOptions& options, const Context& context) {
  Work work(context);
  if (options.turns.size() <= 1)
    return picture_file(draw_plot(game, options, work), options.format);
  refuse_stray_options(options);
  const Board board(game, work);
  const HeatmapFrames frames(board, options, work);
  return animation_file(
      frames.count(), [&](std::size_t frame) { return frames.draw(frame); }, work);
}

std::string plot(const Sweep& sweep, PictureFormat format) {
  return picture_file(draw_sweep(sweep), format);
}

}  // namespace ladders

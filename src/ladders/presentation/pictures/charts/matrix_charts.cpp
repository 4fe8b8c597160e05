#include "ladders/base/words/words.hpp"
#include "ladders/presentation/pictures/charts/chart.hpp"
#include "ladders/presentation/pictures/charts/charts.hpp"
#include "ladders/presentation/pictures/charts/color_bar.hpp"
#include "ladders/presentation/wording/wording.hpp"
#include "ladders/rules/board/board.hpp"
#include "ladders/rules/settings/traits.hpp"

namespace ladders {
namespace {

/// A real eigenvalue to four digits, unless it would then pass for 1.
std::string eigenvalue_text(const Rational& value) {
  const bool is_near_one = value < 1 && value > Rational(999, 1000);
  return is_near_one ? "1 − " + decimal(1 - value, 3) : decimal(value, 4);
}

}  // namespace

Picture draw_matrix(const TransitionMatrix& matrix) {
  constexpr int most_bins = 200;
  const Square lowest = std::min(std::ranges::min(matrix.states, {}, &GameState::square).square, 0);
  const int bin = (last_square(matrix.game) - lowest) / most_bins + 1;
  const auto bin_of = [&](std::int32_t state) {
    return (matrix.states[state].square - lowest) / bin;
  };
  const int bins = (last_square(matrix.game) - lowest) / bin + 1;
  std::vector<double> sums(static_cast<std::size_t>(bins) * bins);
  std::vector<int> rows_in_bin(bins);
  for (const auto state : matrix.rows) ++rows_in_bin[bin_of(state)];
  for (const auto& entry : matrix.entries)
    sums[bin_of(entry.from_state) * bins + bin_of(entry.to_state)] += entry.value.value();

  std::string note =
      bin > 1
          ? fmt::format("Each cell is the chance of going from one run of {} squares to another.",
                        grouped(bin))
          : "The row of a square on which no piece rests is empty.";
  if (matrix.states.back().wait > 0 || matrix.states.back().jail > 0)
    note +=
        " The row of a jail, or of a square where turns are missed, is the mean over its states.";
  if (lowest < 0) note += " Waiting to enter comes before square 0.";
  Picture picture(Medium::file, chart_width(Medium::file),
                  {"The transition matrix", game_caption(matrix.game), note});
  const auto edge = [&](int index) {
    return std::min(lowest + index * bin, last_square(matrix.game) + 1) - 0.5;
  };
  const Axes axes(picture, {"Square after a turn", edge(0), edge(bins), true},
                  {"Square before the turn", edge(bins), edge(0), true}, std::nullopt);
  const ColorBar bar{.low = bin > 1 || !turn_is_one_roll(matrix.game) ? 1e-3 : 1e-2};
  picture.add(Rectangle{axes.box(), filled(bar.color(0))});
  for (int row = 0; row < bins; ++row) {
    for (int column = 0; column < bins; ++column) {
      const double sum = sums[row * bins + column];
      if (sum > 0)
        picture.add(
            Rectangle{axes.between(edge(column), edge(row), edge(column + 1), edge(row + 1)),
                      filled(bar.color(bar.level(sum / rows_in_bin[row])))});
    }
  }
  bar.add_to(picture, "Probability");
  return picture;
}

Picture draw_spectrum(const Spectrum& spectrum, Medium medium) {
  Picture picture(medium, medium == Medium::file ? 600 : phone_width,
                  {"The eigenvalues of the transition matrix", game_caption(*spectrum.game)});
  std::vector<LegendEntry> legend{{"Simple", filled(colors::blue)}};
  if (spectrum.decay_rate)
    legend.push_back(
        {"Decay rate " + eigenvalue_text(spectrum.decay_rate->value()), filled(colors::vermilion)});
  std::vector<std::string> repeats;
  for (const auto& value : spectrum.eigenvalues) {
    if (value.multiplicity > 1)
      repeats.push_back(fmt::format(
          "{} ({} times)", value.im.units == 0 ? eigenvalue_text(value.re.value()) : "complex",
          value.multiplicity));
  }
  if (!repeats.empty())
    legend.push_back({repeats.size() <= 2 ? "Repeated: " + listed(repeats) : "Repeated",
                      filled(colors::orange)});
  add_legend(picture, legend);

  constexpr double reach = 1.1;
  const Axes axes(picture, {"Real part", -reach, reach}, {"Imaginary part", -reach, reach},
                  std::nullopt);
  picture.add(
      Circle{axes.at(0, 0), axes.at(1, 0).x - axes.at(0, 0).x, stroked(colors::faint_ink, 1.2)});
  for (const auto& value : spectrum.eigenvalues) {
    const Point place = axes.at(value.re.value().to_double(), value.im.value().to_double());
    const bool is_decay = spectrum.decay_rate && value.re.value() == spectrum.decay_rate->value() &&
                          value.im.units == 0;
    if (value.multiplicity > 1) picture.add(Circle{place, 6.5, filled(colors::orange)});
    if (value.multiplicity == 1 || is_decay)
      picture.add(
          Circle{place, is_decay ? 4.5 : 3.2, filled(is_decay ? colors::vermilion : colors::blue)});
  }
  return picture;
}

}  // namespace ladders

#include "ladders/draw/snake_path.hpp"

#include <array>
#include <cstdint>
#include <numbers>

#include "ladders/base/scalar.hpp"

namespace ladders {
namespace {

// The spine is fixed at stations along the straight line, by how many steps it lies aside. Its
// slope is the steps that it moves from one station to the next. Lengths are in squares.
constexpr double station_gap = 0.14;
constexpr double step_aside = 0.028;
constexpr int most_steps = 36;
constexpr int steepest = 8;
constexpr int sharpest_bend = 2;
/// The head looks along the spine, and its room is kept along the straight line.
constexpr int steepest_at_head = 3;

constexpr int places = 2 * most_steps + 1;
constexpr int slopes = 2 * steepest + 1;
template <class T>
using ByPlaceAndSlope = std::array<std::array<T, slopes>, places>;

/// The cheapest way from no offset to no offset, in steps at each station, by dynamic programming.
/// It pays for straying from the `wave`, for bending otherwise, and `cost_at(station, steps)`.
std::vector<int> cheapest_offsets(const std::vector<double>& wave,
                                  const std::function<double(int, int)>& cost_at) {
  constexpr double bend_cost = 0.006;
  constexpr double straying_cost = 0.0015;
  const int stations = static_cast<int>(wave.size()) - 1;
  ByPlaceAndSlope<double> costs{};
  for (auto& row : costs) row.fill(infinity);
  for (int slope = steepest - steepest_at_head; slope <= steepest + steepest_at_head; ++slope)
    costs[most_steps][slope] = 0;
  std::vector<ByPlaceAndSlope<std::uint8_t>> slope_before(stations + 1);
  for (int station = 1; station <= stations; ++station) {
    const ByPlaceAndSlope<double> before = costs;
    const int reach = std::min(steepest * std::min(station, stations - station), most_steps);
    for (auto& row : costs) row.fill(infinity);
    const double wave_bend =
        station < 2 ? 0 : wave[station] - 2 * wave[station - 1] + wave[station - 2];
    std::array<double, 2 * sharpest_bend + 1> bending{};
    for (int bend = -sharpest_bend; bend <= sharpest_bend; ++bend)
      bending[bend + sharpest_bend] = bend_cost * (bend - wave_bend) * (bend - wave_bend);
    for (int place = most_steps - reach; place <= most_steps + reach; ++place) {
      const double stray = place - most_steps - wave[station];
      const double here = straying_cost * stray * stray + cost_at(station, place - most_steps);
      for (int slope = 0; slope < slopes; ++slope) {
        const int origin = place - (slope - steepest);
        if (origin < 0 || origin >= places) continue;
        double least = infinity;
        int best = 0;
        const int last = std::min(slope + sharpest_bend, slopes - 1);
        for (int old = std::max(slope - sharpest_bend, 0); old <= last; ++old) {
          const double total = before[origin][old] + bending[slope - old + sharpest_bend];
          best = total < least ? old : best;
          least = std::min(least, total);
        }
        costs[place][slope] = least + here;
        slope_before[station][place][slope] = static_cast<std::uint8_t>(best);
      }
    }
  }
  std::vector<int> offsets(stations + 1);
  const auto& at_tail = costs[most_steps];
  auto slope = static_cast<int>(std::ranges::min_element(at_tail) - at_tail.begin());
  for (int station = stations; station > 0; --station) {
    offsets[station - 1] = offsets[station] - (slope - steepest);
    slope = slope_before[station][offsets[station] + most_steps][slope];
  }
  return offsets;
}

/// Chaikin's cutting of corners, which keeps the ends.
std::vector<Point> rounded_off(const std::vector<Point>& points) {
  std::vector<Point> cut{points.front()};
  for (std::size_t i = 1; i < points.size(); ++i) {
    const Segment piece{points[i - 1], points[i]};
    cut.insert(cut.end(), {piece.at(0.25), piece.at(0.75)});
  }
  cut.push_back(points.back());
  return cut;
}

}  // namespace

std::vector<Point> snake_path(const Segment& ends, double square_size, int side,
                              const std::function<double(Point, double)>& cost) {
  const double length = ends.length() / square_size;
  const int stations = std::max(static_cast<int>(length / station_gap), 4);
  const auto share_at = [&](int station) { return static_cast<double>(station) / stations; };
  const auto point_at = [&](int station, double steps) {
    return ends.beside(share_at(station) * ends.length(), steps * step_aside * square_size);
  };
  const double bends = std::max(2.0, std::round(length / 0.95));
  const double sway = side * std::min(0.19, 0.09 * length) / step_aside;
  std::vector<double> asides;
  for (int station = 0; station <= stations; ++station)
    asides.push_back(sway * std::sin(std::numbers::pi * bends * share_at(station)));
  if (cost) {
    const auto offsets = cheapest_offsets(asides, [&](int station, int steps) {
      return cost(point_at(station, steps), share_at(station));
    });
    for (int station = 1; station < stations; ++station)
      asides[station] = (offsets[station - 1] + 2 * offsets[station] + offsets[station + 1]) / 4.0;
  }
  std::vector<Point> points;
  for (int station = 0; station <= stations; ++station)
    points.push_back(point_at(station, asides[station]));
  return rounded_off(points);
}

}  // namespace ladders

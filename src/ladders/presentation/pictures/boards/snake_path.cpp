#include "ladders/presentation/pictures/boards/snake_path.hpp"

#include <array>
#include <numbers>

#include "ladders/base/numbers/scalar.hpp"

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
/// Of the cheapest way to a station, by the slope of its last stretch and then by its place.
using Costs = std::array<std::array<double, places>, slopes>;

/// What it costs to change the slope by so much before a station.
double bending(const std::vector<double>& wave, int station, int bend) {
  constexpr double bend_cost = 0.006;
  const double wave_bend =
      station < 2 ? 0 : wave[station] - 2 * wave[station - 1] + wave[station - 2];
  return bend_cost * (bend - wave_bend) * (bend - wave_bend);
}

/// The least and the greatest of the slopes from which a spine can bend to this one.
std::pair<int, int> slopes_before(int slope) {
  return {std::max(slope - sharpest_bend, 0), std::min(slope + sharpest_bend, slopes - 1)};
}

/// The first of a range of slopes that costs least.
int cheapest_slope(std::pair<int, int> range, const std::function<double(int)>& cost) {
  int best = range.first;
  for (int slope = range.first + 1; slope <= range.second; ++slope) {
    if (cost(slope) < cost(best)) best = slope;
  }
  return best;
}

/// For each station, by dynamic programming. A way pays for straying from the `wave`, for bending
/// otherwise, and `cost_at(station, steps)`.
std::vector<Costs> cheapest_ways(const std::vector<double>& wave,
                                 const std::function<double(int, int)>& cost_at) {
  constexpr double straying_cost = 0.0015;
  const int stations = static_cast<int>(wave.size()) - 1;
  Costs unreached{};
  for (auto& row : unreached) row.fill(infinity);
  std::vector<Costs> costs(stations + 1, unreached);
  for (int slope = steepest - steepest_at_head; slope <= steepest + steepest_at_head; ++slope)
    costs[0][slope][most_steps] = 0;
  for (int station = 1; station <= stations; ++station) {
    const int reach = std::min(steepest * std::min(station, stations - station), most_steps);
    std::array<double, places> here{};
    for (int steps = -reach; steps <= reach; ++steps) {
      const double stray = steps - wave[station];
      here[most_steps + steps] = straying_cost * stray * stray + cost_at(station, steps);
    }
    for (int slope = 0; slope < slopes; ++slope) {
      const int shift = slope - steepest;
      const int first = std::max(most_steps - reach, shift);
      const int last = std::min(most_steps + reach, places - 1 + shift);
      auto& row = costs[station][slope];
      const auto [least, greatest] = slopes_before(slope);
      // Places are innermost, so that the compiler can take several at once.
      for (int old = least; old <= greatest; ++old) {
        const double bend = bending(wave, station, slope - old);
        const auto& before = costs[station - 1][old];
        for (int place = first; place <= last; ++place) {
          const double total = before[place - shift] + bend;
          row[place] = total < row[place] ? total : row[place];
        }
      }
      for (int place = first; place <= last; ++place) row[place] += here[place];
    }
  }
  return costs;
}

/// The cheapest way from no offset to no offset, in steps at each station.
std::vector<int> cheapest_offsets(const std::vector<double>& wave,
                                  const std::function<double(int, int)>& cost_at) {
  const auto costs = cheapest_ways(wave, cost_at);
  std::vector<int> offsets(costs.size());
  int slope =
      cheapest_slope({0, slopes - 1}, [&](int last) { return costs.back()[last][most_steps]; });
  for (int station = static_cast<int>(costs.size()) - 1; station > 0; --station) {
    offsets[station - 1] = offsets[station] - (slope - steepest);
    slope = cheapest_slope(slopes_before(slope), [&](int old) {
      return costs[station - 1][old][most_steps + offsets[station - 1]] +
             bending(wave, station, slope - old);
    });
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

#include "ladders/presentation/wording/design_wording.hpp"

#include "ladders/base/words/words.hpp"
#include "ladders/presentation/wording/wording.hpp"

namespace ladders {
namespace {

std::string players_phrase(const DesignOptions& request) {
  return request.players > 1 ? fmt::format(" for {} players together", *request.players) : "";
}

}  // namespace

std::string goal_phrase(const DesignOptions& request) {
  std::vector<std::string> figures;
  if (request.mean) figures.push_back(fmt::format("a mean of {:.12g}", *request.mean));
  if (request.stddev) figures.push_back(fmt::format("a standard deviation of {}", *request.stddev));
  std::vector<std::string> goals;
  if (!figures.empty())
    goals.push_back(
        fmt::format("{} turns, to within {:.12g}", listed(figures), *request.tolerance));
  if (request.quantile)
    goals.push_back(fmt::format("at least {:.8g}% of games over within {}",
                                100 * request.quantile->share,
                                counted(request.quantile->turns, "turn")));
  if (const auto figure = request.minimize ? request.minimize : request.maximize)
    goals.push_back(fmt::format("the {} {}", request.minimize ? "lowest" : "highest",
                                figure == Statistic::mean ? "mean" : "standard deviation"));
  return fmt::format("{}{}{}", fmt::join(goals, ", and "), request.players > 1 ? "," : "",
                     players_phrase(request));
}

std::string design_verdict(const Design& design) {
  const DesignOptions& request = design.request;
  if (!request.mean && !request.stddev && !request.quantile) return "Best board found";
  return design.reached ? "Target reached" : "Target missed";
}

std::string playing_time(const Number& turns, std::optional<double> turn_seconds) {
  const std::string minutes = decimal(minutes_for(turns, turn_seconds), 3);
  return fmt::format("about {} minute{}, at {} seconds a turn", minutes, minutes == "1" ? "" : "s",
                     turn_seconds.value_or(usual_turn_seconds));
}

std::string layout_phrase(const Design& design) {
  return fmt::format(
      "{}, with {}", design.is_tidy ? "tidy" : "not tidy",
      design.crossings == 0 ? "no crossings" : counted(design.crossings, "crossing"));
}

std::string sample_sentence(const Design::Sample& sample) {
  return fmt::format("The figures are from {}; the mean is between {} and {}, at 95%.",
                     counted(sample.games, "played race"), decimal(sample.mean_ci95.low, 5),
                     decimal(sample.mean_ci95.high, 5));
}

std::string playing_times_sentence(const Design& design) {
  std::vector<std::string> times;
  times.reserve(design.playing_times.size());
  for (const auto& [players, minutes] : design.playing_times)
    times.push_back(fmt::format("{}{} for {}{}", decimal(minutes, minutes < 100 ? 2 : 3),
                                times.empty() ? " minutes" : "", players,
                                times.empty() ? " players" : ""));
  return times.empty() ? "" : fmt::format("It takes about {}.", listed(times));
}

std::string design_summary(const Design& design) {
  const int digits = design.sample ? 4 : design.request.tolerance < 1e-3 ? 10 : 5;
  std::string text = fmt::format(
      "{}: mean {} turns{} ({}), standard deviation {}", design_verdict(design),
      decimal(design.mean, digits), players_phrase(design.request),
      playing_time(design.mean, design.request.turn_seconds), decimal(design.stddev, digits));
  if (design.share_over)
    text += fmt::format(", {} over within {}", percent(*design.share_over),
                        counted(design.request.quantile->turns, "turn"));
  text += fmt::format(". The layout is {}. Seed {}.", layout_phrase(design), design.seed);
  if (!design.playing_times.empty()) text += ' ' + playing_times_sentence(design);
  return design.sample ? text + ' ' + sample_sentence(*design.sample) : text;
}

}  // namespace ladders

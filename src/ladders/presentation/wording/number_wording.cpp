#include <algorithm>
#include <cmath>

#include "ladders/base/words/words.hpp"
#include "ladders/presentation/wording/wording.hpp"

namespace ladders {
namespace {

/// The decimal places of a percentage that a double can fill.
constexpr int most_percent_places = 13;

/// The places that show two digits of what a percentage lacks of 100.
int places_to_show(const Number& rest) {
  return static_cast<int>(std::ceil(-magnitude(rest) - 2 - 1e-6)) + 1;
}

}  // namespace

std::string decimal(const Number& number, int digits) {
  if (const auto log10 = number.log10_beyond_range())
    return fmt::format("about {:.2f}e{}", std::pow(10, *log10 - std::floor(*log10)),
                       static_cast<std::int64_t>(std::floor(*log10)));
  const double value = number.value();
  if (!std::isfinite(value))
    return std::isnan(value) ? "undefined" : value > 0 ? "infinite" : "-infinite";
  constexpr double largest_plain = 1e12;
  if (std::abs(value) >= std::pow(10, digits - 1) - 0.05 && std::abs(value) < largest_plain)
    return fmt::format("{:.0f}", value);
  std::string text = fmt::format("{:#.{}g}", value, digits);
  // Zeros at the end keep columns straight, but a whole number is clearer without them.
  if (value == std::round(value) && std::abs(value) < largest_plain)
    text = fmt::format("{:.0f}", value);
  if (const auto point = text.find(".e"); point != std::string::npos) text.erase(point, 1);
  return text;
}

std::string grouped_decimal(const Number& number, int digits) {
  const std::string text = decimal(number, digits);
  const auto point = std::min(text.find('.'), text.size());
  const auto before_point = parse_whole(text.substr(0, point));
  return before_point && *before_point != 0 ? grouped(*before_point) + text.substr(point) : text;
}

std::string short_decimal(double value, int digits) {
  constexpr double longest_whole = 1e5;
  const double size = std::abs(value);
  if (size >= std::pow(10, digits - 1) && size < longest_whole) return fmt::format("{:.0f}", value);
  const std::string text = fmt::format("{:.{}g}", value, digits);
  const auto mark = text.find('e');
  return mark == std::string::npos
             ? text
             : fmt::format("{}e{}", text.substr(0, mark), std::stoi(text.substr(mark + 1)));
}

int proven_digits(const Number& number, double error, int most) {
  constexpr int fewest = 6;
  const double size = std::abs(number.value());
  if (!(error > 0) || !std::isnormal(size)) return most;
  // Rounding the last digit takes half of its unit, and leaves the other half for the error.
  const double digits = std::floor(std::log10(size)) + 1 - std::ceil(std::log10(2 * error * size));
  return static_cast<int>(std::clamp<double>(digits, std::min(fewest, most), most));
}

std::string percent(const Number& share, int places) {
  if (const auto log10 = share.log10_beyond_range())
    return decimal(Number::beyond_range(*log10 + 2)) + '%';
  const double value = 100 * share.value();
  if (!std::isfinite(value)) return decimal(share);
  const Number rest =
      share.exact() != nullptr ? Number(1 - *share.exact()) : Number(1 - share.value());
  if (value > 99 && std::isfinite(magnitude(rest))) {
    places = std::max(places, places_to_show(rest));
    if (places > most_percent_places)
      return share.exact() != nullptr ? "all but " + percent(rest) : "over 99.999999999999%";
  } else if (value == 0 || value == 100) {
    places = 0;
  } else if (value < 10 * std::pow(10, -places)) {
    return fmt::format("{:.2g}%", value);
  }
  return fmt::format("{:.{}f}%", value, places);
}

std::string chance_text(const Rational& chance) {
  constexpr std::size_t longest_fraction = 7;
  const std::string fraction = chance.to_string();
  return fraction.size() <= longest_fraction ? fraction : percent(chance);
}

std::string signed_decimal(const Number& number, int digits) {
  return (number.value() > 0 && std::isfinite(number.value()) ? "+" : "") + decimal(number, digits);
}

std::string turn_count(const TurnCount& turns, std::string_view otherwise) {
  return turns ? grouped(*turns) : std::string(otherwise);
}

double magnitude(const Number& number) {
  return number.log10_beyond_range().value_or(std::log10(number.value()));
}

std::string decay_sentence(const Decimal& decay_rate, bool has_traps) {
  const Rational rate = decay_rate.value();
  if (rate == 0)
    return fmt::format("No game can go on for more than a fixed number of turns{}.",
                       has_traps ? " without being finished or trapped" : "");
  constexpr int usual_places = 4;
  // Two places of the rate come before the point of a percentage.
  const int known_places = std::max(0, static_cast<int>(decay_rate.places) - 2);
  const Number rest = 1 - rate;
  std::string share;
  if (rate >= 1) {
    share = "all but a share too small for these digits";
  } else if (rate < Rational(1, 100)) {
    share = percent(rate, usual_places);
  } else if (const int places =
                 std::min(known_places, std::max(usual_places, places_to_show(rest)));
             places <= most_percent_places) {
    share = fmt::format("{:.{}f}%", 100 * rate.to_double(), places);
  } else {
    share = "all but " + percent(rest);
  }
  return fmt::format("Of the long games{}, {} survive one more turn.",
                     has_traps ? " that are neither finished nor trapped" : "", share);
}

double round_step(double least) {
  const double power = std::pow(10, std::floor(std::log10(least)));
  for (const double factor : {1, 2, 5}) {
    if (factor * power >= least) return factor * power;
  }
  return 10 * power;
}

}  // namespace ladders

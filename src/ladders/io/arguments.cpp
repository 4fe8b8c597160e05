#include "ladders/io/arguments.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "ladders/base/limits.hpp"

namespace ladders {
namespace {

constexpr std::string_view list_separators = ",; \t\r\n[](){}";

std::uint64_t seed_number(std::string_view text) {
  std::uint64_t seed = 0;
  const auto plain = std::from_chars(text.data(), text.data() + text.size(), seed);
  if (plain.ec == std::errc{} && plain.ptr == text.data() + text.size()) return seed;
  const auto typed = parse_whole(text);
  if (!typed || *typed < 0)
    fail("{} is not a seed; give a whole number from 0 to 2^64 - 1", in_quotes(text));
  return *typed;
}

template <class Parse>
auto not_empty(const Parse& parse) {
  return [parse](std::string_view text) {
    auto items = parse(text);
    if (items.empty()) fail("the list is empty; give at least one value");
    return items;
  };
}

template <std::size_t Count>
std::array<double, Count> real_numbers(std::string_view text) {
  const auto items = split(text, list_separators);
  if (items.size() != Count)
    fail("expected {} numbers with commas between them, but found {}", Count, in_quotes(text));
  std::array<double, Count> values{};
  std::ranges::transform(items, values.begin(), real_number);
  return values;
}

std::vector<Part> parts_named(std::string_view text) {
  std::vector<Part> parts;
  for (const auto word : split(text, list_separators)) parts.push_back(named<Part>(word));
  return parts;
}

/// `d2..d20`, `d4,d6,2d6`, or dice of any form with semicolons between them.
std::vector<Dice> dice_list(std::string_view text) {
  std::vector<Dice> dice;
  const std::string typed = lowercase(text);
  const bool has_faces =
      typed.find(';') != std::string::npos || typed.find('d') == std::string::npos;
  for (const auto item : split(typed, has_faces ? ";" : ",")) {
    const auto dots = item.find("..");
    if (dots == std::string_view::npos) {
      dice.emplace_back(item);
      continue;
    }
    const auto prefix = item.substr(0, item.find('d') + 1);
    if (prefix.empty() || prefix.size() > dots)
      fail("{} is not a range of dice; write one such as d2..d20", in_quotes(item));
    auto last = item.substr(dots + 2);
    if (last.starts_with(prefix)) last.remove_prefix(prefix.size());
    const auto sides = whole_numbers(
        fmt::format("{}..{}", item.substr(prefix.size(), dots - prefix.size()), last));
    constexpr std::int64_t most_dice = 1000;
    require_between("the number of dice to compare", std::ssize(dice) + std::ssize(sides), 1,
                    most_dice);
    for (const auto count : sides) dice.emplace_back(fmt::format("{}{}", prefix, count));
  }
  return dice;
}

template <class Value, class Given>
void override_with(Value& value, std::optional<Given> given) {
  if (given) value = std::move(*given);
}

/// Options with those of `--at`, `--seed`, `--games`, `--max-turns` and `--fractions` that they
/// have.
template <class Options>
Options shared_options(const Arguments& arguments) {
  Options options;
  if constexpr (requires { options.at.has_value(); })
    options.at = arguments.read("at", small_number);
  if constexpr (requires { options.seed; }) options.seed = arguments.read("seed", seed_number);
  if constexpr (requires { options.games; })
    override_with(options.games, arguments.read("games", whole_number));
  if constexpr (requires { options.max_turns; })
    override_with(options.max_turns, arguments.read("max-turns", whole_number));
  if constexpr (requires { options.fractions; }) options.fractions = arguments.flag("fractions");
  return options;
}

}  // namespace

bool Arguments::flag(std::string_view name) const {
  return read(name, truth_value).value_or(false);
}

bool truth_value(std::string_view text) {
  return choose(text, word_list("false", "true", "no", "yes", "0", "1")) % 2 == 1;
}

double real_number(std::string_view text) {
  const auto value = Rational::parse(trim(text).substr(0, 400));
  if (!value) fail("{} is not a number; write one such as 25, 0.05 or 5e-7", in_quotes(text));
  return value->to_double();
}

std::vector<std::int64_t> whole_numbers(std::string_view text) {
  std::vector<std::int64_t> values;
  for (const auto item : split(text, list_separators)) {
    const auto dots = item.find("..");
    const auto first = whole_number(item.substr(0, dots));
    const auto last = dots == std::string_view::npos ? first : whole_number(item.substr(dots + 2));
    if (last < first)
      fail("the range {} runs backwards; put the smaller number first", in_quotes(item));
    const auto span = static_cast<std::uint64_t>(last) - static_cast<std::uint64_t>(first);
    if (span > limits::rows || span + values.size() > limits::rows)
      fail("this lists over {} values; list fewer", grouped(limits::rows));
    for (std::int64_t step = 0; step <= static_cast<std::int64_t>(span); ++step)
      values.push_back(first + step);
  }
  return values;
}

std::vector<int> small_numbers(std::string_view text) {
  std::vector<int> values;
  for (const auto value : whole_numbers(text))
    values.push_back(small_number(std::to_string(value)));
  return values;
}

template <>
PlayOptions read_options(const Arguments& arguments) {
  auto options = shared_options<PlayOptions>(arguments);
  options.rolls = arguments.read("rolls", small_numbers);
  return options;
}

template <>
SimulateOptions read_options(const Arguments& arguments) {
  return shared_options<SimulateOptions>(arguments);
}

template <>
AnalyzeOptions read_options(const Arguments& arguments) {
  auto options = shared_options<AnalyzeOptions>(arguments);
  override_with(options.only, arguments.read("only", not_empty(parts_named)));
  return options;
}

template <>
DistributionOptions read_options(const Arguments& arguments) {
  auto options = shared_options<DistributionOptions>(arguments);
  override_with(options.turns, arguments.read("turns", not_empty(whole_numbers)));
  return options;
}

template <>
PositionOptions read_options(const Arguments& arguments) {
  if (!arguments.has("turn")) fail("`turn` is missing; say after how many turns, as in `turn=7`");
  auto options = shared_options<PositionOptions>(arguments);
  override_with(options.turn, arguments.read("turn", whole_number));
  return options;
}

template <>
MatrixOptions read_options(const Arguments& arguments) {
  auto options = shared_options<MatrixOptions>(arguments);
  override_with(options.power, arguments.read("power", whole_number));
  override_with(options.rows,
                arguments.read("rows", not_empty([](std::string_view text) {
                                 std::vector<Square> squares;
                                 for (const auto item : split(text, list_separators)) {
                                   const auto more = lowercase(item) == "waiting"
                                                         ? std::vector{waiting_square}
                                                         : small_numbers(item);
                                   squares.insert(squares.end(), more.begin(), more.end());
                                 }
                                 return squares;
                               })));
  options.all_squares = arguments.flag("all-squares");
  return options;
}

template <>
SpectrumOptions read_options(const Arguments& arguments) {
  auto options = shared_options<SpectrumOptions>(arguments);
  override_with(options.digits, arguments.read("digits", small_number));
  override_with(options.vectors, arguments.read("vectors", [](std::string_view text) {
    return lowercase(text) == "all" ? all_vectors : small_number(text);
  }));
  return options;
}

template <>
RaceOptions read_options(const Arguments& arguments) {
  auto options = shared_options<RaceOptions>(arguments);
  options.players = arguments.read("players", small_number);
  override_with(options.at, arguments.read("at", not_empty(small_numbers)));
  override_with(options.max_rounds, arguments.read("max-turns", whole_number));
  return options;
}

template <>
PlotOptions read_options(const Arguments& arguments) {
  auto options = shared_options<PlotOptions>(arguments);
  if (const auto kind = arguments.text("kind"))
    options.kind = at_place("the kind of plot", [&] { return named<PlotKind>(*kind); });
  override_with(options.format, arguments.read("format", named<PictureFormat>));
  override_with(options.turns, arguments.read("turn", not_empty(whole_numbers)));
  options.scale = arguments.read("scale", named<ColorScale>);
  if (const auto range = arguments.read("range", real_numbers<2>))
    options.range = {range->front(), range->back()};
  options.image = arguments.text("image");
  options.extent = arguments.read("extent", real_numbers<4>);
  return options;
}

template <>
ReportOptions read_options(const Arguments& arguments) {
  return shared_options<ReportOptions>(arguments);
}

template <>
SweepOptions read_options(const Arguments& arguments) {
  if (!arguments.has("vary"))
    fail("`vary` is missing; choose dice=d2..d20, finish, start, remove or add");
  auto options = shared_options<SweepOptions>(arguments);
  arguments.read("vary", [&](std::string_view text) {
    const auto equals = text.find('=');
    options.vary = named<Vary>(text.substr(0, equals));
    if (equals == std::string_view::npos) return true;
    if (options.vary != Vary::dice)
      fail("only dice takes a list; write just {}", name_of(options.vary));
    options.dice = not_empty(dice_list)(text.substr(equals + 1));
    return true;
  });
  return options;
}

template <>
DesignOptions read_options(const Arguments& arguments) {
  auto options = shared_options<DesignOptions>(arguments);
  options.mean = arguments.read("mean", real_number);
  options.stddev = arguments.read("stddev", real_number);
  options.minimize = arguments.read("minimize", named<Statistic>);
  options.maximize = arguments.read("maximize", named<Statistic>);
  options.ladder_count = arguments.read("ladder-count", small_number);
  options.snake_count = arguments.read("snake-count", small_number);
  override_with(options.tolerance, arguments.read("tolerance", real_number));
  override_with(options.keep, arguments.read("keep", small_numbers));
  override_with(options.min_span, arguments.read("min-span", small_number));
  options.max_span = arguments.read("max-span", small_number);
  override_with(options.seconds, arguments.read("seconds", real_number));
  return options;
}

template <>
ChainOptions read_options(const Arguments& arguments) {
  auto options = shared_options<ChainOptions>(arguments);
  options.from = arguments.text("from");
  if (const auto target = arguments.text("target")) options.target = {*target};
  options.steps = arguments.read("steps", whole_number);
  options.walk = arguments.read("walk", whole_number);
  return options;
}

template <>
MatrixReading read_options(const Arguments& arguments) {
  return {.normalize = arguments.flag("normalize"), .by_columns = arguments.flag("by-columns")};
}

}  // namespace ladders

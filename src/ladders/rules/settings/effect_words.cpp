#include "ladders/rules/settings/effect_words.hpp"

#include <algorithm>

#include "ladders/base/numbers/scalar.hpp"
#include "ladders/base/work/limits.hpp"
#include "ladders/rules/settings/weights.hpp"

namespace ladders {
namespace {

using Verb = EffectAction::Verb;

constexpr std::string_view effect_forms =
    "write 'miss a turn', 'roll again', 'go back 3', 'go forward 2', 'go to 40', 'repeat', 'stay', "
    "'hold', 'jail 10' or 'next red'; or a choice, as in 'go to 40 or stay'; or 'by chance: go "
    "back 2 or roll again'";
constexpr std::string_view by_chance = "by chance";

/// Other ways to begin an action. Of two that begin alike, the longer comes first.
constexpr auto verb_phrases = std::to_array<std::pair<std::string_view, Verb>>({
    {"go to jail", Verb::jail},
    {"go to the next", Verb::next},
    {"go to next", Verb::next},
    {"go back to", Verb::go},
    {"go forward to", Verb::go},
    {"go to", Verb::go},
    {"move to", Verb::go},
    {"back to", Verb::go},
    {"→", Verb::go},
    {"go forward", Verb::forward},
    {"move forward", Verb::forward},
    {"+", Verb::forward},
    {"go back", Verb::back},
    {"move back", Verb::back},
    {"-", Verb::back},
    {"−", Verb::back},
    {"move as far again", Verb::repeat},
    {"»", Verb::repeat},
    {"miss", Verb::miss},
    {"skip", Verb::miss},
    {"lose", Verb::miss},
    {"roll again", Verb::again},
    {"throw again", Verb::again},
    {"draw again", Verb::again},
    {"wait until another piece arrives", Verb::hold},
});

/// Takes the verb off the front of an action.
Verb take_verb(std::string_view& text) {
  const auto is_letter = [](char c) { return c >= 'a' && c <= 'z'; };
  for (const auto& [phrase, verb] : verb_phrases) {
    if (!text.starts_with(phrase)) continue;
    if (text.size() > phrase.size() && is_letter(text[phrase.size()])) continue;
    text.remove_prefix(phrase.size());
    return verb;
  }
  const std::string_view word = text.substr(0, text.find(' '));
  text.remove_prefix(word.size());
  const auto verbs = names(Verb{});
  if (std::ranges::count(verbs, word) > 0) return named<Verb>(word);
  if (parse_whole(word))
    fail("{} is not an action; put a semicolon before each square, and {}", in_quotes(word),
         effect_forms);
  const std::string hint = suggestion(word, verbs);
  fail("{} is not an action{}; {}", in_quotes(word), hint.ends_with('?') ? " (" + hint + ")" : "",
       effect_forms);
}

int amount_of(Verb verb, std::string_view word) {
  constexpr auto small = word_list("zero", "one", "two", "three", "four", "five", "six", "seven",
                                   "eight", "nine", "ten");
  const std::int64_t spelt = std::ranges::find(small, word == "a" ? "one" : word) - small.begin();
  const auto amount = spelt < std::ssize(small) ? spelt : parse_whole(word);
  if (!amount)
    fail("{} after {} is not a whole number; {}", in_quotes(word), in_quotes(name_of(verb)),
         effect_forms);
  const std::int64_t most = verb == Verb::miss ? limits::missed_turns : limits::face_value;
  require_between(fmt::format("the number after {}", in_quotes(name_of(verb))), *amount,
                  verb == Verb::go || verb == Verb::jail ? 0 : 1, most);
  return static_cast<int>(*amount);
}

/// From the words after the verb: `light blue`, `red square`, `red 2` or `red 2 times`.
EffectAction read_next(std::vector<std::string_view> words) {
  EffectAction action{Verb::next, 1};
  const bool has_times = words.size() > 2 && words.back() == "times";
  if (has_times) words.pop_back();
  if (has_times || (!words.empty() && parse_whole(words.back()))) {
    action.amount = amount_of(Verb::next, words.back());
    words.pop_back();
  }
  if (words.size() > 1 && words.back() == "square") words.pop_back();
  if (words.empty()) fail("'next' needs the name of one of the `groups`, as in 'next red'");
  action.group = fmt::to_string(fmt::join(words, " "));
  return action;
}

EffectAction read_action(std::string_view text) {
  if (text.empty()) fail("an action is missing; {}", effect_forms);
  EffectAction action{take_verb(text)};
  std::vector<std::string_view> words = split(text, " ");
  if (action.verb == Verb::next) return read_next(std::move(words));
  const auto skip = [&](auto... nouns) {
    if (!words.empty() && ((words.front() == nouns) || ...)) words.erase(words.begin());
  };
  if (action.verb == Verb::jail) skip("on", "at");
  if (action.verb == Verb::go || action.verb == Verb::jail) skip("square");
  if (takes_a_number(action.verb) && !words.empty()) {
    action.amount = amount_of(action.verb, words.front());
    words.erase(words.begin());
    if (action.verb == Verb::miss) skip("turn", "turns", "go");
    if (action.verb == Verb::forward || action.verb == Verb::back)
      skip("square", "squares", "space", "spaces");
  } else if (action.verb == Verb::miss) {
    action.amount = 1;
  } else if (takes_a_number(action.verb)) {
    fail("{} needs a number after it; {}", in_quotes(name_of(action.verb)), effect_forms);
  }
  if (!words.empty())
    fail("did not expect {} after {}; {}", in_quotes(words.front()), in_quotes(action.text()),
         effect_forms);
  return action;
}

/// `back 2`, `back 2:3`, `go back 2 (3/4)` or `go back 2 (75%)`.
WrittenAction read_weighted_action(std::string_view text) {
  const auto mark = text.find_first_of(text.ends_with(')') ? "(" : ":");
  const EffectAction action = read_action(trim(text.substr(0, mark)));
  if (mark == std::string_view::npos) return {action, std::nullopt};
  std::string_view weight = text.substr(mark + 1);
  if (weight.ends_with(')')) weight.remove_suffix(1);
  const bool is_percent = weight.ends_with('%');
  if (is_percent) weight.remove_suffix(1);
  return {action, parse_weight(trim(weight)) / Rational(is_percent ? 100 : 1)};
}

/// Whether it is written as `back 3`, and not as `go back 3`.
bool is_short_form(std::string_view text, const EffectAction& action) {
  const auto words = split(text, " ");
  return words.front() == name_of(action.verb) &&
         (action.verb == Verb::next || words.size() == 1 ||
          (words.size() == 2 && parse_whole(words.back())));
}

WrittenOption read_option(std::string_view text) {
  WrittenOption option{std::string(text), {}};
  const auto items = split(text, ",");
  if (items.empty()) fail("the effect or one of its options is empty; {}", effect_forms);
  for (const auto item : items) {
    const WrittenAction& read = option.actions.emplace_back(read_weighted_action(item));
    // In plain words, a comma may as well mean "and then".
    if (items.size() > 1 && !read.weight && !is_short_form(item, read.action))
      fail(
          "a square does one thing at a time; keep one action, or begin with 'by chance:' to have "
          "one of them drawn");
  }
  return option;
}

/// `by chance: go back 2 (1/4), stay (1/4) or roll again (1/2)`.
WrittenOption read_gamble(std::string_view text) {
  WrittenOption option{std::string(text), {}};
  std::string_view actions = trim(text.substr(by_chance.size()));
  if (actions.starts_with(':')) actions.remove_prefix(1);
  for (const auto group : split_options(actions)) {
    for (const auto item : split(group, ",")) option.actions.push_back(read_weighted_action(item));
  }
  if (option.actions.empty()) fail("an action is missing; {}", effect_forms);
  return option;
}

/// Adds the options of text in which any `or` after `by chance` belongs to the gamble.
void read_options(std::string_view text, std::vector<WrittenOption>& options) {
  const auto gamble = text.find(by_chance);
  auto plain = split_options(text.substr(0, gamble));
  if (gamble != std::string_view::npos && plain.back().empty()) plain.pop_back();
  std::ranges::transform(plain, std::back_inserter(options), read_option);
  if (gamble != std::string_view::npos) options.push_back(read_gamble(text.substr(gamble)));
}

/// Gives a bare number or group its verb.
std::string card_in_full(std::string_view card) {
  const auto weight = std::min(card.find_first_of(":("), card.size());
  const std::string_view head = trim(card.substr(0, weight));
  const std::string_view word = head.substr(0, head.find(' '));
  if (const auto number = parse_whole(word); number && word.front() != '+' && *number >= 0)
    return number == 0 ? fmt::format("stay{}", card.substr(weight))
                       : fmt::format("forward {}", card);
  if (word == "double")
    return fmt::format("next{} 2{}", head.substr(word.size()), card.substr(weight));
  const auto begins_it = [&](const auto& entry) {
    const auto after = head.substr(std::min(entry.first.size(), head.size()));
    return head.starts_with(entry.first) &&
           (after.empty() || after.front() < 'a' || after.front() > 'z');
  };
  const bool has_verb =
      std::ranges::count(names(Verb{}), word) > 0 || std::ranges::any_of(verb_phrases, begins_it);
  return fmt::format("{}{}", has_verb || head.empty() ? "" : "next ", card);
}

}  // namespace

std::vector<WrittenAction> read_cards(std::string_view text) {
  const std::string typed = lowercase(with_single_spaces(text));
  if (split_options(typed).size() > 1)
    fail("a card offers no choice; part the cards by commas, and use `pick` to draw several");
  std::vector<WrittenAction> cards;
  for (const auto card : split(typed, ",;"))
    cards.push_back(read_weighted_action(card_in_full(card)));
  if (cards.empty())
    fail("there are no cards; list them, as in 'red, green, blue' or '1, 2, back 2'");
  return cards;
}

std::vector<Rational> chances_of_actions(const std::vector<WrittenAction>& actions) {
  std::vector<Rational> weights;
  weights.reserve(actions.size());
  for (const WrittenAction& written : actions) weights.push_back(written.weight.value_or(1));
  // Beside whole counts, an action without one is a single card. Beside a chance such as 1/4, it
  // might as well be meant for all the rest.
  if (!std::ranges::all_of(weights, is_whole) &&
      std::ranges::any_of(actions, [](const WrittenAction& written) { return !written.weight; }))
    fail("only some actions have a weight; give one to each, as in 'forward 2:3, back 2:1'");
  return chances_by_weight(std::move(weights), "action");
}

std::vector<WrittenOption> read_effect(std::string_view text) {
  const std::string typed = lowercase(with_single_spaces(text));
  std::string_view rest = typed;
  if (rest.ends_with('.') || rest.ends_with('!')) rest.remove_suffix(1);
  if (constexpr std::string_view either = "either "; rest.starts_with(either))
    rest.remove_prefix(either.size());
  std::vector<WrittenOption> options;
  constexpr std::string_view between = "; or ";
  for (auto end = rest.find(between); end != std::string_view::npos; end = rest.find(between)) {
    read_options(rest.substr(0, end), options);
    rest.remove_prefix(end + between.size());
  }
  read_options(rest, options);
  return options;
}

}  // namespace ladders

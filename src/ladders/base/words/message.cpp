#include "ladders/base/words/message.hpp"

#include <algorithm>
#include <array>
#include <boost/algorithm/string/replace.hpp>
#include <cctype>

namespace ladders {
namespace {

// Control characters, which `printable` takes out of all users' text.
constexpr char option_begins = '\x01';
constexpr char key_begins = '\x02';
constexpr char mention_ends = '\x03';

/// A message around its first mention.
struct FirstMention {
  std::string_view before;
  /// Such as `games` or `games=1e6`. Empty if there is no mention.
  std::string_view text;
  std::string_view after;
  bool is_key = false;

  std::string_view name() const { return text.substr(0, text.find('=')); }
  std::string_view value() const { return text.substr(std::min(name().size() + 1, text.size())); }
};

FirstMention first_mention(std::string_view text) {
  const auto begin = std::min(text.find(option_begins), text.find(key_begins));
  const auto end = text.find(mention_ends, begin);
  if (end == std::string_view::npos) return {.before = text};
  return {text.substr(0, begin), text.substr(begin + 1, end - begin - 1), text.substr(end + 1),
          text[begin] == key_begins};
}

/// A mention that follows no rule, and how each `Spelling` has it.
struct Idiom {
  std::string_view mention;
  std::array<std::string_view, 3> spellings;
};

constexpr std::array<Idiom, 11> idioms{{
    {"details=true", {"`WriteOptions::details`", "--details", "to_text(details=True)"}},
    {"format=json", {"`Format::json`", "--format json", "to_json()"}},
    {"format=csv", {"`Format::csv`", "--format csv", "to_csv()"}},
    {"format=mtx", {"the matrix's `entries`", "--format mtx", "export()"}},
    {"input_format", {"`Game::parse`", "--input-format", "Game.parse(text, format=)"}},
    {"plot", {"`plot`", "ladders plot", "plot()"}},
    {"save", {"`Game::to_toml`", "-o board.toml", "game.save()"}},
    {"kind", {"`kind`", "the kind of plot", "kind="}},
    {"from", {"`from`", "--from", "from_="}},
    {"max_rounds", {"`max_rounds`", "--max-turns", "max_turns="}},
    {"frames", {"`turns`", "--turn", "turn="}},
}};

/// A value as code has it: a number or a truth value bare, and anything else in quotes.
std::string literal(std::string_view value) {
  const bool is_number = value.find_first_not_of("0123456789e-") == std::string_view::npos;
  const bool is_placeholder = value == "X" || value == "Y";
  const bool is_bare = is_number || is_placeholder || value == "true" || value == "false";
  return is_bare ? std::string(value) : fmt::format("\"{}\"", value);
}

std::string as_shell_word(std::string_view value) {
  const auto is_plain = [](char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 ||
           std::string_view("+,-./:_").find(letter) != std::string_view::npos;
  };
  if (std::ranges::all_of(value, is_plain)) return std::string(value);
  return fmt::format("'{}'", boost::replace_all_copy(std::string(value), "'", R"('\'')"));
}

std::string as_flag(std::string_view name, std::string_view value) {
  if (value == "false") return "--no-" + dashed(name);
  if (value == "true" || value.empty()) return "--" + dashed(name);
  return fmt::format("--{}{}{}", dashed(name), value.starts_with('-') ? '=' : ' ',
                     as_shell_word(value));
}

std::string as_keyword(std::string_view name, std::string_view value) {
  if (value == "true") return fmt::format("{}=True", name);
  if (value == "false") return fmt::format("{}=False", name);
  return fmt::format("{}={}", name, literal(value));
}

std::string as_key(std::string_view name, std::string_view value) {
  return value.empty() ? std::string(name) : fmt::format("{} = {}", name, literal(value));
}

std::string as_field(std::string_view name, std::string_view value) {
  return value.empty() ? fmt::format("`{}`", name) : fmt::format("`{} = {}`", name, value);
}

std::string spelled_mention(const FirstMention& found, Spelling spelling) {
  if (found.is_key) return as_key(found.name(), found.value());
  for (const Idiom& idiom : idioms) {
    if (idiom.mention == found.text)
      return std::string(idiom.spellings.at(static_cast<std::size_t>(spelling)));
  }
  if (spelling == Spelling::command_line) return as_flag(found.name(), found.value());
  if (spelling == Spelling::python) return as_keyword(found.name(), found.value());
  return as_field(found.name(), found.value());
}

}  // namespace

std::string mention(std::string_view option) {
  return fmt::format("{}{}{}", option_begins, option, mention_ends);
}

std::string format_message(fmt::string_view format, fmt::format_args arguments) {
  std::string marked(format.begin(), format.end());
  bool is_in_mention = false;
  for (char& letter : marked) {
    if (letter != '`') continue;
    letter = is_in_mention ? mention_ends : option_begins;
    is_in_mention = !is_in_mention;
  }
  return fmt::vformat(marked, arguments);
}

std::string in_terms_of_a_file(std::string text) {
  std::ranges::replace(text, option_begins, key_begins);
  return text;
}

std::string spelled(std::string_view text, Spelling spelling) {
  std::string result;
  while (!text.empty()) {
    const FirstMention found = first_mention(text);
    result += found.before;
    if (!found.text.empty()) result += spelled_mention(found, spelling);
    text = found.after;
  }
  return result;
}

std::vector<std::string> spelled_words(std::string_view text, Spelling spelling) {
  std::vector<std::string> words(1);
  while (!text.empty()) {
    const FirstMention found = first_mention(text);
    for (const char letter : found.before) {
      if (letter != ' ') words.back() += letter;
      if (letter == ' ' && !words.back().empty()) words.emplace_back();
    }
    if (!found.text.empty()) words.back() += spelled_mention(found, spelling);
    text = found.after;
  }
  if (words.back().empty()) words.pop_back();
  return words;
}

std::string dashed(std::string_view option) {
  std::string flag(option);
  std::ranges::replace(flag, '_', '-');
  return flag;
}

InputError::InputError(const std::string& message)
    : std::runtime_error(spelled(message, Spelling::cpp)),
      unspelled_(std::make_shared<const std::string>(message)) {}

std::string InputError::message(Spelling spelling) const { return spelled(*unspelled_, spelling); }

std::string InputError::option() const {
  // The option at fault leads a message, or follows its place in a file.
  const FirstMention found = first_mention(*unspelled_);
  const bool leads = found.before.empty() || found.before.ends_with(": ");
  if (!leads && !found.after.starts_with(':')) return {};
  // An idiom goes by the name that Python and the command line share.
  const std::string keyword = spelled(mention(found.name()), Spelling::python);
  return keyword.substr(0, keyword.find_last_not_of("_=") + 1);
}

const std::string& reason(const InputError& error) { return *error.unspelled_; }

}  // namespace ladders

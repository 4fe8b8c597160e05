#include "ladders/files/text/vocabulary.hpp"

#include <algorithm>
#include <array>
#include <unordered_map>

#include "ladders/base/words/words.hpp"

namespace ladders {
namespace {

constexpr auto synonyms = std::to_array<std::pair<Term, std::string_view>>({
    {Term::from, "from start begin source src origin"},
    {Term::to, "to end target dst dest destination"},
    {Term::before, "before previous prev old t0 var1"},
    {Term::current, "current"},
    {Term::after, "next after new t1 var2"},
    {Term::head, "head mouth"},
    {Term::tail, "tail"},
    {Term::top, "top"},
    {Term::bottom, "bottom foot base"},
    {Term::kind, "kind type"},
    {Term::ladder, "ladder ladders l"},
    {Term::snake, "snake snakes chute chutes slide slides s c"},
    {Term::jumps, "jumps snakes_and_ladders chutes_and_ladders"},
    {Term::squares,
     "squares size tiles cells board_size num_squares num_tiles num_cells total_squares"},
    {Term::side, "rows cols columns width height"},
    {Term::section, "rules board"},
    {Term::chance, "probability prob p chance"},
    {Term::count, "count freq frequency n"},
    {Term::weight, "weight value"},
    {Term::total, "total totals sum all grand_total row_total column_total"},
    {Term::missing, "na nan n/a #n/a null none"},
});

/// Most cells are, and looking up each would take longer than all the rest of reading.
bool is_figure(std::string_view name) { return std::ranges::all_of(name, is_digit); }

}  // namespace

std::string normal_name(std::string_view name) {
  std::string spaced;
  for (const char c : name) {
    const bool begins_word =
        c >= 'A' && c <= 'Z' && !spaced.empty() && spaced.back() >= 'a' && spaced.back() <= 'z';
    if (begins_word) spaced += ' ';
    spaced += c;
  }
  return fmt::to_string(fmt::join(split(lowercase(spaced), " \t_-."), "_"));
}

Term term_named(std::string_view name) {
  static const auto terms = [] {
    std::unordered_map<std::string_view, Term> by_word;
    for (const auto& [term, words] : synonyms) {
      for (const auto word : split(words, " ")) by_word[word] = term;
    }
    return by_word;
  }();
  if (is_figure(name)) return Term::unknown;
  auto found = terms.find(lowercase(trim(name)));
  if (found == terms.end()) found = terms.find(normal_name(name));
  return found == terms.end() ? Term::unknown : found->second;
}

Term term_within(std::string_view name, std::initializer_list<Term> wanted) {
  if (is_figure(name)) return Term::unknown;
  const auto is_wanted = [&](Term term) { return std::ranges::count(wanted, term) > 0; };
  if (const Term whole = term_named(name); whole != Term::unknown)
    return is_wanted(whole) ? whole : Term::unknown;
  constexpr std::size_t most_words = 3;
  const std::string normal = normal_name(name);
  const auto words = split(normal, "_");
  Term found = Term::unknown;
  for (const auto word : words) {
    // Other single letters mean something only by themselves.
    const Term term = word.size() > 1 || word == "n" ? term_named(word) : Term::unknown;
    if (!is_wanted(term)) continue;
    if (found != Term::unknown || words.size() > most_words) return Term::unknown;
    found = term;
  }
  return found;
}

int time_named(std::string_view name) {
  // Alone, `t1` says nothing: the other may be `t0` or `t2`.
  if (has_digit(name)) return 0;
  const Term term = term_within(name, {Term::from, Term::before, Term::to, Term::after});
  return term == Term::unknown ? 0 : term == Term::from || term == Term::before ? -1 : 1;
}

}  // namespace ladders

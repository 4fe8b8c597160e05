#include "ladders/io/vocabulary.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "ladders/base/words.hpp"

namespace ladders {
namespace {

constexpr auto synonyms = std::to_array<std::pair<Term, std::string_view>>({
    {Term::from, "from start begin source src origin"},
    {Term::to, "to end target dst dest destination"},
    {Term::before, "current before t0 var1"},
    {Term::after, "next after t1 var2"},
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
    {Term::weight, "probability prob p weight count freq frequency n value"},
    {Term::total, "total totals sum all grand_total row_total column_total"},
    {Term::missing, "na nan n/a #n/a null none"},
});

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
    std::map<std::string_view, Term> by_word;
    for (const auto& [term, words] : synonyms) {
      for (const auto word : split(words, " ")) by_word[word] = term;
    }
    return by_word;
  }();
  for (const std::string& spelling : {lowercase(trim(name)), normal_name(name)}) {
    if (const auto found = terms.find(spelling); found != terms.end()) return found->second;
  }
  return Term::unknown;
}

Term term_within(std::string_view name, const std::vector<Term>& wanted) {
  const auto is_wanted = [&](Term term) { return std::ranges::count(wanted, term) > 0; };
  if (const Term whole = term_named(name); whole != Term::unknown)
    return is_wanted(whole) ? whole : Term::unknown;
  constexpr std::size_t most_words = 3;
  const std::string normal = normal_name(name);
  const auto words = split(normal, "_");
  Term found = Term::unknown;
  for (const auto word : words) {
    // A single letter means something only by itself.
    const Term term = word.size() > 1 ? term_named(word) : Term::unknown;
    if (!is_wanted(term)) continue;
    if (found != Term::unknown || words.size() > most_words) return Term::unknown;
    found = term;
  }
  return found;
}

}  // namespace ladders

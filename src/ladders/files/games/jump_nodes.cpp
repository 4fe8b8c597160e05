// Jumps whose ends, or whose kind, have names.

#include <algorithm>
#include <functional>

#include "ladders/base/values/node_values.hpp"
#include "ladders/files/games/jump_text.hpp"

namespace ladders {
namespace {

bool is_upper(Term term) { return term == Term::head || term == Term::top; }
bool is_lower(Term term) { return term == Term::tail || term == Term::bottom; }

/// The names that are those of ends: as a whole or, failing that, by one of their words.
std::vector<std::pair<Term, std::size_t>> ends_among(const std::vector<std::string>& names) {
  const auto terms = {Term::from, Term::to, Term::head, Term::tail, Term::top, Term::bottom};
  std::vector<std::pair<Term, std::size_t>> ends;
  for (std::size_t place = 0; place < names.size(); ++place) {
    if (const Term term = term_within(names[place], terms); term != Term::unknown)
      ends.emplace_back(term, place);
  }
  const auto prefer = [&](const auto& is_better) {
    if (std::ranges::count_if(ends, is_better) >= 2) std::erase_if(ends, std::not_fn(is_better));
  };
  prefer([&](const auto& end) { return term_named(names[end.second]) == end.first; });
  prefer([](const auto& end) { return end.first == Term::from || end.first == Term::to; });
  return ends;
}

[[noreturn]] void refuse_missing_end(const std::vector<std::string>& keys) {
  for (const std::string& key : keys) {
    if (term_named(key) == Term::unknown) choose(key, word_list("from", "to", "kind"));
  }
  fail("a jump needs both 'from' and 'to'; add the missing one");
}

}  // namespace

JumpKind kind_named(std::string_view name) {
  const Term term = term_within(name, {Term::ladder, Term::snake});
  return term == Term::ladder  ? JumpKind::ladder
         : term == Term::snake ? JumpKind::snake
                               : JumpKind::either;
}

void check_direction(Jump jump, JumpKind kind) {
  if (kind == JumpKind::ladder && jump.to < jump.from)
    fail("the ladder from {} to {} goes down; swap its ends, or make it a snake", jump.from,
         jump.to);
  if (kind == JumpKind::snake && jump.to > jump.from)
    fail("the snake from {} to {} goes up; swap its ends, or make it a ladder", jump.from, jump.to);
}

std::optional<NamedEnds> NamedEnds::among(const std::vector<std::string>& names) {
  auto ends = ends_among(names);
  if (ends.size() > 2) {
    std::vector<std::string> quoted;
    quoted.reserve(ends.size());
    for (const auto& [term, place] : ends) quoted.push_back(in_quotes(names[place]));
    fail("an end is given twice in one jump, among {}; keep one 'from' and one 'to'",
         listed(quoted));
  }
  if (ends.size() < 2) return std::nullopt;
  // The first is `from`, or else what goes with `to`, or else the upper end.
  const auto rank = [](const auto& end) {
    return end.first == Term::from ? 0 : end.first == Term::to ? 3 : is_upper(end.first) ? 1 : 2;
  };
  if (rank(ends[0]) == rank(ends[1])) return std::nullopt;
  std::ranges::sort(ends, {}, rank);
  NamedEnds found;
  found.places = {ends[0].second, ends[1].second};
  found.terms_ = {ends[0].first, ends[1].first};
  found.kind_ = kind_named(names[found.places[0]]);
  return found;
}

Jump NamedEnds::jump(Square first, Square second, JumpKind kind) const {
  if (kind == JumpKind::either) kind = kind_;
  Jump jump{first, second};
  if (terms_ == std::array{Term::head, Term::tail}) {
    // People put a ladder's head at either end.
    if (kind == JumpKind::ladder) jump = {std::min(first, second), std::max(first, second)};
  } else if (is_upper(terms_[0]) && is_lower(terms_[1]) && kind != JumpKind::snake) {
    jump = {second, first};
    kind = JumpKind::ladder;
  }
  check_direction(jump, kind);
  return jump;
}

Jump jump_with_named_ends(const Node& map, JumpKind kind, Notes& notes) {
  std::vector<std::string> keys(map.children.size());
  std::ranges::transform(map.children, keys.begin(), &Node::key);
  const auto ends = NamedEnds::among(keys);
  if (!ends) refuse_missing_end(keys);
  JumpKind own_kind = JumpKind::either;
  for (std::size_t place = 0; place < keys.size(); ++place) {
    if (term_named(keys[place]) == Term::kind) {
      own_kind = kind_named(text_in(map.children[place]));
    } else if (term_named(keys[place]) == Term::chance) {
      fail(
          "a jump is always taken, so it has no {}; give the square an effect such as 'go 38:1, "
          "stay:2'",
          in_quotes(keys[place]));
    } else if (std::ranges::count(ends->places, place) == 0) {
      add_note(notes, fmt::format("the key {} of a jump means nothing here, and is ignored",
                                  in_quotes(keys[place])));
    }
  }
  const Jump jump =
      ends->jump(small_in(map.children[ends->places[0]]), small_in(map.children[ends->places[1]]),
                 own_kind == JumpKind::either ? kind : own_kind);
  check_direction(jump, kind);
  return jump;
}

Jump jump_in_entry(const Node& entry, JumpKind kind) {
  const Jump jump{small_number(entry.key), small_in(entry)};
  check_direction(jump, kind);
  return jump;
}

std::vector<WrittenJump> jumps_in_item(const Node& item, JumpKind kind, Notes& notes) {
  if (item.kind == Node::Kind::map) return {{jump_with_named_ends(item, kind, notes)}};
  if (item.kind == Node::Kind::scalar && std::holds_alternative<std::string>(item.scalar))
    return parse_pasted_jumps(text_in(item), kind, notes);
  if (item.children.size() != 2)
    fail("each jump in a list must be a pair of squares, as in [[1, 38], [16, 6]]");
  const Jump jump{small_in(item.children[0]), small_in(item.children[1])};
  check_direction(jump, kind);
  return {{jump}};
}

}  // namespace ladders

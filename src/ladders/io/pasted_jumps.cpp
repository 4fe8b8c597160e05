#include <algorithm>
#include <array>

#include "ladders/base/names.hpp"
#include "ladders/io/jump_text.hpp"

namespace ladders {
namespace {

constexpr std::string_view pasted_forms =
    "write jumps as in {1:38, 16:6}, [(1,38), (16,6)] or 1->38 16->6";

struct Token {
  enum class Kind { number, word, link, open, close, comma, end };

  Kind kind;
  std::string_view text;
};

bool is_digit(char c) { return c >= '0' && c <= '9'; }
bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_'; }

class Scanner {
 public:
  explicit Scanner(std::string_view text) : rest_(text) { advance(); }

  const Token& token() const { return token_; }
  bool accept(Token::Kind kind) {
    if (token_.kind != kind) return false;
    advance();
    return true;
  }
  std::string_view expect(Token::Kind kind, std::string_view what) {
    const Token found = token_;
    if (!accept(kind))
      fail("expected {} but found {}; {}", what,
           found.kind == Token::Kind::end ? "the end" : in_quotes(found.text), pasted_forms);
    return found.text;
  }
  Square square() { return small_number(expect(Token::Kind::number, "a square")); }

 private:
  bool skip_one_of(std::initializer_list<std::string_view> marks) {
    const auto* const found =
        std::ranges::find_if(marks, [&](std::string_view mark) { return rest_.starts_with(mark); });
    if (found != marks.end()) rest_.remove_prefix(found->size());
    return found != marks.end();
  }

  void skip_filler() {
    while (!rest_.empty() && !is_digit(rest_.front())) {
      if (rest_.starts_with('#')) rest_.remove_prefix(std::min(rest_.find('\n'), rest_.size()));
      if (!skip_one_of({" ", "\t", "\r", "\n", "\u00a0", "\"", "'", "“", "”", "‘", "’"})) break;
    }
  }

  Token::Kind scan() {
    const bool follows_square = token_.kind == Token::Kind::number;
    if (rest_.empty()) return Token::Kind::end;
    if (is_digit(rest_.front()) || is_letter(rest_.front()) ||
        (rest_.size() > 1 && rest_[0] == '-' && is_digit(rest_[1]) && !follows_square)) {
      const bool is_word = is_letter(rest_.front());
      do {
        rest_.remove_prefix(1);
      } while (!rest_.empty() &&
               (is_digit(rest_.front()) || is_letter(rest_.front()) || rest_.front() == '.'));
      return is_word ? Token::Kind::word : Token::Kind::number;
    }
    if (skip_one_of({":", "->", "=>", "→", "=", "-", "–"})) return Token::Kind::link;
    if (skip_one_of({",", ";"})) return Token::Kind::comma;
    if (skip_one_of({"{", "[", "("})) return Token::Kind::open;
    if (skip_one_of({"}", "]", ")"})) return Token::Kind::close;
    fail("cannot read {}; {}", in_quotes(rest_), pasted_forms);
  }

  void advance() {
    skip_filler();
    const std::string_view before = rest_;
    token_.kind = scan();
    token_.text = before.substr(0, before.size() - rest_.size());
  }

  std::string_view rest_;
  Token token_{Token::Kind::end, {}};
};

/// `from: 1, to: 38`, in either order, perhaps with a kind.
Jump named_ends(Scanner& scanner) {
  Node map{.kind = Node::Kind::map};
  while (scanner.token().kind == Token::Kind::word) {
    const auto key = scanner.expect(Token::Kind::word, "a key");
    scanner.expect(Token::Kind::link, "':'");
    const bool is_word = scanner.token().kind == Token::Kind::word;
    const auto value = scanner.expect(is_word ? Token::Kind::word : Token::Kind::number, "a value");
    map.children.push_back(Node::of(std::string(value)));
    map.children.back().key = key;
    scanner.accept(Token::Kind::comma);
  }
  return jump_with_named_ends(map);
}

/// A pair without a link between its squares must have its brackets to itself.
Jump two_squares(Scanner& scanner, bool follows_bracket) {
  const Square from = scanner.square();
  const bool is_linked = scanner.accept(Token::Kind::link);
  if (!is_linked && !follows_bracket)
    scanner.expect(Token::Kind::link, fmt::format("':' after {}", from));
  if (!is_linked) scanner.accept(Token::Kind::comma);
  const Square to = scanner.square();
  scanner.accept(Token::Kind::comma);
  if (!is_linked && scanner.token().kind != Token::Kind::close)
    scanner.expect(Token::Kind::close, "the end of the pair");
  return {from, to};
}

}  // namespace

JumpKind kind_named(std::string_view word) {
  const std::string name = lowercase(word);
  if (name == "ladder" || name == "ladders") return JumpKind::ladder;
  return name == "snake" || name == "snakes" || name == "chute" || name == "chutes"
             ? JumpKind::snake
             : JumpKind::either;
}

std::optional<int> end_named(std::string_view word) {
  constexpr auto synonyms =
      word_list("from", "to", "start", "end", "source", "target", "origin", "destination");
  const std::string name = lowercase(word);
  auto words = split(name, " _-");
  std::erase(words, "square");
  const auto* const found =
      words.size() == 1 ? std::ranges::find(synonyms, words.front()) : synonyms.end();
  return found == synonyms.end() ? std::nullopt
                                 : std::optional<int>((found - synonyms.begin()) % 2);
}

void check_direction(Jump jump, JumpKind kind) {
  if (kind == JumpKind::ladder && jump.to < jump.from)
    fail("the ladder from {} to {} goes down; swap its ends, or make it a snake", jump.from,
         jump.to);
  if (kind == JumpKind::snake && jump.to > jump.from)
    fail("the snake from {} to {} goes up; swap its ends, or make it a ladder", jump.from, jump.to);
}

std::vector<WrittenJump> parse_pasted_jumps(std::string_view text) {
  Scanner scanner(text);
  // The name of the variable may have been pasted along.
  if (scanner.token().kind == Token::Kind::word) {
    const auto word = scanner.expect(Token::Kind::word, "a name");
    if (!scanner.accept(Token::Kind::link))
      fail("cannot read {}; {}", in_quotes(word), pasted_forms);
  }
  std::vector<WrittenJump> jumps;
  std::int64_t depth = 0;
  for (bool follows_bracket = false; scanner.token().kind != Token::Kind::end;) {
    const bool opens = scanner.accept(Token::Kind::open);
    if (opens) {
      ++depth;
    } else if (scanner.accept(Token::Kind::close)) {
      if (--depth < 0) break;
    } else if (scanner.token().kind == Token::Kind::word && follows_bracket) {
      jumps.push_back({named_ends(scanner)});
    } else if (!scanner.accept(Token::Kind::comma)) {
      jumps.push_back({two_squares(scanner, follows_bracket)});
    }
    follows_bracket = opens;
  }
  if (depth != 0)
    fail("the brackets do not match; check that all of the jumps were pasted, in quotes");
  return jumps;
}

}  // namespace ladders

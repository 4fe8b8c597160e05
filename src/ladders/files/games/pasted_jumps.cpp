#include <algorithm>
#include <array>

#include "ladders/base/words/names.hpp"
#include "ladders/base/words/words.hpp"
#include "ladders/files/games/jump_text.hpp"

namespace ladders {
namespace {

constexpr std::string_view pasted_forms =
    "write jumps as in {1:38, 16:6}, [(1,38), (16,6)] or 1->38 16->6";

struct Token {
  enum class Kind { number, word, link, open, close, comma, end };

  Kind kind;
  std::string_view text;
};

bool begins_with_digit(std::string_view text) { return !text.empty() && is_digit(text.front()); }
bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_'; }

class Scanner {
 public:
  explicit Scanner(std::string_view text) : rest_(text) { advance(); }

  const Token& token() const { return token_; }
  /// Whether a line has ended since the last token.
  bool is_on_new_line() const { return is_on_new_line_; }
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
      if (rest_.starts_with('#') || rest_.starts_with("//"))
        rest_.remove_prefix(std::min(rest_.find('\n'), rest_.size()));
      if (!skip_one_of({" ", "\t", "\r", "\n", "\u00a0", "\"", "'", "“", "”", "‘", "’"})) break;
    }
  }

  Token::Kind scan() {
    const bool follows_square = token_.kind == Token::Kind::number;
    if (rest_.empty()) return Token::Kind::end;
    if (is_digit(rest_.front()) || is_letter(rest_.front()) ||
        (rest_.size() > 1 && rest_[0] == '-' && is_digit(rest_[1]) && !follows_square)) {
      const bool is_word = is_letter(rest_.front());
      const char* const begin = rest_.data();
      do {
        rest_.remove_prefix(1);
      } while (!rest_.empty() &&
               (is_digit(rest_.front()) || is_letter(rest_.front()) || rest_.front() == '.'));
      if (!is_word) return Token::Kind::number;
      const std::string_view word(begin, rest_.data());
      return follows_square && lowercase(word) == "to" && begins_with_digit(trim(rest_))
                 ? Token::Kind::link
                 : Token::Kind::word;
    }
    if (skip_one_of({":", "->", "=>", "→", "=", "-", "–"})) return Token::Kind::link;
    if (skip_one_of({",", ";"})) return Token::Kind::comma;
    if (skip_one_of({"{", "[", "("})) return Token::Kind::open;
    if (skip_one_of({"}", "]", ")"})) return Token::Kind::close;
    fail("cannot read {}; {}", in_quotes(rest_), pasted_forms);
  }

  void advance() {
    const char* const last_end = rest_.data();
    skip_filler();
    const std::string_view before = rest_;
    is_on_new_line_ =
        std::string_view(last_end, before.data()).find_first_of("\r\n") != std::string_view::npos;
    token_.kind = scan();
    token_.text = before.substr(0, before.size() - rest_.size());
  }

  std::string_view rest_;
  Token token_{Token::Kind::end, {}};
  bool is_on_new_line_ = false;
};

/// `from: 1, to: 38`, in either order, perhaps with a kind.
Jump named_ends(Scanner& scanner, JumpKind kind, Notes& notes) {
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
  return jump_with_named_ends(map, kind, notes);
}

/// What stands between a square and the next: a comma, a semicolon, a line break or a space.
char gap_before(const Scanner& scanner) {
  if (scanner.is_on_new_line()) return '\n';
  if (scanner.token().kind != Token::Kind::comma) return ' ';
  Scanner after = scanner;
  after.accept(Token::Kind::comma);
  return after.is_on_new_line() ? '\n' : scanner.token().text.front();
}

/// Without a link, it must be plain where the pair ends: at its own bracket, or at another gap than
/// the one within it. A flat list of numbers could be all the first squares and then all the last.
Jump two_squares(Scanner& scanner, bool follows_bracket) {
  const Square from = scanner.square();
  if (scanner.accept(Token::Kind::link)) return {from, scanner.square()};
  const char within = gap_before(scanner);
  if (within == '\n' && !follows_bracket) refuse_setting_among_jumps(std::to_string(from));
  scanner.accept(Token::Kind::comma);
  const Square to = scanner.square();
  const char after = gap_before(scanner);
  scanner.accept(Token::Kind::comma);
  const auto next = scanner.token().kind;
  if (next == Token::Kind::link || (next == Token::Kind::number && after == within))
    fail("cannot tell which squares go together after {} and {}; {}", from, to, pasted_forms);
  return {from, to};
}

/// Takes a name such as `const snakes =` or `"ladders":`, which was pasted along with its jumps.
std::optional<JumpKind> take_name(Scanner& scanner, bool is_within_brackets) {
  Scanner after = scanner;
  std::string_view name;
  while (after.token().kind == Token::Kind::word) name = after.expect(Token::Kind::word, "a name");
  if (name.empty() || !after.accept(Token::Kind::link)) return std::nullopt;
  if (is_size(name) && after.token().kind == Token::Kind::number) refuse_setting_among_jumps(name);
  if (is_within_brackets && after.token().kind != Token::Kind::open) return std::nullopt;
  scanner = after;
  return kind_named(name);
}

}  // namespace

std::vector<WrittenJump> parse_pasted_jumps(std::string_view text, JumpKind kind, Notes& notes) {
  Scanner scanner(text);
  std::vector<WrittenJump> jumps;
  JumpKind named_kind = JumpKind::either;
  const auto add = [&](Jump jump) {
    check_direction(jump, named_kind);
    check_direction(jump, kind);
    jumps.push_back({jump});
  };
  std::int64_t depth = 0;
  for (bool follows_bracket = false; scanner.token().kind != Token::Kind::end;) {
    const bool opens = scanner.accept(Token::Kind::open);
    if (opens) {
      ++depth;
    } else if (scanner.accept(Token::Kind::close)) {
      if (--depth < 0) break;
    } else if (const auto name = take_name(scanner, depth > 0)) {
      named_kind = *name;
    } else if (scanner.token().kind == Token::Kind::word) {
      if (!follows_bracket)
        fail("cannot read {}; {}", in_quotes(scanner.token().text), pasted_forms);
      add(named_ends(scanner, named_kind == JumpKind::either ? kind : named_kind, notes));
    } else if (!scanner.accept(Token::Kind::comma)) {
      add(two_squares(scanner, follows_bracket));
    }
    follows_bracket = opens;
  }
  if (depth != 0)
    fail("the brackets do not match; check that all of the jumps were pasted, in quotes");
  return jumps;
}

}  // namespace ladders

#include "ladders/front/commands/replacing.hpp"

#include <algorithm>

#include "ladders/files/games/game_draft.hpp"
#include "ladders/files/text/documents.hpp"
#include "ladders/files/text/text_file.hpp"
#include "ladders/presentation/data/writers.hpp"
#include "ladders/presentation/report/seal.hpp"

namespace ladders {
namespace {

/// Nothing if no file is there, or if it is a device or a pipe, which is never replaced.
std::string bytes_to_lose(const std::filesystem::path& file) {
  std::error_code error;
  return std::filesystem::is_regular_file(file, error) ? read_bytes(file) : "";
}

template <class Read>
bool is_accepted(const Read& read) {
  try {
    read();
    return true;
  } catch (const InputError&) {
    return false;
  }
}

std::ptrdiff_t hash_signs_in(const Node& node) {
  std::ptrdiff_t count = std::ranges::count(node.key, '#');
  if (const auto* text = std::get_if<std::string>(&node.scalar))
    count += std::ranges::count(*text, '#');
  for (const Node& child : node.children) count += hash_signs_in(child);
  return count;
}

constexpr std::string_view before_remark = "# ladders design: \"";
constexpr std::string_view after_remark = "\"";

/// The remark is of that board alone, and should go when the board changes.
std::string_view without_design_comment(std::string_view toml) {
  const std::string_view line = toml.substr(0, toml.find_first_of("\r\n"));
  const bool is_own = line.starts_with(before_remark) && line.ends_with(after_remark) &&
                      std::ranges::count(line, '"') == 2;
  return toml.substr(is_own ? line.size() : 0);
}

/// The parser drops comments, so they are the hash signs that are in none of its keys and strings.
bool has_comments(std::string_view toml) {
  return std::ranges::count(toml, '#') > hash_signs_in(parse_toml(toml, ""));
}

bool has_ignored_parts(std::string_view toml) {
  bool has_warned = false;
  const Context context{.warn = [&](const std::string& /*message*/) { has_warned = true; }};
  return is_accepted([&] { Game::parse(toml, GameFormat::toml, context); }) && has_warned;
}

}  // namespace

std::string design_comment(std::string_view remark) {
  return fmt::format("{}{}{}\n", before_remark, remark, after_remark);
}

bool is_game_file(const std::filesystem::path& file) {
  std::error_code error;
  const auto real = std::filesystem::canonical(file, error);
  return std::filesystem::is_regular_file(real, error) &&
         is_accepted([&] { GameDraft::from_file(real); });
}

void require_game_replaceable(const std::filesystem::path& file) {
  const std::string bytes = bytes_to_lose(file);
  if (trim(bytes).empty()) return;
  const auto refuse = [&](std::string_view cause) {
    fail("{} {}; choose another name", in_quotes(file.string()), cause);
  };
  if (!is_accepted([&] { GameDraft(bytes, GameFormat::toml, ""); }))
    refuse("holds a game in another form than TOML, and would be overwritten");
  const std::string_view toml = as_text(bytes, "");
  if (has_comments(without_design_comment(toml))) refuse("has comments, which would be lost");
  if (has_ignored_parts(toml)) refuse("has parts that Ladders ignores, which would be lost");
}

void require_report_replaceable(const std::filesystem::path& file, std::string_view option) {
  if (const std::string page = bytes_to_lose(file); !page.empty() && !is_untouched_report(page))
    fail(
        "{} is not a report as Ladders wrote it, and would be overwritten; move it, or name the "
        "file to write with {}",
        in_quotes(file.string()), option);
}

void require_labels_replaceable(const std::filesystem::path& file) {
  if (const std::string text = bytes_to_lose(file); !text.empty() && !has_only_own_labels(text))
    fail(
        "the labels would overwrite {}, which is not as Ladders wrote it; move it, or choose "
        "another name",
        in_quotes(file.string()));
}

}  // namespace ladders

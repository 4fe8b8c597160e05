#pragma once

// Files that may be replaced only if that loses nothing. Each function throws `InputError` if the
// file is there and holds something that Ladders could not write again.

#include <filesystem>
#include <string_view>

namespace ladders {

/// The first line of a designed game file: the one comment that may be lost.
std::string design_comment(std::string_view remark);
/// Whether Ladders can read a game from it, be that sound or not.
bool is_game_file(const std::filesystem::path& file);
/// For a game file that is to be saved again as TOML.
void require_game_replaceable(const std::filesystem::path& file);
/// For a report that was given no name. `option` is the way to give it one.
void require_report_replaceable(const std::filesystem::path& file, std::string_view option);
/// For the file of labels beside an exported chain.
void require_labels_replaceable(const std::filesystem::path& file);

}  // namespace ladders

#pragma once

#include <iosfwd>
#include <map>

#include "ladders/io/arguments.hpp"
#include "ladders/io/jump_text.hpp"
#include "ladders/io/node.hpp"

namespace ladders {

/// The version of the game file format that is written, and the newest that is read.
inline constexpr int game_file_format = 1;

/// A game on its way from a file and options to being checked. Remembers where each setting and
/// jump was written, so that a fault found at the end can be blamed on its place.
class GameDraft {
 public:
  explicit GameDraft(Game game = {});
  /// `name` is for messages.
  GameDraft(std::string_view bytes, GameFormat format, const std::string& name);
  /// Without a format, the file's extension chooses one.
  static GameDraft from_file(const std::filesystem::path& file,
                             std::optional<GameFormat> format = {});
  /// A built-in game, a file, or `-` for `input`.
  static GameDraft from_source(const std::string& source, std::optional<GameFormat> format,
                               std::istream& input);

  /// Applies the options that every game command takes.
  void apply(const Arguments& arguments);
  /// Throws `InputError` if the game is not sound.
  Game finish() &&;

 private:
  struct Source {
    std::string name;
    std::vector<WrittenJump> jumps;
  };

  void read_settings(const Node& map, const std::string& name, bool is_rules);
  void set(const std::string& key, const Node& value, const std::string& place);
  void add_jumps(const Node& value, JumpKind kind, const std::string& name);
  void remove_jumps(const std::vector<Square>& squares);
  std::string place_of(const Jump& jump) const;

  Game game_;
  std::vector<Source> sources_;
  /// By key.
  std::map<std::string, std::string, std::less<>> places_;
};

}  // namespace ladders

#pragma once

#include <iosfwd>
#include <map>

#include "ladders/base/values/option.hpp"
#include "ladders/files/games/arguments.hpp"
#include "ladders/files/games/jump_text.hpp"

namespace ladders {

/// The options that `GameDraft::apply` takes: those of the board, and those of the rules.
std::vector<Option> board_options();
std::vector<Option> rule_options();

/// The format that a file's extension stands for. Throws `InputError` for one that is not read.
GameFormat game_format_of(const std::filesystem::path& file);

inline constexpr auto jump_keys = word_list("jumps", "ladders", "snakes");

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

  Square squares() const { return game_.squares; }
  /// Applies the options that every game command takes. A null value restores the default.
  void apply(const Arguments& arguments);
  /// If `squares` has cut the board short of some of the game's own jumps, drops those, and says
  /// so.
  bool drop_jumps_past_end(const Arguments& arguments);
  /// Throws `InputError` if the game is not sound, and otherwise warns of what was passed over.
  Game finish(const Context& context = {}) &&;

 private:
  /// Some jumps, and where they come from.
  struct Source {
    /// A file's name, the `mention` of an option, or words for the game that was begun with.
    std::string name;
    bool is_file = false;
    std::vector<WrittenJump> jumps;
    bool is_option = false;
  };

  void read_file(std::string_view text, GameFormat format, const std::string& name);
  void read_keys(const Node& map, const std::string& file, bool is_section, Arguments& settings);
  /// `file` is empty if they are options.
  void set_all(const Arguments& given, const std::string& file);
  void read_jumps(const Node& value, std::string_view key, Source source);
  void remove_jumps(const std::vector<Square>& squares);
  void add_jumps(const Node& value);
  /// A built-in name stands for its jumps.
  void forget_built_in_name(const Arguments& arguments);
  [[noreturn]] void blame_source(const Jump& jump, const std::string& fault) const;
  [[noreturn]] void blame_setting(const InputError& error, std::optional<Square> square) const;

  Game game_;
  std::vector<Source> sources_;
  Notes notes_;
  /// Whether the file gave its format, as every one that Ladders saves does.
  bool has_format_ = false;
  /// Where a file gave a setting.
  struct Place {
    std::string file;
    std::uint32_t line;
    /// By square, for a setting such as `effects`.
    std::map<Square, std::uint32_t> lines;
  };
  /// By key.
  std::map<std::string, Place, std::less<>> places_;
};

}  // namespace ladders

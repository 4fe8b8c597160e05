#pragma once

// The one table of a game's settings, but for its jumps. Files, the command line and Python read a
// game by it; JSON and TOML are written from it; and the checks and the wording of rules are in it.

#include <span>

#include "ladders/base/values/option.hpp"
#include "ladders/rules/settings/setting_access.hpp"

namespace ladders {

/// The version of the game file format that is written. Every older one is read too.
inline constexpr int game_file_format = 2;

struct Setting {
  /// Its key in a file, which is also the name of its option.
  Option option;
  SettingAccess access;
  /// If the setting is set: puts it in order, and throws `InputError` if it is unsound.
  void (*check)(Game& game) = nullptr;
  /// If it is set: tells a player what it does. Empty if that goes without saying.
  std::string (*sentence)(const Game& game) = nullptr;
  /// If it is not set: the value to write all the same, or null.
  Node (*implied)(const Game& game) = nullptr;

  /// What files and JSON hold for it; null if they leave it out.
  Node written(const Game& game) const;
};

/// In the order in which they are read, checked and written.
std::span<const Setting> game_settings();

/// A sentence for the start and for each house rule, where they are not those of the plain game.
std::vector<std::string> house_rule_sentences(const Game& game);

/// Sets the game's dice. House rules keep those of their values that some dice can still show.
/// False if that leaves a waiting piece none on which to enter.
bool change_dice(Game& game, const Dice& dice);

}  // namespace ladders

#pragma once

// Reads and writes a field of `Game` or of `Rules` by its type, so that a setting need only name
// it.

#include "ladders/base/values/node_values.hpp"

namespace ladders {

struct SettingAccess {
  /// Whether the field is in `Rules`, and so under `[rules]` in a file.
  bool is_rule;

  /// A null value sets the default.
  void (*read)(Game& game, const Node& value);
  /// False for an empty list, a flag that is off, an optional without a value and squares that are
  /// shared.
  bool (*is_set)(const Game& game);
  /// The value of a field that is set.
  Node (*value)(const Game& game);
};

namespace setting_access {

template <class Type, class AnyGame>
auto& field_of(AnyGame& game, Type Game::*member) {
  return game.*member;
}
template <class Type, class AnyGame>
auto& field_of(AnyGame& game, Type Rules::*member) {
  return game.rules.*member;
}

template <class Type>
inline constexpr bool is_by_square = false;
template <class Item>
inline constexpr bool is_by_square<std::map<Square, Item>> = true;

template <class Type>
bool is_set(const Type& field) {
  if constexpr (is_optional<Type> || std::same_as<Type, bool>) {
    return static_cast<bool>(field);
  } else if constexpr (std::same_as<Type, std::vector<int>> || is_by_square<Type>) {
    return !field.empty();
  } else if constexpr (std::same_as<Type, Occupied>) {
    return field != Occupied::share;
  } else {
    return true;
  }
}

template <class Type>
Node node_of(const Type& field) {
  if constexpr (is_optional<Type>) {
    return node_of(field.value());
  } else if constexpr (std::is_enum_v<Type>) {
    return Node::of(name_of(field));
  } else if constexpr (std::same_as<Type, Dice>) {
    return Node::of(field.text());
  } else if constexpr (std::same_as<Type, std::vector<int>>) {
    Node list{.kind = Node::Kind::list};
    for (const int item : field) list.children.push_back(node_of(item));
    return list;
  } else if constexpr (is_by_square<Type>) {
    Node map{.kind = Node::Kind::map};
    map.children.reserve(field.size());
    for (const auto& [square, item] : field)
      map.children.emplace_back(node_of(item)).key = std::to_string(square);
    return map;
  } else {
    return Node::of(field);
  }
}

template <class Type>
void read_into(Type& field, const Node& value) {
  field = value_in<Type>(value);
}
/// A map by square sets the squares given, and keeps the rest. An empty or null entry clears one.
void read_into(std::map<Square, std::string>& texts, const Node& value);
void read_into(std::map<Square, Dice>& dice, const Node& value);

}  // namespace setting_access

template <auto Member>
constexpr SettingAccess access_to() {
  using setting_access::field_of;
  using Type = std::remove_cvref_t<decltype(field_of(std::declval<Game&>(), Member))>;
  return {
      .is_rule = std::same_as<decltype(Member), Type Rules::*>,

      .read =
          [](Game& game, const Node& value) {
            if (value.kind == Node::Kind::null) {
              const Game plain;
              field_of(game, Member) = field_of(plain, Member);
            } else {
              setting_access::read_into(field_of(game, Member), value);
            }
          },
      .is_set = [](const Game& game) { return setting_access::is_set(field_of(game, Member)); },
      .value = [](const Game& game) { return setting_access::node_of(field_of(game, Member)); }};
}

}  // namespace ladders

#pragma once

// Reads and writes a field of `Game` or of `Rules` by its type, so that a setting need only name
// it.

#include "ladders/base/values/node_values.hpp"
#include "ladders/rules/settings/settings.hpp"

namespace ladders {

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
inline constexpr bool is_list = false;
template <class Item>
inline constexpr bool is_list<std::vector<Item>> = true;

template <class Type>
Node node_of(const Type& field) {
  if constexpr (is_optional<Type>) {
    return node_of(field.value());
  } else if constexpr (std::is_enum_v<Type>) {
    return Node::of(name_of(field));
  } else if constexpr (std::same_as<Type, Dice>) {
    return Node::of(field.text());
  } else if constexpr (is_list<Type>) {
    Node list{.kind = Node::Kind::list};
    for (const auto& item : field) list.children.push_back(node_of(item));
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

/// False for an empty list, a flag that is off and an optional without a value.
template <class Type>
bool is_set(const Type& field) {
  if constexpr (is_optional<Type> || std::same_as<Type, bool>) {
    return static_cast<bool>(field);
  } else if constexpr (is_list<Type> || is_by_square<Type>) {
    return !field.empty();
  } else {
    return true;
  }
}

template <class Type>
void read_into(Type& field, const Node& value) {
  field = value_in<Type>(value);
}
/// A map by square sets the squares given, and keeps the rest. An empty or null entry clears one.
void read_into(std::map<Square, std::string>& texts, const Node& value);
void read_into(std::map<Square, Dice>& dice, const Node& value);
/// In one text, paths are parted by semicolons or lines or, if there are none, by commas.
void read_into(std::vector<std::string>& paths, const Node& value);

template <auto Member>
void read_field(Game& game, const Node& value) {
  if (value.kind != Node::Kind::null) return read_into(field_of(game, Member), value);
  const Game plain;
  field_of(game, Member) = field_of(plain, Member);
}

template <auto Member>
Node written_field(const Game& game) {
  const auto& field = field_of(game, Member);
  return is_set(field) ? node_of(field) : Node();
}

template <class Type, class Owner>
constexpr bool is_in_rules(Type Owner::* /*member*/) {
  return std::same_as<Owner, Rules>;
}

}  // namespace setting_access

template <auto Member>
constexpr Setting setting_of(Option option,
                             Node (*written)(const Game&) = setting_access::written_field<Member>) {
  return {option, setting_access::is_in_rules(Member), setting_access::read_field<Member>, written};
}

}  // namespace ladders

#pragma once

#include <algorithm>
#include <concepts>
#include <functional>
#include <string>
#include <variant>
#include <vector>

#include "ladders/number.hpp"

namespace ladders {

struct Value;
/// A template only so that it can be defined before `Value`, which holds it.
template <class Content>
struct Keyed {
  std::string key;
  Content value;
};
using Field = Keyed<Value>;
using List = std::vector<Value>;
using Object = std::vector<Field>;

/// The square of a piece that waits to enter.
struct Waiting {};

// The next three are made an item at a time, so that long results stream out. They refer to the
// result that they describe.

struct Sequence {
  std::size_t size = 0;
  std::function<Value(std::size_t)> item;
};

/// A map whose keys are data, and not names from the interface.
struct Mapping {
  std::size_t size = 0;
  std::function<Field(std::size_t)> entry;
};

struct Table {
  std::vector<std::string> columns;
  std::size_t size = 0;
  std::function<List(std::size_t)> row;
};

/// A result in the shape of its JSON. JSON, CSV and Python's objects are all made from this.
struct Value {
  std::variant<std::monostate, Waiting, bool, std::int64_t, std::uint64_t, Number, std::string,
               List, Object, Sequence, Mapping, Table>
      data;

  Value() = default;
  template <class Content>
  requires(!std::integral<Content> && !std::same_as<Content, Value> &&
           std::constructible_from<decltype(data), Content>) Value(Content content)
      : data(std::move(content)) {}
  template <std::integral Whole>
  Value(Whole whole)
      : data(std::conditional_t<std::same_as<Whole, bool> || std::same_as<Whole, std::uint64_t>,
                                Whole, std::int64_t>{whole}) {}
  template <class Content>
  Value(const std::optional<Content>& maybe) : Value(maybe ? Value(*maybe) : Value()) {}

  /// Whether this is a number that no double can hold, whose key is left out.
  bool is_left_out() const {
    const auto* number = std::get_if<Number>(&data);
    return number != nullptr && number->exact() == nullptr && number->log10_beyond_range();
  }
};

template <class Item, class Describe>
Sequence sequence_of(const std::vector<Item>& items, Describe describe) {
  return {items.size(), [&items, describe](std::size_t i) { return Value(describe(items[i])); }};
}

template <class Item>
Sequence sequence_of(const std::vector<Item>& items) {
  return sequence_of(items, std::identity{});
}

template <class Item, class Describe>
Mapping mapping_of(const std::vector<Item>& items, Describe describe) {
  return {items.size(), [&items, describe](std::size_t i) -> Field { return describe(items[i]); }};
}

template <class Item, class Describe>
Table table_of(const std::vector<Item>& items, std::vector<std::string> columns,
               Describe describe) {
  return {std::move(columns), items.size(),
          [&items, describe](std::size_t i) -> List { return describe(items[i]); }};
}

/// Its columns are the keys of its first row, which it must have. A later row may stop short.
inline Table table_of_objects(std::size_t size, const std::function<Object(std::size_t)>& object) {
  Table table{.size = size};
  for (Field& field : object(0)) table.columns.push_back(std::move(field.key));
  table.row = [object, width = table.columns.size()](std::size_t i) {
    List row;
    row.reserve(width);
    for (Field& field : object(i)) row.push_back(std::move(field.value));
    row.resize(width);
    return row;
  };
  return table;
}

/// Adds `more` at the end of `items`.
template <class Item>
void append(std::vector<Item>& items, std::type_identity_t<std::vector<Item>> more) {
  std::ranges::move(more, std::back_inserter(items));
}

template <class... Visitors>
struct Overloaded : Visitors... {
  using Visitors::operator()...;
};
template <class... Visitors>
Overloaded(Visitors...) -> Overloaded<Visitors...>;

}  // namespace ladders

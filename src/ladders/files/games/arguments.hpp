#pragma once

#include <map>
#include <optional>

#include "ladders/base/values/node_values.hpp"

namespace ladders {

/// The options that were given, by `Option::name`. Every front end comes through here, so they all
/// take the same forms and give the same messages.
class Arguments {
 public:
  void set(std::string_view name, Node value) { values_[std::string(name)] = std::move(value); }
  void erase(std::string_view name) { values_.erase(std::string(name)); }

  bool has(std::string_view name) const { return values_.contains(name); }
  /// Null if the option was not given.
  const Node* find(std::string_view name) const {
    const auto found = values_.find(name);
    return found != values_.end() ? &found->second : nullptr;
  }
  /// `parse` of the option's value, if it was given. Its errors name the option.
  template <class Parse>
  auto read(std::string_view name, const Parse& parse) const
      -> std::optional<decltype(parse(Node()))> {
    const Node* const value = find(name);
    if (value == nullptr) return std::nullopt;
    return at_place(mention(name), [&] { return parse(*value); });
  }
  template <class T>
  std::optional<T> get(std::string_view name) const {
    return read(name, value_in<T>);
  }

 private:
  std::map<std::string, Node, std::less<>> values_;
};

}  // namespace ladders

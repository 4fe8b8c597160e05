#pragma once

// The value that a `Node` stands for. Each takes a value of its own type, or text that reads as
// one, and otherwise throws `InputError`.

#include <concepts>
#include <filesystem>
#include <optional>

#include "ladders/base/values/node.hpp"
#include "ladders/base/words/names.hpp"

namespace ladders {

/// Any scalar, as it would be typed.
std::string text_in(const Node& node);
/// Of a scalar, or of the items of a list, or of those of a map as `key:value`.
std::string joined_text_in(const Node& node, std::string_view separator);
bool truth_in(const Node& node);
std::int64_t whole_in(const Node& node);
/// A whole number that fits an `int`, such as a square or a face.
int small_in(const Node& node);
std::uint64_t seed_in(const Node& node);
double real_in(const Node& node);
/// Throws `InputError` on text such as `6`, which could mean two kinds of dice.
void refuse_bare_number_as_dice(std::string_view text);
/// Faces as a list, weights as a map, or any text that `Dice` reads.
Dice dice_in(const Node& node);

/// The scalars of a list, or of text such as `7, 50`.
std::vector<Node> items_in(const Node& node);
/// Without the spaces around each plus sign, which would part the items of text such as `2 + 2, 7`.
Node with_tight_sums(Node node);
/// Whether an item is text such as `2+2`.
bool is_sum(const Node& item);
/// Those items as whole numbers; one such as `0..300` is a range of them.
std::vector<std::int64_t> wholes_in(const Node& node);
std::vector<int> smalls_in(const Node& node);

template <class T>
inline constexpr bool is_optional = false;
template <class T>
inline constexpr bool is_optional<std::optional<T>> = true;

/// Whichever of those gives a `T`.
template <class T>
T value_in(const Node& node) {
  if constexpr (is_optional<T>) {
    return value_in<typename T::value_type>(node);
  } else if constexpr (std::is_enum_v<T>) {
    return named<T>(text_in(node));
  } else if constexpr (std::same_as<T, bool>) {
    return truth_in(node);
  } else if constexpr (std::same_as<T, int>) {
    return small_in(node);
  } else if constexpr (std::same_as<T, std::int64_t>) {
    return whole_in(node);
  } else if constexpr (std::same_as<T, std::uint64_t>) {
    return seed_in(node);
  } else if constexpr (std::same_as<T, double>) {
    return real_in(node);
  } else if constexpr (std::same_as<T, Dice>) {
    return dice_in(node);
  } else if constexpr (std::same_as<T, std::vector<int>>) {
    return smalls_in(node);
  } else if constexpr (std::same_as<T, std::vector<std::int64_t>>) {
    return wholes_in(node);
  } else if constexpr (std::constructible_from<T, std::string>) {
    return text_in(node);
  } else {
    T values;
    for (const Node& item : items_in(node))
      values.push_back(value_in<typename T::value_type>(item));
    return values;
  }
}

}  // namespace ladders

#pragma once

#include <algorithm>
#include <functional>
#include <map>
#include <optional>

#include "ladders/base/names.hpp"

namespace ladders {

inline std::string underscored(std::string_view flag) {
  std::string option(flag);
  std::ranges::replace(option, '-', '_');
  return option;
}

/// Options as they were typed, by their names without the dashes. The command line and Python both
/// come through here, so they take the same forms and give the same messages.
class Arguments {
 public:
  using Texts = std::map<std::string, std::string, std::less<>>;

  explicit Arguments(Texts texts = {}) : texts_(std::move(texts)) {}

  bool has(std::string_view name) const { return texts_.contains(name); }
  /// `parse` of the option's text, if it was given. Its errors name the option.
  template <class Parse>
  auto read(std::string_view name, const Parse& parse) const
      -> std::optional<decltype(parse(name))> {
    const auto found = texts_.find(name);
    if (found == texts_.end()) return std::nullopt;
    return at_place(mention(underscored(name)),
                    [&] { return parse(std::string_view(found->second)); });
  }
  std::optional<std::string> text(std::string_view name) const {
    return read(name, [](std::string_view text) { return std::string(text); });
  }
  bool flag(std::string_view name) const;

 private:
  Texts texts_;
};

bool truth_value(std::string_view text);
double real_number(std::string_view text);
/// Reads `7,50,100`, `0..300` or a mix of the two.
std::vector<std::int64_t> whole_numbers(std::string_view text);
std::vector<int> small_numbers(std::string_view text);

/// The options of a command, for each of the structs in options.hpp and for `MatrixReading`.
template <class Options>
Options read_options(const Arguments& arguments);

}  // namespace ladders

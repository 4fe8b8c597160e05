#pragma once

#include <functional>
#include <memory>
#include <ostream>

#include "ladders/front/api/write.hpp"

namespace ladders {

/// What a command found, in the forms that a front end may ask for. Those that it lacks are empty.
struct Answer {
  /// The game that it is about.
  std::shared_ptr<const Game> game;
  std::function<Object()> describe;
  /// In one of the command's formats.
  std::function<void(std::ostream&, std::string_view format, TextStyle)> write;
  /// The file of labels that goes with an exported chain.
  std::function<void(std::ostream&, std::string_view format)> write_labels;
  /// A line on what was found, for when the answer itself goes to a file.
  std::string remark;
  /// Whether it is only the closest that was found to what was asked for.
  bool falls_short = false;
  /// For `TextStyle::digits`, if the option was given.
  std::optional<int> digits;
  /// For `TextStyle::is_selection`.
  bool is_selection = false;
};

/// Writes a result in a format that is no `Format`.
template <class Result>
using WriteFile = void (*)(std::ostream& out, const Result& result, std::string_view format);

/// Any result of the public interface, which the answer keeps alive.
template <class Result>
Answer answer_of(Result found, std::type_identity_t<WriteFile<Result>> write_file = nullptr,
                 std::type_identity_t<WriteFile<Result>> write_labels = nullptr) {
  const auto result = std::make_shared<const Result>(std::move(found));
  Answer answer;
  if constexpr (requires { result->game.has_value(); }) {
    if (result->game) answer.game = {result, &*result->game};
  } else if constexpr (requires { result->game; }) {
    answer.game = {result, &result->game};
  }
  answer.describe = [result] { return describe(*result); };
  answer.write = [result, write_file](std::ostream& out, std::string_view format, TextStyle style) {
    if (write_file != nullptr && std::ranges::count(names(Format{}), format) == 0)
      return write_file(out, *result, format);
    write_styled(out, *result, named<Format>(format), style);
  };
  if (write_labels != nullptr)
    answer.write_labels = [result, write_labels](std::ostream& out, std::string_view format) {
      write_labels(out, *result, format);
    };
  return answer;
}

/// A picture or a page, already in the format that was asked for.
inline Answer answer_of_bytes(std::string bytes) {
  return {.write = [bytes = std::move(bytes)](std::ostream& out, std::string_view, TextStyle) {
    out << bytes;
  }};
}

}  // namespace ladders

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
  /// In any `Format` that it has.
  std::function<void(std::ostream&, Format, TextStyle)> write_result;
  /// In one of the command's other formats.
  std::function<void(std::ostream&, std::string_view format)> write_file;
  /// The file of labels that goes with an exported chain.
  std::function<void(std::ostream&, ExportFormat)> write_labels;
  /// A line on what was found, for when the answer itself goes to a file.
  std::string remark;
  /// Whether it is only the closest that was found to what was asked for.
  bool falls_short = false;
  /// For `TextStyle::digits`, if the option was given.
  std::optional<int> digits;
};

/// Any result of the public interface, which the answer keeps alive.
template <class Result>
Answer answer_sharing(std::shared_ptr<const Result> result) {
  Answer answer;
  if constexpr (requires { result->game.has_value(); }) {
    if (result->game) answer.game = {result, &*result->game};
  } else if constexpr (requires { result->game; }) {
    answer.game = {result, &result->game};
  }
  answer.describe = [result] { return describe(*result); };
  answer.write_result = [result](std::ostream& out, Format format, TextStyle style) {
    write_styled(out, *result, format, style);
  };
  return answer;
}

template <class Result>
Answer answer_of(Result result) {
  return answer_sharing(std::make_shared<const Result>(std::move(result)));
}

/// The same, with `write_file(out, result, format)` for its other formats.
template <class Result, class WriteFile>
Answer answer_of(Result result, WriteFile write_file) {
  const auto shared = std::make_shared<const Result>(std::move(result));
  Answer answer = answer_sharing(shared);
  answer.write_file = [shared, write_file](std::ostream& out, std::string_view format) {
    write_file(out, *shared, format);
  };
  return answer;
}

/// A picture or a page, already in the format that was asked for.
inline Answer answer_of_bytes(std::string bytes) {
  Answer answer;
  answer.write_file = [bytes = std::move(bytes)](std::ostream& out, std::string_view /*format*/) {
    out << bytes;
  };
  return answer;
}

}  // namespace ladders

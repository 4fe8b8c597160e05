#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "ladders/base/work/work.hpp"

namespace ladders {

/// What a reader had to assume, as `message`s. They become warnings once the input has proved
/// sound, so that a refusal stands alone.
using Notes = std::vector<std::string>;

/// Adds a note that may come up for each of many items: once, and only among the first few.
inline void add_note(Notes& notes, std::string note) {
  constexpr std::size_t most_notes = 10;
  if (notes.size() < most_notes && std::ranges::count(notes, note) == 0)
    notes.push_back(std::move(note));
}

inline void warn_of(const Notes& notes, const Context& context) {
  if (notes.empty()) return;
  Work work(context);
  for (const std::string& note : notes) work.warn(note);
}

}  // namespace ladders

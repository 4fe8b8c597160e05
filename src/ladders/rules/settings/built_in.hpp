#pragma once

#include "ladders/base/words/names.hpp"

namespace ladders {

inline constexpr auto built_in_names =
    word_list("classic", "hasbro", "empty", "goose", "pig", "ur", "ludo", "monopoly");

}  // namespace ladders

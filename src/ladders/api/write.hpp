#pragma once

#include "ladders/ladders.hpp"

namespace ladders {

/// `write`, with the choice of colour in text.
template <class Result>
void write_styled(std::ostream& out, const Result& result, Format format, bool use_color);

}  // namespace ladders

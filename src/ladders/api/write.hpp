#pragma once

#include "ladders/ladders.hpp"
#include "ladders/text/style.hpp"

namespace ladders {

/// `write`, with the choice of how text looks.
template <class Result>
void write_styled(std::ostream& out, const Result& result, Format format, TextStyle style);

}  // namespace ladders

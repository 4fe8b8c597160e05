#pragma once

#include "ladders/base/work.hpp"
#include "ladders/draw/picture.hpp"
#include "ladders/options.hpp"

namespace ladders {

/// The picture that `plot` writes for one frame, before it is encoded.
Picture draw_plot(const Game& game, const PlotOptions& options, Work& work);

}  // namespace ladders

#pragma once

#include "ladders/base/work/work.hpp"
#include "ladders/plot.hpp"
#include "ladders/presentation/pictures/picture.hpp"

namespace ladders {

/// The picture that `plot` writes for one frame, before it is encoded.
Picture draw_plot(const Game& game, const PlotOptions& options, Work& work);

}  // namespace ladders

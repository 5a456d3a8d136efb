#pragma once

#include "raster/painter.h"

namespace shaderlab {

/// Every pass of every item that may show between the pixels `low` and `high`, in drawing order.
std::vector<Draw> listDraws(const Frame& frame, const Effects& effects, const Viewpoint& viewpoint,
                            glm::ivec2 low, glm::ivec2 high);

/// The pass that draws an item's own surface, with only what places its vertices.
Draw plainDraw(const Frame& frame, const Effects& effects, const DrawItem& item);

} // namespace shaderlab

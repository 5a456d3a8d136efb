// What the interface draws over the picture, and so never gets into a screenshot.
#pragma once

#include "gui/ui.h"

namespace shaderlab {

/// Each light's handle, which can be dragged. Call before the viewport's own button.
void drawLightHandles(Ui& ui, const Rect& viewport);
/// The probed pixel, with N, L, V and H, and the scale of a variable's picture.
void drawProbeOverlay(Ui& ui, const Rect& viewport);
/// Says so where the lines cannot follow what a vertex shader does.
void drawNormalLinesNote(Ui& ui, const Rect& viewport);
/// Brackets and a name around the selected object, in a scene that has several.
void drawSelection(Ui& ui, const Rect& viewport);
/// From a place in the picture, -1 to 1 with y upwards, to the window.
glm::vec2 toScreen(const Rect& viewport, glm::vec2 place);
/// Text on a dark plate. `pivot` is the share of its size that lies left of and above `at`.
void drawBadge(glm::vec2 at, glm::vec2 pivot, const std::string& text, ImU32 ink = color::text);
void drawArrow(glm::vec2 from, glm::vec2 to, ImU32 ink, float thickness);

} // namespace shaderlab

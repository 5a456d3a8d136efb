// The panels that keep no state between frames.
#pragma once

#include "gui/ui.h"

namespace shaderlab {

void drawMenuBar(Ui& ui, const Rect& rect);
/// Turns each light on or off.
void drawLightMenuItems(Ui& ui);
void drawToolbar(Ui& ui, const Rect& rect);
/// For what is being compared with the preview.
void drawCompareBar(Ui& ui, const Rect& rect);
void drawLookControls(Ui& ui);
void drawTimeline(Ui& ui, const Rect& rect);
void drawStatusBar(Ui& ui, const Rect& rect, const std::vector<PassTime>& times);
void drawInspector(Ui& ui, const Rect& rect);

void drawShaderSettings(Ui& ui);
void drawMaterialSettings(Ui& ui);
void drawLightSettings(Ui& ui);
void drawObjectTree(Ui& ui);
void drawObjectSettings(Ui& ui);
void drawProbePanel(Ui& ui, const Rect& rect);

/// Every entry of the shader menu, as scenes name them, after an empty one.
Names shaderChoices(Ui& ui);
/// The same for the objects.
Names objectChoices(Ui& ui);
} // namespace shaderlab

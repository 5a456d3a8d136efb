#pragma once

#include "gui/browser.h"
#include "gui/editor.h"
#include "gui/notices.h"
#include "gui/plots_panel.h"
#include "gui/viewport.h"

namespace shaderlab {

/// Shares the window out among the panels, and holds those that keep state.
class Layout {
public:
    Viewport viewport;
    Browser browser;
    Editor editor;
    PlotsPanel plots;

    void draw(Ui& ui);
    /// Fills in what is behind the panels' widgets.
    void clearBackgrounds(float windowHeight) const;

private:
    Notices notices_;
    std::vector<std::pair<Rect, ImU32>> backgrounds_;
};

} // namespace shaderlab

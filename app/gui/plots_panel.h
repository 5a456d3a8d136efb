#pragma once

#include "gui/ui.h"
#include "lab/plots.h"

namespace shaderlab {

class PlotsPanel {
public:
    void draw(Ui& ui, Rect rect);
    /// Measures again if the shader, the material or the choices have changed. True if it did.
    bool measure(Ui& ui);

private:
    struct Series {
        std::string name;
        ImU32 ink;
        Curve lobe;
        Curve mirror;
    };

    void drawControls(Ui& ui, const Rect& rect);
    void drawLobe(Ui& ui, const Rect& rect) const;
    void drawMirror(Ui& ui, const Rect& rect) const;
    float peakOf(Curve Series::*curve) const;

    float lightDegrees_ = 40;
    bool specularOnly_ = true;
    std::optional<std::tuple<int, std::string, float, bool, SecondView::Look>> measured_;
    std::vector<Series> series_;
};

} // namespace shaderlab

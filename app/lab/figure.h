// A grid of labelled pictures of one scene, for a report.
#pragma once

#include "lab/studio.h"

namespace shaderlab {

struct FigureCell {
    std::string label;
    Scene scene;
};

std::vector<FigureCell> shaderCells(const Scene& scene, const Names& shaders);

struct Sweep {
    std::string setting;
    double from = 0;
    double to = 1;
    int steps = 6;
    bool logarithmic = false;
};

Names sweepValues(const Sweep& sweep);
std::vector<FigureCell> settingCells(const Scene& scene, const std::string& setting,
                                     const Names& values, ShaderLibrary& shaders);

/// The spec's size is that of one cell. With no columns given, the grid is about square.
Image renderFigure(const std::vector<FigureCell>& cells, const Playback& playback,
                   const PictureSpec& spec, int columns, Studio& studio);

} // namespace shaderlab

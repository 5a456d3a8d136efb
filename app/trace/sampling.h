#pragma once

#include <glm/glm.hpp>

namespace shaderlab {

struct Sampling {
    enum class Layout { Spread, Uniform, Jittered, Random };
    enum class Filter { Pixel, Box, Tent, Gaussian }; // Pixel averages a pixel's own samples.

    int count = 1;
    Layout layout = Layout::Spread;
    Filter filter = Filter::Pixel;
    float radius = 0.5F; // In pixels; for the Gaussian, its standard deviation.

    /// Within the pixel, from its top left. The same every time.
    glm::vec2 offset(glm::ivec2 pixel, int index) const;
    /// How many pixels around a pixel have samples that count for it.
    int reach() const;
    float weight(glm::vec2 fromCentre) const;
};

} // namespace shaderlab

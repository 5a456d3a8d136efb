#pragma once

#include "core/image.h"

#include <optional>

namespace shaderlab {

/// Errors are out of 255, over colours clamped to what a screen shows.
struct Comparison {
    double match = 1; // The share of pixels whose every channel is within the tolerance.
    double maxError = 0;
    double meanError = 0;
    double psnr = 0; // In dB; infinite for equal pictures.
    Image heatMap;   // A dim copy of the first picture, with colour where pixels do not match.
};

enum class Compared {
    AllPixels,
    CoveredPixels, // Not those that are transparent, or of the background's colour, in both.
};

constexpr double usualTolerance = 2;
constexpr double usualMinMatch = 0.99;

/// Pictures of different sizes are an error.
Comparison compareImages(const Image& a, const Image& b, double tolerance = usualTolerance,
                         Compared which = Compared::AllPixels,
                         std::optional<glm::vec3> background = {});

/// From dark violet at 0 through orange to pale yellow at 1, always getting lighter.
glm::vec3 heatColor(float value);

} // namespace shaderlab

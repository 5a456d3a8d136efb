// Curves measured by running the user's own shader on a small flat sample under one white light.
#pragma once

#include "lab/studio.h"

namespace shaderlab {

struct PlotSubject {
    FrameShader shader;
    SharedEffect effect;
    Material material;
    bool specularFix = false;
    bool specularOnly = false;
};

/// x is an angle from the normal in degrees, and y the mean of the colour's three channels.
using Curve = std::vector<glm::vec2>;

/// Over the eye's angle. The light comes from -lightDegrees, so the mirror direction is positive.
Curve measureLobe(Studio& studio, const PlotSubject& subject, float lightDegrees);
/// Over the light's angle, with the eye in the mirror direction.
Curve measureMirrorReflectance(Studio& studio, const PlotSubject& subject);

} // namespace shaderlab

// The twin of shaders/lib/pattern.glsl.
#pragma once

#include "scene/scene.h"

namespace shaderlab {

/// Gradient noise, in octaves that are each twice as fine and half as strong.
float fractalNoise(glm::vec3 point, int octaves);

/// How much of a pattern's second material there is at a world point, from 0 to 1.
float patternMix(const Material& material, const glm::vec3& point);

} // namespace shaderlab

#pragma once

#include "core/image.h"
#include "core/text.h"

namespace shaderlab {

const Names& builtInEnvironmentNames();
/// What reflects in a scene that has no environment of its own.
constexpr const char* usualEnvironment = "courtyard";

/// +y is the top of an equirectangular map, and -z its middle.
glm::vec4 sampleEnvironment(const Image& map, const glm::vec3& direction);

/// As a screen shows it: an HDR map is tone mapped, and any other is left as it is.
Image shownEnvironment(const Image& map);

/// Linear light, as a chain of mip levels. Each is what a rougher GGX surface mirrors, from 0 to
/// 1; the last is also what a diffuse surface receives.
constexpr int environmentLevels = 6;
std::vector<Image> blurredEnvironment(const Image& map);

/// In OpenGL's order and orientation.
std::vector<Image> cubeFaces(const Image& map);

} // namespace shaderlab

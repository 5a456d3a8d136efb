#pragma once

#include "core/image.h"
#include "gl/handle.h"

#include <span>

namespace shaderlab::gl {

/// Repeating and filtered, with the image's bottom row at v = 0. One level gets its mip levels
/// made.
Texture makeTexture(std::span<const Image> levels, bool mipmapped = true);
Texture makeCubeTexture(std::span<const Image> faces);
/// For comparing, as a sampler2DShadow does.
Texture makeDepthTexture(glm::ivec2 size);

} // namespace shaderlab::gl

#pragma once

#include "world/frame.h"

namespace shaderlab {

/// The pointer as Shadertoy and glslViewer tell a shader of it, in pixels from the bottom left.
struct Pointer {
    glm::vec2 position{0};
    glm::vec4 drag{0};

    bool operator==(const Pointer&) const = default;
};

/// Where one drawing of a frame looks from: the camera, or a light for its shadow map.
struct Viewpoint {
    glm::mat4 eyeFromWorld{1};
    glm::mat4 clipFromEye{1};
    glm::vec4 eye{0, 0, 1, 0}; // Its position with w = 1, or the way towards it with w = 0.
    glm::vec2 clip{0, 1};      // Distances of the near and far planes.
    glm::ivec2 size{1};        // Of the whole picture.
    glm::ivec2 origin{0};      // The picture's pixel at the target's bottom left corner.
    Pointer pointer;
};

/// Clip planes hug the scene, with room for shaders that move vertices.
Viewpoint viewpointOf(const Frame& frame, glm::ivec2 size);

/// Whether a box may show in the part of clip space from `low` to `high`.
bool mayShow(const Bounds& bounds, const glm::mat4& clipFromWorld, glm::vec2 low = glm::vec2(-1),
             glm::vec2 high = glm::vec2(1));

} // namespace shaderlab

// The uniform blocks of the shader library, which declares the same layouts.
#pragma once

#include "gl/handle.h"
#include "world/frame.h"

#include <span>

namespace shaderlab {

/// LabShadow in shaders/lib/shadows.glsl.
struct ShadowRecord {
    glm::mat4 tileFromWorld{1}; // To 0..1 in a tile and in depth; unused for a point light.
    glm::vec4 tile{0};  // Corner and size in the atlas; of the first of a point light's six.
    glm::vec4 texel{0}; // Its size in the atlas (xy), and in the world: z + w * distance.
    glm::vec4 cube{0};  // Whether it is a point light, then depth = y + z / distance, scale.
};

class LibraryBlocks {
public:
    /// Binding points from here on are free for shaders' own blocks.
    static constexpr int count = 3;

    /// The binding point for a block of the library, or -1.
    static int bindingOf(std::string_view blockName);

    LibraryBlocks();
    void setLights(const Frame& frame);
    void setShadows(std::span<const ShadowRecord> shadows);
    void setPattern(const Frame& frame, int material);

private:
    void fill(int binding, std::span<const std::byte> bytes);

    std::array<gl::Buffer, count> buffers_;
    std::array<std::vector<std::byte>, count> contents_;
};

} // namespace shaderlab

#pragma once

#include "trace/lighting.h"
#include "trace/sampling.h"

namespace shaderlab {

struct TraceOptions {
    glm::ivec2 size{1280, 720};
    Sampling sampling;
    std::vector<TraceModel> models; // One for each of the frame's shaders.
    ChannelType type = ChannelType::Byte;
    bool transparent = false;
    /// Only what the preview draws too: no rays between objects, and only the shadows it has.
    bool previewOnly = false;
    /// As MIT 6.837 writes images: samples are averaged before they are clamped, bytes are
    /// truncated, and the normals view shows absolute values.
    bool courseConventions = false;
    /// Called from any thread with each finished tile and its top left corner.
    std::function<void(const Image&, glm::ivec2)> onTile;
};

/// On all cores. The picture has alpha only where it is transparent.
Image trace(const Frame& frame, Assets& assets, const TraceOptions& options, Progress& progress);

} // namespace shaderlab

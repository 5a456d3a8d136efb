#pragma once

#include "effect/effect.h"
#include "world/frame.h"

namespace shaderlab {

/// What the shader library is compiled for. Software renderers run both sides of every branch,
/// so leaving out at compile time what a scene does not use makes them several times as fast.
struct Features {
    int lightCount = -1;  // -1 where there are too many to unroll.
    int localLights = -1; // Bit masks over the lights.
    int spotLights = -1;
    int shadowCount = 0;
    int patternSize = 0;
    int view = 0;
    bool texture = false;
    bool vertexColor = false;
    bool reflection = false;
    bool stipple = false;
    bool plain = false; // With a fragment stage of one colour, for depth and for wires.

    auto operator<=>(const Features&) const = default; // NOLINT(modernize-use-nullptr): no pointer
    std::string defines() const;
};

/// Those that are the same for every item.
Features frameFeatures(const Frame& frame);
Features itemFeatures(Features ofFrame, const Frame& frame, const DrawItem& item,
                      const Effect& effect, bool stipple);

/// In the order of the library's block: those with a shadow map come first.
std::vector<const FrameLight*> lightsInBlockOrder(const Frame& frame);

struct PatternEntry {
    const FrameMaterial* material;
    int firstChild; // Its second follows the first.
};
/// A material and all that it chooses between, parents first.
std::vector<PatternEntry> patternTree(const Frame& frame, int material);

} // namespace shaderlab

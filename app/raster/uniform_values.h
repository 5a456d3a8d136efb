#pragma once

#include "effect/inputs.h"
#include "raster/viewpoint.h"

namespace shaderlab {

/// Decides which of a frame's lights each of a shader's lights is.
class LightSlots {
public:
    LightSlots() = default;
    LightSlots(const std::vector<const Input*>& inputs, const Frame& frame);

    struct Slot {
        LightPick pick;
        int index;
        LightPick prefers;
        const FrameLight* light = nullptr; // None where the scene has too few.
        bool takesAmbient = false;
    };

    const Slot& slotOf(const Input& input) const;
    int litCount() const;
    bool takesAmbientLight() const { return takesAmbientLight_; }

private:
    std::vector<Slot> slots_;
    bool takesAmbientLight_ = false;
};

struct UniformContext {
    const Frame& frame;
    const Viewpoint& viewpoint;
    const LightSlots& lights;
    const DrawItem& item;
    Assets& assets;
};

/// A vector is in the first column; a uniform takes as much of the value as its type holds.
glm::mat4 suppliedValue(const Input& input, const UniformContext& context);

} // namespace shaderlab

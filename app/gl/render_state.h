#pragma once

#include "core/draw_state.h"

namespace shaderlab::gl {

/// Everything that a draw depends on, set whole so that nothing leaks from the one before.
struct RenderState {
    DrawState draw;
    bool mirrored = false; // The transform turns counter-clockwise into clockwise.
    bool writesColor = true;
    float opacity = 1; // For Blend::Opacity.
    /// Alpha then keeps the share of the background that still shows, whatever a shader writes.
    bool tracksBackground = false;
    float depthBias = 0; // In pixels' worth of slope; negative is nearer.

    bool operator==(const RenderState&) const = default;
};

void apply(const RenderState& state);

} // namespace shaderlab::gl

// Rewrites a fragment stage so that, instead of a colour, it writes values from its own middle.
#pragma once

#include "effect/effect.h"

namespace shaderlab {

struct ProbeRequest {
    Place line;        // An empty file is the fragment shader's own.
    int iteration = 1; // Which time that the line is reached.
    Names expressions;
    bool allVariables = true;
};

/// The rewritten stage fills an array of vec4 slots, and writes `probeOutputs` of them from the
/// uniform `labProbeFirst` on. Slot 0 holds: reached, times reached, covered.
/// With the uniform `labProbeKeep`, a discarded fragment reports what it had reached by then.
struct ProbedEffect {
    struct Reading {
        std::string name;
        int slot = 0;
        /// Unknown for an expression, whose first slot then holds its rows, columns and base.
        GlslType type;
    };

    SharedEffect effect;
    std::size_t pass = 0;
    Place line; // The line that was probed.
    std::vector<Reading> readings;
    int slotCount = 1;
};

constexpr int probeOutputs = 8; // OpenGL 3.3 promises that many.

ProbedEffect instrument(const Effect& effect, const ProbeRequest& request);

} // namespace shaderlab

#pragma once

#include "effect/parser.h"

namespace shaderlab {

/// Where in a function the state "just after a line" can be read, and what is in scope there.
struct ProbePoint {
    std::size_t first = 0; // The statement's tokens.
    std::size_t last = 0;
    bool leaves = false;      // It jumps away, so the state is read before it.
    bool needsBraces = false; // It is the whole body of an if or a loop.
    std::string returned;     // The expression of a return statement.
    std::vector<Variable> locals;
    const Function* function = nullptr;
};

/// `line` counts in the source's text. The point is the last statement that ends on it, or else
/// the one that it is part of, the body that it opens, or the statement before it.
std::optional<ProbePoint> findProbePoint(const ParsedSource& parsed, int line);

} // namespace shaderlab

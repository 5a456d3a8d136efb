#pragma once

#include "effect/parser.h"

namespace shaderlab {

/// One stage as core-profile GLSL.
struct StageCode {
    SharedSource parsed;
    int version = 330;  // The lowest that has all it may use.
    std::string head;   // Extensions and the host's macros.
    std::string body;   // Line for line with the source.
    std::string output; // The fragment stage's first output.

    /// `defines` are whole lines.
    std::string text(int driverVersion, std::string_view defines) const;
    /// Where a line of that text came from.
    Place placeOf(int line, std::string_view defines) const;
};

/// Rewrites old and ES GLSL token by token.
StageCode translate(const SharedSource& shared, const Definitions& hostDefines);

/// What translation calls a variable; the same for all but names that core GLSL has since taken.
std::string translatedName(const ParsedSource& parsed, std::string_view name);

/// Reads Mesa's, NVIDIA's, and Apple's, AMD's and Intel's forms. Places hold only a line.
Diagnostics parseDriverLog(std::string_view log);

} // namespace shaderlab

#pragma once

#include "effect/translator.h"
#include "gl/handle.h"

#include <span>

namespace shaderlab::gl {

struct BuiltProgram {
    std::optional<Program> program; // None where it failed.
    Diagnostics diagnostics;        // At their true files and lines.
};

BuiltProgram buildProgram(std::span<const StageCode> stages, std::string_view defines);

} // namespace shaderlab::gl

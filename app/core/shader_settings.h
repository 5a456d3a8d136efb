#pragma once

#include "core/draw_state.h"

#include <map>

namespace shaderlab {

/// What a scene says about one shader, beyond its files.
struct ShaderSettings {
    std::map<std::string, Value> values;         // Of the shader's own uniforms.
    std::map<std::string, std::string> bindings; // Input to source, where the user chose.
    std::string dialect;                         // Empty to recognise it.
    std::string model;                           // For the tracer. Empty for the annotated one.
    std::vector<Pass> passes;                    // Empty for the annotated ones.

    bool operator==(const ShaderSettings&) const = default;
};

/// A shader is a name, a path, or the paths of its stages between commas. A comma in a folder's
/// name is told apart by what comes before it, which is then no shader's extension.
Names splitStages(std::string_view shader);
bool hasShaderExtension(std::string_view path);

} // namespace shaderlab

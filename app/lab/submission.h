#pragma once

#include "lab/shader_library.h"

namespace shaderlab {

/// `*` stands for any text and `?` for any byte; case does not matter.
bool matchesPattern(std::string_view pattern, std::string_view text);

/// The one shader in a student's folder that is to be graded, as a scene would name it. `pattern`
/// matches a file's name, or is two patterns with a comma between for a pair; empty matches all.
/// None, or more than one, is an error that lists them.
std::string findSubmittedShader(const fs::path& folder, const std::string& pattern,
                                const ShaderFiles& files);

} // namespace shaderlab

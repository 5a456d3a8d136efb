#pragma once

#include <string>
#include <string_view>

namespace shaderlab {

/// Turns a file of Disney's BRDF Explorer into GLSL, line for line: its parameters become
/// annotated uniforms. The dialect of that name adds the main() that calls BRDF().
std::string brdfToGlsl(std::string_view text);

} // namespace shaderlab

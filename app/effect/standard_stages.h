// The stages that the lab writes for a shader that comes without them.
#pragma once

#include "effect/inputs.h"

namespace shaderlab {

/// Passes on whatever `next` reads, as `varyings` say.
std::string standardVertexShader(const ParsedSource& next, const std::vector<Input>& varyings,
                                 bool fullscreen);

/// Shows the colour that a vertex stage passes on, or plain grey.
std::string standardFragmentShader(const ParsedSource& vertex);

/// What `fragment` reads and the stage before it never writes. Not every linker objects.
Diagnostics findUnfedInputs(const ParsedSource& before, const ParsedSource& fragment);

/// How many inputs of `fragment` there are, if `vertex` writes all that it reads.
std::optional<int> countFedInputs(const ParsedSource& vertex, const ParsedSource& fragment);

} // namespace shaderlab

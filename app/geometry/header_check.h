#pragma once

#include "core/files.h"

namespace shaderlab {

/// Checks the counts in a PLY, OFF, STL or 3DS header against what the file holds. assimp would
/// allocate whatever a header asks for, and make up whatever a truncated file lacks.
void checkMeshHeader(const fs::path& path);

} // namespace shaderlab

#pragma once

#include "core/files.h"
#include "scene/scene.h"

namespace shaderlab {

/// Reads the scene format of MIT 6.837 (2004). Meshes are looked for in `folder` first, and then
/// in the working folder.
Scene sceneFromCourseText(std::string_view text, const fs::path& folder);

} // namespace shaderlab

#pragma once

#include "core/files.h"
#include "scene/scene.h"

namespace shaderlab {

constexpr int sceneFormatVersion = 1;

/// Paths in the text are relative to `folder`. With no folder they are left as they are.
std::string sceneToJson(const Scene& scene, const fs::path& folder);
Scene sceneFromJson(std::string_view text, const fs::path& folder);

} // namespace shaderlab

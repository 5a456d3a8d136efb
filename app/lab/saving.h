#pragma once

#include "lab/workshop.h"

namespace shaderlab {

/// Refuses a name that does not end with .json, so that no course file or mesh is written over.
void saveScene(const Scene& scene, const fs::path& path);

/// Copies every file that the scene needs into `files/` beside `path`, and saves a scene that
/// names the copies. The folder can then be moved or sent. No other file there is replaced.
void saveSceneWithFiles(Scene scene, const fs::path& path, Workshop& workshop);

} // namespace shaderlab

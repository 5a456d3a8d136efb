#pragma once

#include "lab/shader_library.h"
#include "platform/system.h"
#include "world/assets.h"

namespace shaderlab {

/// The files that every command works from. It needs no OpenGL.
struct Workshop {
    explicit Workshop(const fs::path& data = dataFolder(), const fs::path& config = configFolder())
        : dataPath(data), configPath(config), assets(data / "assets"),
          shaders(data / "shaders", config / "dialects") {}

    fs::path dataPath;
    fs::path configPath;
    Assets assets;
    ShaderLibrary shaders;
};

} // namespace shaderlab

#pragma once

#include "lab/workshop.h"

namespace shaderlab {

/// A scene as a command line describes it.
struct SceneRequest {
    Names files;
    std::string scene;
    std::string mesh;
    std::string shader;
    std::string dialect;
    Names settings; // NAME=VALUE
};

/// With all its meshes and images loaded.
Scene buildScene(const SceneRequest& request, Assets& assets, ShaderLibrary& shaders,
                 Progress& progress);

/// Any of the scene's own settings, and those about its shaders: shader.UNIFORM, bind.INPUT and
/// trace.model. With camera.dolly_zoom on, camera.fov moves the camera too.
void applyNamedSetting(Scene& scene, const std::string& name, const std::string& value,
                       ShaderLibrary& shaders);

/// A built-in shader's name, or else the path of a file or folder.
std::string resolveShader(const std::string& name, ShaderLibrary& shaders);
std::string resolveDialect(const std::string& name, ShaderLibrary& shaders);

} // namespace shaderlab

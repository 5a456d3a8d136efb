// Dotted names for everything in a scene: camera.fov, lights.key.enabled, material.shininess.
#pragma once

#include "scene/scene.h"

namespace shaderlab {

struct SettingInfo {
    std::string name;
    std::string takes;
    std::string usual;
    std::string help;
};

/// With NAME standing for a light's, a material's or an object's name.
std::vector<SettingInfo> listSettings();

/// An unknown name is an error that suggests the nearest one. Paths count from the working folder.
void applySetting(Scene& scene, std::string_view name, const std::string& value);

/// A built-in name as it is, and any path made absolute.
std::string resolveName(const std::string& name, FieldKind kind);

} // namespace shaderlab

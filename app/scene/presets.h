#pragma once

#include "scene/scene.h"

namespace shaderlab {

/// The teapot under three lights: what the lab starts with.
Scene defaultScene();
Material defaultMaterial();

const std::vector<Material>& materialPresets();
/// Takes the preset's look, and keeps the material's name, maps and pattern.
void applyPreset(Material& material, const Material& preset);

} // namespace shaderlab

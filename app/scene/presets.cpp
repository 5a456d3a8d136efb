#include "scene/presets.h"

namespace shaderlab {

Material defaultMaterial() {
    Material material = materialPresets().front();
    material.name = "surface";
    return material;
}

Scene defaultScene() {
    Scene scene;
    scene.settings.ambientLight = {0.17F, 0.16F, 0.2F};
    scene.camera.position = {0.8F, 1.35F, 3.75F};
    scene.camera.fovDegrees = 32;
    scene.lights = {
        {.name = "key",
         .color = {1, 0.95F, 0.88F},
         .intensity = 0.9F,
         .position = {-1.2F, 1.6F, 2},
         .direction = {0.55F, -0.42F, -0.72F}},
        {.name = "fill",
         .color = {0.6F, 0.72F, 1},
         .intensity = 0.28F,
         .position = {2, 0.2F, 1},
         .direction = {-0.9F, -0.05F, -0.4F}},
        {.name = "rim",
         .color = {0.75F, 0.86F, 1},
         .intensity = 0.5F,
         .position = {1, 1, -2},
         .direction = {-0.6F, -0.36F, 0.72F}},
    };
    scene.materials = {defaultMaterial()};
    scene.nodes = {{.name = "object", .mesh = "teapot", .materials = {"surface"}}};
    return scene;
}

const std::vector<Material>& materialPresets() {
    static const std::vector<Material> presets{
        {.name = "glaze",
         .diffuse = {0.82F, 0.31F, 0.17F},
         .specular = glm::vec3(0.75F),
         .shininess = 90,
         .roughness = 0.3F},
        {.name = "plastic",
         .diffuse = {0.13F, 0.42F, 0.88F},
         .specular = glm::vec3(0.5F),
         .shininess = 50,
         .eta = 1.46F},
        {.name = "porcelain",
         .diffuse = {0.86F, 0.85F, 0.82F},
         .specular = glm::vec3(0.4F),
         .shininess = 220,
         .roughness = 0.15F},
        {.name = "gold",
         .diffuse = {0.8F, 0.58F, 0.18F},
         .specular = {1, 0.82F, 0.42F},
         .shininess = 42,
         .eta = 4,
         .metallic = 1,
         .roughness = 0.25F},
        {.name = "silver",
         .diffuse = {0.56F, 0.57F, 0.6F},
         .specular = glm::vec3(0.95F),
         .shininess = 60,
         .eta = 5,
         .metallic = 1,
         .roughness = 0.2F},
        {.name = "copper",
         .diffuse = {0.7F, 0.33F, 0.18F},
         .specular = {0.98F, 0.62F, 0.45F},
         .shininess = 30,
         .eta = 3.5F,
         .metallic = 1,
         .roughness = 0.35F},
        {.name = "jade",
         .diffuse = {0.27F, 0.66F, 0.45F},
         .specular = {0.35F, 0.42F, 0.38F},
         .shininess = 26,
         .eta = 1.66F,
         .ambient = glm::vec3(1.8F)},
        {.name = "ruby",
         .diffuse = {0.62F, 0.03F, 0.1F},
         .specular = {0.9F, 0.72F, 0.74F},
         .shininess = 300,
         .eta = 1.77F,
         .roughness = 0.1F},
        {.name = "obsidian",
         .diffuse = {0.07F, 0.065F, 0.1F},
         .specular = glm::vec3(0.8F),
         .shininess = 160,
         .eta = 1.49F,
         .roughness = 0.12F},
        {.name = "rubber",
         .diffuse = glm::vec3(0.17F),
         .specular = glm::vec3(0.12F),
         .shininess = 8,
         .eta = 1.52F,
         .roughness = 0.85F},
        {.name = "chalk",
         .diffuse = glm::vec3(0.85F),
         .specular = glm::vec3(0),
         .shininess = 1,
         .roughness = 1},
    };
    return presets;
}

void applyPreset(Material& material, const Material& preset) {
    material.diffuse = preset.diffuse;
    material.specular = preset.specular;
    material.ambient = preset.ambient;
    material.shininess = preset.shininess;
    material.eta = preset.eta;
    material.metallic = preset.metallic;
    material.roughness = preset.roughness;
}

} // namespace shaderlab

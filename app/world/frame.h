#pragma once

#include "world/assets.h"
#include "world/camera.h"
#include "world/playback.h"

namespace shaderlab {

/// A light that is on, in world space.
struct FrameLight {
    LightKind kind = LightKind::Directional;
    glm::vec3 position{0};
    glm::vec3 direction{0, 0, -1}; // Unit length.
    glm::vec3 color{1};
    glm::vec3 attenuation{1, 0, 0};
    float cosInner = -1; // Every direction lies inside the cone of a light that is no spot.
    float cosOuter = -2;
    bool castsShadow = false;
    bool hasShadowMap = false;
    std::size_t inScene = 0;
};

struct FrameMaterial : Material {
    int firstIndex = -1; // A pattern's two materials, in the frame.
    int secondIndex = -1;
};

struct FrameShader {
    std::string name;
    ShaderSettings settings;
};

struct DrawItem {
    SharedMesh mesh; // For a sphere or a plane, the stand-in for a renderer that needs triangles.
    MeshPart part;
    Shape shape = Shape::Mesh;
    glm::mat4 worldFromObject{1};
    Bounds bounds; // In world space.
    int material = 0;
    int shader = 0;
    DrawState state;
    bool castsShadow = true;
    int node = -1; // Among the frame's nodes; -1 for the floor.
};

struct FrameNode {
    std::string name;
    glm::mat4 worldFromObject{1};
    glm::mat4 worldFromParent{1};
    Bounds bounds; // With its children.
};

/// A scene at one moment, with hierarchy and animation resolved, for either renderer.
struct Frame {
    Settings settings;
    TraceSettings trace;
    Camera camera;
    double time = 0;
    std::vector<FrameLight> lights;
    std::vector<FrameMaterial> materials;
    std::vector<FrameShader> shaders;
    std::vector<DrawItem> items;
    std::vector<FrameNode> nodes;
    Bounds bounds;  // Of all but infinite planes; never empty.
    Bounds subject; // The same without the floor.

    const FrameNode* findNode(std::string_view name) const;
    /// The identity for a light that no object carries.
    glm::mat4 worldFromLight(const Light& light) const;
    /// The distances that are white and black in the depth view.
    glm::vec2 depthRange() const;
    /// The map that reflections see, which need not be shown.
    std::string reflectedEnvironment() const;
    bool showsEnvironment() const {
        return settings.showEnvironment && !settings.environment.empty();
    }
};

/// Loads whatever `assets` still lacks.
Frame evaluate(const Scene& scene, const Playback& playback, Assets& assets);

/// Names the lights that have shadow maps, where some that should cast shadows have none.
std::string describeShadowLimit(const Scene& scene, const Frame& frame);

/// Takes normals along with a transform, even one that flattens, up to a positive factor.
glm::mat3 normalMatrixOf(const glm::mat4& transform);

} // namespace shaderlab
